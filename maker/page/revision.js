// @ts-check
// Several lists as one, for revision. No function changes its arguments.
import { newId } from "./lists.js";

/**
 * @typedef {import("./lists.js").List} List
 * @typedef {import("./lists.js").Row} Row
 */

const LONGEST_HINT = 300;

/**
 * A setting on which the lists differ goes with each word. The rest of the look is that of the first list to have it.
 * @param {List[]} lists
 * @param {string[]} settings The choices that a word can have for itself.
 * @returns {Omit<List, "id" | "name" | "draft" | "deletedAt">}
 */
export function combined(lists, settings) {
  const [first] = lists;
  const stagesOf = (/** @type {List} */ list) => list.stages.map(({ id }) => id).join();
  const stages = lists.every((list) => stagesOf(list) === stagesOf(first)) ? first.stages : [];
  const differing = settings.filter(
    (name) => !(name === "picture" && stages.length) && lists.some((one) => one.choices[name] !== first.choices[name]),
  );
  /** @type {Map<string, Row>} */
  const rows = new Map();
  for (const list of lists) {
    const ofList = Object.fromEntries(Object.entries(list.choices).filter(([name]) => differing.includes(name)));
    for (const row of list.rows.filter(({ word }) => word.trim())) {
      const own = { ...ofList, ...row.own };
      // French "chat" is no double of English "chat".
      const language = row.own.language ?? list.choices.language;
      const key = JSON.stringify([language, row.word.normalize().toLowerCase().trim().split(/\s+/)]);
      rows.set(key, merged(rows.get(key), { ...row, id: newId(), own }));
    }
  }
  const choices = Object.entries(lists.reduce((all, list) => ({ ...list.choices, ...all }), {}));
  return {
    rows: [...rows.values()],
    choices: Object.fromEntries(choices.filter(([name]) => !differing.includes(name))),
    logo: lists.find(({ logo }) => logo)?.logo ?? null,
    font: lists.find(({ font }) => font)?.font ?? null,
    stages,
  };
}

/**
 * The earlier of two doubles, with what only the later has.
 * @param {Row | undefined} earlier
 * @param {Row} later
 * @returns {Row}
 */
function merged(earlier, later) {
  if (!earlier) return later;
  const hinted = earlier.hint.trim() || !later.hint.trim() ? earlier : later;
  // "bank" may have another meaning in each list.
  const hints = [...new Set([...earlier.hint.split("; "), later.hint].map((hint) => hint.trim()).filter(Boolean))];
  const hint = hints.join("; ").length <= LONGEST_HINT ? hints.join("; ") : hinted.hint;
  return { ...hinted, hint, photo: earlier.photo ?? later.photo, isOn: earlier.isOn || later.isOn };
}

/**
 * @param {Row[]} rows
 * @param {number} count
 */
export function someAtRandom(rows, count) {
  const lots = rows.map((row) => ({ row, lot: Math.random() })).sort((a, b) => a.lot - b.lot);
  return lots.slice(0, count).map(({ row }) => row);
}
