// @ts-check
// One table on the import screen: its lines, and the controls that correct how it was read.
import { element, fromTemplate, page, say, within } from "./dom.js";

/**
 * `gallery/making/importing.py` gives these.
 * @typedef {[string, number][]} Choices
 * @typedef {{ bullets?: boolean, separator?: string, split?: string, skip?: number, header?: boolean,
 *   side_by_side?: boolean, column?: Choices, headings?: boolean, ticks?: Record<number, boolean>, is_used?: boolean }} Picks
 * @typedef {{ number: number, line: number, cells: string[], role: string }} Line
 * @typedef {{ key: string, sheet: string, whyLeftOut: string, question: string, options: { text: string, picks: Picks }[],
 *   picks: Picks, asPairs?: Choices, roles: string[], header?: string[], canBeSplit: boolean, hasColumns: boolean,
 *   lines: Line[] }} Reading
 *
 * What the screen remembers of a table while it is read again.
 * @typedef {{ picks: Picks, options: Reading["options"], chosen: number, showsAll: boolean, whyLeftOut: string }} TableState
 */

const ROLES = ["word", "hint", "group", "guesses", ""];
const [FIRST_SHOWN, LAST_SHOWN, OTHERS_SHOWN] = [9, 3, 50];

/** @returns {TableState} */
export const newTableState = () => ({ picks: {}, options: [], chosen: -1, showsAll: false, whyLeftOut: "" });

/**
 * A role belongs to one column, and the word keeps one. Lists side by side each have their own.
 * @param {string[]} roles
 * @param {number} at
 * @param {string} role
 * @param {boolean} areLists
 * @returns {Choices}
 */
export function withRole(roles, at, role, areLists) {
  const next = roles.map((one, place) => (place === at ? role : role && one === role && !areLists ? roles[at] : one));
  if (!next.includes("word")) next[next.findIndex((_, place) => place !== at)] = "word";
  const chosen = next.flatMap((one, place) => (one ? [[one, place]] : []));
  const gone = [...new Set([...roles, "hint"])].flatMap((one) => (one && !next.includes(one) ? [[one, -1]] : []));
  return /** @type {Choices} */ ([...chosen, ...gone]);
}

/**
 * The first words, the last, which may be a footer, and the lines that gave none.
 * @param {Line[]} lines
 */
function excerpt(lines) {
  const words = lines.filter(({ role }) => role === "item" || role === "unticked");
  const others = lines.filter(({ role }) => role !== "item" && role !== "unticked").slice(0, OTHERS_SHOWN);
  const shown = new Set([...words.slice(0, FIRST_SHOWN), ...words.slice(-LAST_SHOWN), ...others]);
  return lines.filter((line) => shown.has(line));
}

/**
 * @param {Reading} reading
 * @param {Line[]} lines
 * @param {(picks: Picks) => void} pick
 * @param {Record<number, boolean>} ticks
 */
function linesTable({ roles, hasColumns, picks: read }, lines, pick, ticks) {
  /**
   * @param {string} role
   * @param {number} at
   */
  function roleCell(role, at) {
    const named = (/** @type {string} */ one) => page.names[one || "unused"] ?? one;
    if (!hasColumns || roles.length < 2) return element("th", { scope: "col" }, named(role));
    const areLists = Boolean(read.side_by_side);
    const options = [...new Set([...(areLists ? ["word", "hint", ""] : ROLES), role])].map((one) =>
      element("option", { value: one, selected: one === role }, named(one)),
    );
    const onchange = () => pick({ ...read, column: withRole(roles, at, menu.value, areLists) });
    const menu = element("select", { name: `role ${at}`, className: role ? "" : "is-unused", onchange }, ...options);
    menu.setAttribute("aria-label", say("column", { n: at + 1 }));
    return element("th", { scope: "col" }, menu);
  }

  /** @param {Line} line */
  function lineRow({ number, line, cells, role }) {
    const checked = role === "item";
    const onchange = () => pick({ ticks: { ...ticks, [number]: !checked } });
    const box = element("input", { type: "checkbox", name: `line ${number}`, checked, onchange });
    box.setAttribute("aria-label", say("use_line", { n: line }));
    const why = page.names[role === "title" ? "title_line" : role.replace(/^people.*/, "people").replace(" ", "_")];
    const texts = roles.map((one, at) =>
      element(
        "td",
        { className: one ? "" : "is-unused" },
        element("bdi", {}, cells[at] ?? ""),
        ...(why && !at ? [element("small", {}, why)] : []),
      ),
    );
    const label = element("label", {}, String(line), ...(role === "header" ? [] : [box]));
    return element("tr", { className: checked ? "" : "is-left-out" }, element("th", { scope: "row" }, label), ...texts);
  }

  const head = element("tr", {}, element("th", { scope: "col" }, say("line")), ...roles.map(roleCell));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...lines.map(lineRow)));
}

/**
 * @param {HTMLElement} part
 * @param {Reading} reading
 * @param {(picks: Picks) => void} pick
 */
function mountPickers(part, { header, roles, asPairs, canBeSplit, picks: read }, pick) {
  const [hasHeader, side, split] = ["header", "side", "split"].map((name) => within(part, `[name=${name}]`));
  const labelOf = (/** @type {HTMLElement} */ field) => /** @type {HTMLElement} */ (field.parentElement);
  // What follows from a choice is inferred anew.
  const anew = { side_by_side: undefined, column: [], headings: undefined };

  hasHeader.checked = Boolean(header);
  hasHeader.onchange = () => pick({ header: hasHeader.checked, skip: read.skip });

  within(side, "[value=pairs]").hidden = !asPairs;
  side.value = !read.side_by_side ? "together" : roles.includes("hint") ? "pairs" : "lists";
  side.onchange = () => {
    const lists = /** @type {Choices} */ (roles.map((_, at) => ["word", at]));
    const column = { pairs: asPairs, lists: side.value === "lists" && read.side_by_side ? lists : [] }[side.value];
    pick({ ...anew, header: Boolean(header), side_by_side: side.value !== "together", column: column ?? [] });
  };
  labelOf(side).hidden = roles.length < 2 || (canBeSplit && !read.separator);

  split.value = read.separator ? "" : (read.split ?? "");
  if (!split.value) split.value = ""; // the menu lacks that mark
  split.onchange = () =>
    pick({ ...anew, separator: undefined, skip: undefined, ticks: {}, split: split.value || undefined });
  labelOf(split).hidden = !canBeSplit;
}

/**
 * @param {Reading} reading
 * @param {TableState} state
 * @param {{ key: string, name: string, isOneOfSeveral: boolean, onPicked: () => void }} about
 */
export function readingTable(reading, state, { key, name, isOneOfSeveral, onPicked }) {
  const part = fromTemplate("sheet");

  /** @param {Picks} picks */
  function pick(picks, base = state.picks) {
    state.picks = { ...base, ...picks };
    onPicked();
  }

  // What may be about pupils is used only once the teacher says so.
  state.whyLeftOut ||= reading.whyLeftOut;
  const isUsed = !reading.whyLeftOut && state.picks.is_used !== false;
  const use = within(part, "[name=use]");
  use.checked = isUsed;
  use.onchange = () => {
    const columns = reading.header && state.whyLeftOut ? { column: reading.picks.column } : {};
    pick({ is_used: use.checked, ...(use.checked ? columns : {}) });
  };
  /** @type {HTMLElement} */ (use.parentElement).hidden = !isOneOfSeveral && !state.whyLeftOut;
  within(part, ".why").textContent = state.whyLeftOut.replace(/^./, (first) => first.toUpperCase());
  within(part, ".why").hidden = isUsed;
  part.classList.toggle("is-unticked", !isUsed);

  // The readings stay on offer once one is picked.
  if (reading.question) state.options = reading.options;
  const options = state.options.map((option, place) => {
    const onchange = () => {
      state.chosen = place;
      pick(option.picks, { is_used: state.picks.is_used });
    };
    const checked = !reading.question && state.chosen === place;
    const radio = element("input", { type: "radio", name: key, value: String(place), checked, onchange });
    return element("label", {}, radio, element("span", {}, say("starts_with", { game: option.text })));
  });
  within(part, ".options").append(...options);
  within(part, ".options").hidden = !options.length;
  if (reading.question === "no list") within(part, "legend").textContent = say("no_list");
  part.classList.toggle("is-open-question", Boolean(reading.question) && isUsed);

  mountPickers(part, reading, pick);
  const lines = state.showsAll ? reading.lines : excerpt(reading.lines);
  within(part, ".lines").append(linesTable(reading, lines, pick, state.picks.ticks ?? {}));
  Object.assign(within(part, "[name=more]"), {
    hidden: lines.length === reading.lines.length,
    textContent: say("all_lines", { n: reading.lines.length }),
    onclick: () => ((state.showsAll = true), onPicked()),
  });
  within(part, "summary").textContent = name;
  part.dataset.key = key;
  return part;
}
