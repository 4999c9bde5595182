// @ts-check
// Shows a list's rows, and below them a blank one to type the next word in.
import { adviceItem, byId, element, fromTemplate, page, say, showValue, within } from "./dom.js";
import { showImage } from "./images.js";
import { choosing, MOST_ROWS, newRow } from "./lists.js";

/**
 * @typedef {import("./lists.js").Row} Row
 * @typedef {ReturnType<typeof createTable>} Table
 */

/**
 * An entry in pieces, each with whether it belongs to the answer.
 * @param {string} entry
 * @param {string} answer
 */
function piecesOf(entry, answer) {
  /** @type {[string, boolean][]} */
  const pieces = [];
  let [rest, depth] = [answer, 0];
  for (const character of entry.normalize()) {
    const isGuessed = !depth && rest.startsWith(character);
    if (isGuessed) rest = rest.slice(character.length);
    else depth = Math.max(0, depth + Number("([（【".includes(character)) - Number(")]）】".includes(character)));
    if (pieces[pieces.length - 1]?.[1] === isGuessed) pieces[pieces.length - 1][0] += character;
    else pieces.push([character, isGuessed]);
  }
  return pieces;
}

/** @param {import("./desk.js").Desk} desk */
export function createTable(desk) {
  const body = byId("rows");
  /** @type {Map<string, { item: HTMLElement, row?: Row, advice: string }>} */
  const shown = new Map();
  let blank = newRow();
  let listId = "";

  /** @param {[string, unknown]} own */
  function ownChip([name, value]) {
    const text = name === "guesses" ? page.names[name] : `${page.names[name]}: ${value}`;
    const chip = element("button", { type: "button", className: "own", value: name }, `${text} ×`);
    chip.setAttribute("aria-label", say("remove_own", { text }));
    return chip;
  }

  /**
   * @param {HTMLElement} item
   * @param {Row} row
   * @param {Row} [before]
   */
  function fill(item, row, before) {
    const word = row.word.trim() || say("this_row");
    showValue(within(item, ".word"), row.word);
    if (row.word !== before?.word) within(item, ".entry").replaceChildren();
    showValue(within(item, ".hint"), row.hint);
    within(item, ".use").checked = row.isOn;
    for (const name of ["use", "photo", "no-photo", "grip", "remove"]) {
      within(item, `.${name}`).setAttribute("aria-label", say(`${name.replace("-", "_")}_row`, { word }));
    }
    item.classList.toggle("is-blank", row === blank);
    item.classList.toggle("is-off", !row.isOn);
    item.classList.toggle("has-photo", Boolean(row.photo));
    if (row.photo !== before?.photo) showImage(within(item, "img"), row.photo, desk.shelf);
    const own = Object.entries(row.own).filter(([name]) => page.names[name]);
    if (row.own !== before?.own) within(item, ".owns").replaceChildren(...own.map(ownChip));
  }

  /** @param {Row} row */
  function itemFor(row) {
    const entry = shown.get(row.id) ?? { item: fromTemplate("row"), advice: "" };
    entry.item.dataset.id ||= row.id;
    if (entry.row !== row) fill(entry.item, row, entry.row);
    shown.set(row.id, Object.assign(entry, { row }));
    return entry.item;
  }

  // Only what has changed is touched, so that a keystroke costs little in a long list.
  function show() {
    const { id, rows, choices } = desk.list();
    byId("extras").checked = choices.extras === "guess";
    if (id !== listId || rows.some((row) => row.id === blank.id)) blank = newRow();
    const wanted = rows.length < MOST_ROWS ? [...rows, blank] : rows;
    // A copy has the same ids as its original.
    const staying = new Set(id === listId ? wanted.map((row) => row.id) : []);
    listId = id;
    for (const [rowId, { item }] of shown) if (!staying.has(rowId) && shown.delete(rowId)) item.remove();
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    let next = body.firstElementChild;
    for (const item of wanted.map(itemFor)) {
      if (item === next) next = item.nextElementSibling;
      else body.insertBefore(item, next);
    }
    if (focused !== document.activeElement && focused.isConnected) focused.focus({ preventScroll: true });
  }

  /** @param {import("./dom.js").Advice[]} advice */
  function showAdvice(advice) {
    /** @type {Record<string, typeof advice>} */
    const byRow = {};
    for (const one of advice) (byRow[one.at] ??= []).push(one);
    for (const [id, entry] of shown) {
      const own = byRow[id] ?? [];
      if (entry.advice === (entry.advice = own.map(({ text, isRepeat }) => text + isRepeat).join())) continue;
      within(entry.item, ".advice").replaceChildren(...own.map(adviceItem));
      entry.item.dataset.severity = own.some(({ severity }) => severity === "error")
        ? "error"
        : (own[0]?.severity ?? "");
    }
  }

  /** @param {Record<string, string>} answers Of the entries that have extras. */
  function showAnswers(answers) {
    for (const [id, { item, row }] of shown) {
      const [overlay, pieces] = [within(item, ".entry"), answers[id] ? piecesOf(row?.word ?? "", answers[id]) : []];
      if (!pieces.length && !overlay.firstChild) continue;
      overlay.replaceChildren(...pieces.map(([text, isGuessed]) => element(isGuessed ? "mark" : "span", {}, text)));
      within(item, ".word").title = answers[id] ? say("pupils_guess", { answer: answers[id] }) : "";
    }
    byId("extras-choice").hidden = !Object.keys(answers).length && desk.list().choices.extras !== "guess";
  }

  byId("extras").addEventListener("input", () =>
    desk.edit(choosing(desk.list(), { extras: byId("extras").checked ? "guess" : null })),
  );
  desk.watch(show);
  return {
    showAnswers,
    showAdvice,
    blank: () => blank,
    /** @param {string} id */
    mark(id) {
      body.querySelector(".is-previewed")?.classList.remove("is-previewed");
      shown.get(id)?.item.classList.add("is-previewed");
    },
    /**
     * @param {string | null} id Null for the blank row.
     * @param {string} selector
     */
    focus(id, selector = ".word") {
      const item = shown.get(id ?? blank.id)?.item;
      if (item) within(item, selector).focus();
    },
  };
}

/** @param {EventTarget | null} target */
export const rowIdAt = (target) =>
  (target instanceof Element && /** @type {HTMLElement | null} */ (target.closest("#rows > li"))?.dataset.id) || null;
