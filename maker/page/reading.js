// @ts-check
// The import screen: how each sheet was read, in a form in which it can be corrected.
import { isAddedTo } from "./arrivals.js";
import { adviceItem, allWithin, byId, element, fromTemplate, isolated, nameOf, page, say, within } from "./dom.js";
import { tellOfFailure } from "./news.js";
import { oneAtATime } from "./python.js";

/**
 * `bridge/readings.py` gives these.
 * @typedef {{ header?: boolean, split?: string, side_by_side?: boolean, columns?: Record<string, number>, words?: number[] }} Picks
 * @typedef {{ number: number, line: number, cells: string[], role: string }} Line
 * @typedef {{ sheet: string, key: string, isUnclear: boolean, isLeftOut: boolean, picks: Picks,
 *   columns: Record<string, number>, options: { text: string, picks: Picks }[], roles: string[],
 *   header?: string[], canBeSplit: boolean, hasColumns: boolean, lines: Line[], more: number }} Reading
 *
 * @typedef {import("./importing.js").Source} Source
 * @typedef {import("./importing.js").Import} Import
 */

const ROLES = ["word", "hint", "list", "guesses", ""];
const LISTS_NAMED = 24;
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("reading"));

/** @param {Picks} picks */
const wayOf = ({ header, split, side_by_side: isSideBySide, columns }) =>
  JSON.stringify([header, split, isSideBySide, Object.entries(columns ?? {}).sort()]);

/**
 * A role belongs to one column, and the word keeps one.
 * @param {string[]} roles
 * @param {number} at
 * @param {string} role
 */
function withRole(roles, at, role) {
  const next = roles.map((one, place) => (place === at ? role : role && one === role ? roles[at] : one));
  if (!next.includes("word")) next[next.findIndex((_, place) => place !== at)] = "word";
  const gone = [...roles, "hint", "list"].filter(Boolean).map((one) => [one, -1]);
  return Object.fromEntries([...gone, ...next.flatMap((one, place) => (one ? [[one, place]] : []))]);
}

/**
 * @param {Reading} reading
 * @param {Picks} picks
 * @param {(picks: Picks) => void} pick
 */
function linesTable(reading, picks, pick) {
  const { roles, lines } = reading;
  const words = picks.words ?? [];

  /**
   * @param {string} role
   * @param {number} at
   */
  function roleCell(role, at) {
    const named = (/** @type {string} */ one) => page.names[one || "unused"] ?? one;
    if (!reading.hasColumns || reading.picks.side_by_side || roles.length < 2)
      return element("th", { scope: "col" }, named(role));
    const options = [...new Set([...ROLES, role])].map((one) =>
      element("option", { value: one, selected: one === role }, named(one)),
    );
    const onchange = () => pick({ ...reading.picks, words, columns: withRole(roles, at, menu.value) });
    const menu = element("select", { name: `role ${at}`, className: role ? "" : "is-unused", onchange }, ...options);
    menu.setAttribute("aria-label", say("column", { n: at + 1 }));
    return element("th", { scope: "col" }, menu);
  }

  /** @param {Line} line */
  function lineRow({ number, line, cells, role }) {
    const isTaken = words.includes(number);
    const onchange = () =>
      pick({ ...picks, words: isTaken ? words.filter((one) => one !== number) : [...words, number] });
    const box = element("input", { type: "checkbox", name: `line ${number}`, checked: isTaken, onchange });
    box.setAttribute("aria-label", say("use_line", { n: line }));
    const why =
      role && !isTaken
        ? [element("small", {}, page.names[role === "title" ? "title_line" : role.replace(" ", "_")])]
        : [];
    const texts = roles.map((one, at) =>
      element("td", { className: one ? "" : "is-unused" }, element("bdi", {}, cells[at] ?? ""), ...(at ? [] : why)),
    );
    const first = element(
      "th",
      { scope: "row" },
      element("label", {}, String(line), ...(role && role !== "header" ? [box] : [])),
    );
    return element("tr", { className: role && !isTaken ? "is-left-out" : "" }, first, ...texts);
  }

  const head = element("tr", {}, element("th", { scope: "col" }, say("line")), ...roles.map(roleCell));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...lines.map(lineRow)));
}

/**
 * @param {Source} source
 * @param {Reading} reading
 * @param {string} key
 * @param {() => void} onPicked
 */
function readingPart(source, reading, key, onPicked) {
  const part = fromTemplate("sheet");
  const picks = source.picks[reading.key] ?? {};
  const { words } = picks;

  /** @param {Picks} next */
  function pick(next) {
    source.picks[reading.key] = next;
    onPicked();
  }

  // Both stay on offer once one is picked.
  if (reading.isUnclear) source.options[key] = reading.options;
  const options = (source.options[key] ?? []).map((option, place) => {
    const checked = !reading.isUnclear && wayOf(option.picks) === wayOf(reading.picks);
    const radio = element("input", {
      type: "radio",
      name: key,
      value: String(place),
      checked,
      onchange: () => pick(option.picks),
    });
    return element("label", {}, radio, element("span", {}, say("starts_with", { game: option.text })));
  });
  const isLeftOut = reading.isUnclear && Boolean(source.picks[reading.key]);
  const leave = element("input", {
    type: "radio",
    name: key,
    value: "none",
    checked: isLeftOut,
    onchange: () => pick({}),
  });
  within(part, ".options").append(
    ...options,
    ...(source.read.readings[1] ? [element("label", {}, leave, say("leave_out"))] : []),
  );
  part.classList.toggle("is-open-question", reading.isUnclear && !isLeftOut);
  within(part, ".options").hidden = !options.length;

  // What may be about pupils is used only once the teacher says so.
  if (reading.isLeftOut) source.doubted.add(key);
  const use = within(part, "[name=use]");
  use.checked = !reading.isLeftOut;
  use.onchange = () => pick(use.checked ? { ...reading.picks, columns: reading.columns } : {});
  /** @type {HTMLElement} */ (use.parentElement).hidden = !source.doubted.has(key);
  part.classList.toggle("is-unticked", reading.isLeftOut);

  const [header, sideBySide, split] = ["header", "side", "split"].map((name) => within(part, `[name=${name}]`));
  header.checked = Boolean(reading.header);
  header.onchange = () => pick({ ...picks, header: header.checked });
  sideBySide.checked = Boolean(reading.picks.side_by_side);
  sideBySide.onchange = () =>
    pick({
      side_by_side: sideBySide.checked,
      header: Boolean(reading.header),
      ...(sideBySide.checked ? {} : { columns: { word: 0, hint: 1 } }),
    });
  /** @type {HTMLElement} */ (sideBySide.parentElement).hidden =
    reading.roles.length < 2 || Boolean(reading.picks.split);
  split.value = reading.picks.split ?? "";
  if (!split.value) split.value = ""; // the menu lacks that mark
  split.onchange = () => pick({ words, header: picks.header, split: split.value || undefined });
  /** @type {HTMLElement} */ (split.parentElement).hidden = !reading.canBeSplit;

  within(part, ".lines").append(linesTable(reading, picks, pick));
  within(part, ".more").textContent = reading.more ? say("more_lines", { n: reading.more }) : "";
  within(part, "summary").textContent = [source.name, reading.sheet].filter(Boolean).join(" · ") || say("pasted_text");
  part.dataset.key = key;
  return part;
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
  const parts = job.sources.flatMap((source, n) =>
    source.read.readings.map((reading, place) => {
      const part = readingPart(source, reading, `${n} ${place}`, onPicked);
      const needsALook =
        reading.isUnclear || reading.isLeftOut || reading.lines.some(({ role }) => role && role !== "header");
      part.toggleAttribute("open", wasOpen.get(part.dataset.key) ?? (needsALook || !(n + place)));
      return part;
    }),
  );
  byId("sheets").replaceChildren(...parts);
  const again = allWithin(parts.find((part) => part.dataset.key === focusedKey) ?? element("p"), "[name]");
  again
    .find(({ name, type, value }) => name === focused.name && (type !== "radio" || value === focused.value))
    ?.focus();

  const problems = job.problems();
  const has = (/** @type {string[]} */ ...codes) => problems.some(({ code }) => codes.includes(code));
  byId("reading-problems").replaceChildren(...problems.map(adviceItem));
  byId("encoding-choice").hidden = !(job.told.encoding || has("not-utf-8", "wrong-encoding"));
  byId("html-choice").hidden = !(job.told.html || has("html-in-cell"));

  const [all, lists] = [job.sources.flatMap(({ read }) => read.lists), job.lists()];
  const names = lists
    .slice(0, LISTS_NAMED)
    .map(({ name, rows }) =>
      element("li", {}, element("bdi", {}, name || say("untitled")), element("small", {}, String(rows.length))),
    );
  const n = lists.reduce((sum, { rows }) => sum + rows.length, 0);
  byId("coming").replaceChildren(...(lists.length > 1 ? names : []));
  byId("joined-choice").hidden = all.length < 2 || !job.canBeJoined();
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
