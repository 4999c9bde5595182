// @ts-check
// The import screen: how each sheet was read, in a form in which it can be corrected.
import { isAddedTo } from "./arrivals.js";
import { adviceItem, allWithin, byId, element, isolated, nameOf, say, within } from "./dom.js";
import { tellOfFailure } from "./news.js";
import { oneAtATime } from "./python.js";
import { newTableState, readingTable } from "./reading-table.js";

/** @typedef {import("./importing.js").Import} Import */

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("reading"));

/**
 * The lists that it would give, each with a tick.
 * @param {Import} job
 * @param {() => void} onPicked
 */
function comingLists(job, onPicked) {
  const offered = job.offered();
  return (offered.length > 1 ? offered : []).map(({ key, list: { name, rows } }) => {
    const onchange = () => {
      if (!job.leftOut.delete(key)) job.leftOut.add(key);
      onPicked();
    };
    const box = element("input", { type: "checkbox", name: key, checked: !job.leftOut.has(key), onchange });
    const texts = [element("bdi", {}, name || say("untitled")), element("small", {}, String(rows.length))];
    return element("li", {}, element("label", {}, box, ...texts));
  });
}

/**
 * @param {Import} job
 * @param {() => void} onPicked
 * @param {boolean} isCorrection
 */
function show(job, onPicked, isCorrection) {
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  const focusedKey = /** @type {HTMLElement | null} */ (focused.closest("[data-key]"))?.dataset.key;
  const wasOpen = new Map(allWithin(dialog, "[data-key]").map((part) => [part.dataset.key, part.hasAttribute("open")]));
  const parts = job.sources.flatMap(({ name: file, tables, read: { readings } }, n) =>
    readings.map((reading, place) => {
      const name = [file, reading.sheet || (readings[1] && `${place + 1}`)].filter(Boolean).join(" · ");
      const part = readingTable(reading, (tables[reading.key] ??= newTableState()), {
        key: `${n} ${reading.key}`,
        name: name || say("pasted_text"),
        isOneOfSeveral: readings.length > 1 || job.sources.length > 1,
        onPicked,
      });
      const leavesLinesOut = reading.lines.some(({ role }) => !["item", "header", "section"].includes(role));
      const needsALook = Boolean(reading.question || reading.whyLeftOut) || leavesLinesOut;
      part.toggleAttribute("open", wasOpen.get(part.dataset.key) ?? (needsALook || !(n + place)));
      return part;
    }),
  );
  byId("sheets").replaceChildren(...parts);
  byId("coming").replaceChildren(...comingLists(job, onPicked));
  allWithin(parts.find((part) => part.dataset.key === focusedKey) ?? byId("coming"), "[name]")
    .find(({ name, type, value }) => name === focused.name && (type !== "radio" || value === focused.value))
    ?.focus();

  const problems = job.problems();
  const has = (/** @type {string[]} */ ...codes) => problems.some(({ code }) => codes.includes(code));
  byId("reading-problems").replaceChildren(...problems.map(adviceItem));
  byId("encoding-choice").hidden = !(job.told.encoding || has("not-utf-8", "wrong-encoding"));
  byId("html-choice").hidden = !(job.told.html || has("html-in-cell"));

  const lists = job.lists();
  const n = lists.reduce((sum, { rows }) => sum + rows.length, 0);
  byId("joined-choice").hidden = job.offered().length < 2 || !job.canBeJoined();
  byId("take").disabled = !lists.length;
  byId("take").textContent = (() => {
    if (!lists.length) return say("make_lists", { n: 1 });
    if (dialog.querySelector(".is-open-question")) return say("to_the_question");
    if (isCorrection) return say("use_reading");
    if (isAddedTo(job.target(), lists)) return say("add_words", { n, name: isolated(nameOf(job.target().list)) });
    return `${say("make_lists", { n: lists.length })} · ${say("words", { n })}`;
  })();
}

/**
 * @param {Import} job
 * @param {boolean} isCorrection Of words that are already there.
 * @returns {Promise<boolean>} Whether the teacher takes it, as it then is.
 */
export function review(job, isCorrection) {
  const readAgain = oneAtATime(async () => {
    byId("take").disabled = true;
    await job.read();
    show(job, onPicked, isCorrection);
  });
  const onPicked = () => readAgain().catch(tellOfFailure);
  /** @type {(id: string, value: string | boolean, onChange: (field: HTMLInputElement) => void) => void} */
  const bind = (id, value, onChange) => {
    const field = byId(id);
    Object.assign(field, typeof value === "string" ? { value } : { checked: value });
    field.onchange = () => {
      onChange(field);
      onPicked();
    };
  };
  bind("encoding", job.told.encoding ?? "", ({ value }) => (job.told.encoding = value || null));
  bind("html", job.told.html, ({ checked }) => (job.told.html = checked));
  bind("joined", job.isJoined, ({ checked }) => (job.isJoined = checked));
  byId("take").onclick = () => {
    const question = dialog.querySelector(".is-open-question");
    if (!question) return dialog.close("take");
    question.setAttribute("open", "");
    question.scrollIntoView();
    within(question, ".options input").focus();
  };
  byId("sheets").replaceChildren();
  show(job, onPicked, isCorrection);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "take"), { once: true }),
  );
}
