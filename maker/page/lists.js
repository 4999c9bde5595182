// @ts-check
// A list as data, and the edits that change it. No function changes its arguments.
// An edit names only what it changes, so it also fits a list that another tab has changed meanwhile.

/**
 * `bridge/stored.py` has the same types.
 * @typedef {{ id: string, width: number, height: number }} StoredImage
 * @typedef {{ plain: StoredImage, onLight: StoredImage, onDark: StoredImage }} Logo
 *
 * @typedef {object} Row
 * @property {string} id
 * @property {string} word
 * @property {string} hint
 * @property {boolean} isOn
 * @property {StoredImage | null} photo
 * @property {Record<string, unknown>} own What else its file gave it, by the keys of a transcript.
 *
 * @typedef {object} List
 * @property {string} id Later lists have later ids.
 * @property {string} name
 * @property {string} draft Typed or pasted, and not yet made into rows.
 * @property {Row[]} rows
 * @property {Record<string, string>} choices Those in which it differs from a new list.
 * @property {Logo | null} logo
 * @property {{ id: string, name: string } | null} font
 * @property {StoredImage[]} stages Of a picture of one's own.
 * @property {number} deletedAt
 *
 * @typedef {{ kind: "set", values: Partial<List> }
 *   | { kind: "choose", values: Record<string, string | null> }
 *   | { kind: "cells", rows: Record<string, Partial<Row>> }
 *   | { kind: "insert", rows: Row[], before: string | null }
 *   | { kind: "remove", rows: string[] }
 *   | { kind: "move", row: string, before: string | null }
 *   | { kind: "swap" }} Edit
 *
 * @typedef {Record<string, Edit[]>} Changes By the ids of their lists.
 */

export const MOST_ROWS = 2000;

let lastTime = 0;

export function newId() {
  lastTime = Math.max(lastTime + 1, Date.now());
  return lastTime.toString(36) + Math.random().toString(36).slice(2, 8);
}

/**
 * Any id names a blank list until it is edited, so a new list needs no edit of its own.
 * @param {string} id
 * @returns {List}
 */
export const blankList = (id) => ({
  id,
  name: "",
  draft: "",
  rows: [],
  choices: {},
  logo: null,
  font: null,
  stages: [],
  deletedAt: 0,
});

/** @param {List} list */
export const isBlank = ({ name, draft, rows, choices, logo, font, stages }) =>
  !(name || draft || rows.length || Object.keys(choices).length || logo || font || stages.length);

/**
 * @param {Partial<Row>} values
 * @returns {Row}
 */
export const newRow = (values = {}) => ({
  id: newId(),
  word: "",
  hint: "",
  isOn: true,
  photo: null,
  own: {},
  ...values,
});

/** @param {Row} row */
export const isEmpty = ({ word, hint, photo }) => !(word.trim() || hint.trim() || photo);

/**
 * The names of the bytes that it refers to.
 * @param {List} list
 */
export const thingsOf = ({ rows, logo, font, stages }) =>
  [...rows.map((row) => row.photo), ...Object.values(logo ?? {}), font, ...stages].flatMap((thing) =>
    thing ? [thing.id] : [],
  );

/**
 * @param {List} list
 * @param {string} id
 */
export const idAfter = ({ rows }, id) => rows[rows.findIndex((row) => row.id === id) + 1]?.id ?? null;

/**
 * @param {Row[]} rows
 * @param {Row[]} added
 * @param {string | null} before If that row is gone, they go to the end.
 */
function withRows(rows, added, before) {
  const [found, present] = [rows.findIndex((row) => row.id === before), new Set(rows.map((row) => row.id))];
  const place = found < 0 ? rows.length : found;
  return [...rows.slice(0, place), ...added.filter((row) => !present.has(row.id)), ...rows.slice(place)];
}

/**
 * @param {List} list
 * @param {Edit} edit
 * @returns {List}
 */
export function applied(list, edit) {
  const { rows, choices } = list;
  switch (edit.kind) {
    case "set":
      return { ...list, ...edit.values };
    case "choose": {
      const chosen = Object.entries({ ...choices, ...edit.values }).flatMap(([name, text]) =>
        text ? [[name, text]] : [],
      );
      return { ...list, choices: Object.fromEntries(chosen) };
    }
    case "cells":
      return { ...list, rows: rows.map((row) => (edit.rows[row.id] ? { ...row, ...edit.rows[row.id] } : row)) };
    case "insert":
      return { ...list, rows: withRows(rows, edit.rows, edit.before) };
    case "remove": {
      const gone = new Set(edit.rows);
      return { ...list, rows: rows.filter((row) => !gone.has(row.id)) };
    }
    case "move": {
      const [moved, others] = [rows.filter((row) => row.id === edit.row), rows.filter((row) => row.id !== edit.row)];
      return { ...list, rows: withRows(others, moved, edit.before) };
    }
    case "swap": {
      const swapped = { ...list, rows: rows.map((row) => ({ ...row, word: row.hint, hint: row.word })) };
      return applied(swapped, {
        kind: "choose",
        values: { language: choices.hint_language, hint_language: choices.language },
      });
    }
  }
}

/**
 * @template {object} T
 * @param {T} record
 * @param {Partial<T>} values
 * @returns {Partial<T>} What `values` would replace.
 */
const replaced = (record, values) =>
  /** @type {Partial<T>} */ (
    Object.fromEntries(Object.keys(values).map((name) => [name, record[/** @type {keyof T} */ (name)]]))
  );

/**
 * @param {List} list As it is before the edit.
 * @param {Edit} edit
 * @returns {Edit[]}
 */
function inverse(list, edit) {
  switch (edit.kind) {
    case "set":
      return [{ ...edit, values: replaced(list, edit.values) }];
    case "choose":
      return [
        {
          ...edit,
          values: Object.fromEntries(Object.keys(edit.values).map((name) => [name, list.choices[name] ?? null])),
        },
      ];
    case "cells": {
      const changed = list.rows.filter((row) => edit.rows[row.id]);
      return [{ ...edit, rows: Object.fromEntries(changed.map((row) => [row.id, replaced(row, edit.rows[row.id])])) }];
    }
    case "insert":
      return [{ kind: "remove", rows: edit.rows.map((row) => row.id) }];
    case "remove": {
      const gone = new Set(edit.rows);
      /** @type {Edit[]} */
      const inserts = list.rows.flatMap((row, place) =>
        gone.has(row.id) ? [{ kind: "insert", rows: [row], before: list.rows[place + 1]?.id ?? null }] : [],
      );
      return inserts.reverse();
    }
    case "move":
      return [{ ...edit, before: idAfter(list, edit.row) }];
    case "swap":
      return [edit];
  }
}

/**
 * @param {List} list As it is before the edits.
 * @param {Edit[]} edits
 * @returns {Edit[]} Those that take them back.
 */
export function undoing(list, edits) {
  const steps = [];
  for (const edit of edits) {
    steps.unshift(...inverse(list, edit));
    list = applied(list, edit);
  }
  return steps;
}

/**
 * A row's own setting would beat the control, so choosing takes it away.
 * @param {List} list
 * @param {Record<string, string | null>} values
 * @returns {Edit[]}
 */
export function choosing(list, values) {
  const kept = (/** @type {Row} */ row) => Object.entries(row.own).filter(([name]) => !(name in values));
  const overruled = list.rows.filter((row) => kept(row).length < Object.keys(row.own).length);
  const rows = Object.fromEntries(overruled.map((row) => [row.id, { own: Object.fromEntries(kept(row)) }]));
  return [
    { kind: "choose", values },
    { kind: "cells", rows },
  ];
}

/**
 * Gives each row in turn some of the values. Where the rows run out, new ones are added.
 * @param {Row[]} rows
 * @param {Partial<Row>[]} values
 * @returns {Edit[]}
 */
export function filling(rows, values) {
  return [
    {
      kind: "cells",
      rows: Object.fromEntries(rows.slice(0, values.length).map((row, place) => [row.id, values[place]])),
    },
    { kind: "insert", rows: values.slice(rows.length).map((one) => newRow(one)), before: null },
  ];
}

/**
 * @param {List} list
 * @param {string | null} id
 * @returns {Row[]} That row and those below it, or none.
 */
export function rowsFrom({ rows }, id) {
  const place = rows.findIndex((row) => row.id === id);
  return place < 0 ? [] : rows.slice(place);
}
