// @ts-check
// What was read, as changes to the teacher's lists.
import { prepareFont } from "./controls.js";
import { say } from "./dom.js";
import { MOST_STAGES, preparePhoto, prepareStages } from "./images.js";
import { MOST_ROWS, blankList, isEmpty, newId, newRow } from "./lists.js";
import { prepareLogo } from "./logo.js";

/**
 * `bridge/new_lists.py` has the same types.
 * @typedef {{ word: string, hint: string, isOn: boolean, image: string, own: Record<string, unknown> }} NewRow
 * @typedef {{ sheet: string, name: string, draft: string, rows: NewRow[], choices: Record<string, string>,
 *   files: { logo?: string, font?: string, picture?: string } }} NewList
 * @typedef {Record<string, { data: Uint8Array<ArrayBuffer>, kept: number[] }>} Pasted The pictures in a file's rows.
 *
 * @typedef {import("./lists.js").List} List
 * @typedef {Omit<List, "id" | "deletedAt">} Arrival
 * @typedef {{ list: List, before: string | null, isAdding: boolean }} Target Unless it is adding, only an empty list is filled.
 */

/** @param {string} path */
const tidy = (path) =>
  `/${path
    .normalize()
    .toLowerCase()
    .replace(/\\/g, "/")
    .replace(/^\.?\//, "")}`;

/**
 * Gives lists the pictures and fonts that they name, from among the files that came with them.
 * @param {File[]} files
 * @param {Pasted} pasted
 * @param {import("./python.js").Python} python
 */
export function createLoader(files, pasted, python) {
  /** @type {import("./shelf.js").Things} */
  const things = {};
  /** @type {Set<string>} */
  const missing = new Set();
  /** @type {Map<string, any>} */
  const prepared = new Map();
  /** @type {Map<string, File>} By the ids of logos. */
  const originals = new Map();

  /**
   * Loose files have lost their folders.
   * @param {string} name
   */
  function filesNamed(name) {
    if (pasted[name]?.data) return [new File([pasted[name].data], name)];
    const path = tidy(name);
    const exact =
      files.find((file) => tidy(file.name).endsWith(path)) ?? files.find((file) => path.endsWith(tidy(file.name)));
    return exact
      ? [exact]
      : files.filter((file) => tidy(file.name).includes(path.replace(/\/?$/, "/"))).slice(0, MOST_STAGES);
  }

  /**
   * @template T
   * @param {string} kind
   * @param {string | undefined} name
   * @param {(found: File[]) => Promise<T>} prepare
   * @param {string} [shownAs]
   * @returns {Promise<T | null>}
   */
  async function load(kind, name, prepare, shownAs) {
    if (!name) return null;
    if (!prepared.has(kind + name)) {
      const found = filesNamed(name);
      prepared.set(kind + name, found.length ? await prepare(found).catch(() => null) : null);
    }
    if (!prepared.get(kind + name)) missing.add(shownAs ?? name);
    return prepared.get(kind + name);
  }

  /**
   * One picture at a time, since a photo from a phone takes some 50 MB while it is open.
   * @param {NewList} list
   * @returns {Promise<Arrival>}
   */
  async function loaded({ name, draft, choices, files: named, rows: read }) {
    const rows = [];
    for (const { image, ...row } of read) {
      const kept = pasted[image]?.kept;
      const shownAs = kept ? say("picture_of", { word: row.word }) : image;
      const photo = await load("photo", image, ([file]) => preparePhoto(file, things, kept), shownAs);
      rows.push(newRow({ ...row, photo }));
    }
    const logo = await load("logo", named.logo, async ([file]) => {
      const made = await prepareLogo(file, things);
      originals.set(made.plain.id, file);
      return made;
    });
    const font = await load("font", named.font, ([file]) => prepareFont(file, things, python));
    const stages = (await load("picture", named.picture, (found) => prepareStages(found, things))) ?? [];
    return { name, draft, choices, rows, logo, font, stages };
  }

  /**
   * A logo from a backup is drawn anew, which may change its bytes, so it also counts as the file that it was.
   * @param {string} id
   */
  async function formsOf(id) {
    const original = await originals.get(id)?.arrayBuffer();
    return original ? [things[id], new Uint8Array(original)] : [things[id]];
  }

  return { loaded, formsOf, things, missing };
}

/**
 * An earlier version of a list, from a backup, must not look like the one that is here.
 * @param {Arrival[]} arrivals
 * @param {List[]} lists
 */
export function withOwnNames(arrivals, lists) {
  const taken = new Set(lists.flatMap(({ name, rows }) => (name && rows.length ? [name] : [])));
  return arrivals.map((arrival) => {
    let { name } = arrival;
    const isClash = () => taken.has(name) || (name !== arrival.name && arrivals.some((one) => one.name === name));
    for (let number = 2; isClash(); number++) name = `${arrival.name} (${number})`;
    return { ...arrival, name };
  });
}

/**
 * @param {Target} target
 * @param {{ rows: unknown[] }[]} arrivals
 */
export function isAddedTo({ list, isAdding }, arrivals) {
  return (
    isAdding &&
    !list.rows.every(isEmpty) &&
    arrivals.length === 1 &&
    list.rows.length + arrivals[0].rows.length <= MOST_ROWS
  );
}

/**
 * A list that has words is only ever added to.
 * @param {Target} target
 * @param {Arrival[]} arrivals
 * @returns {import("./lists.js").Changes} The first of these lists is the one to show.
 */
export function changesFor(target, arrivals) {
  const { list, before } = target;
  if (isAddedTo(target, arrivals)) {
    const [{ rows, choices }] = arrivals;
    const own = Object.fromEntries(Object.entries(choices).filter(([name]) => !name.endsWith("language")));
    return {
      [list.id]: [{ kind: "insert", rows: rows.map((row) => ({ ...row, own: { ...own, ...row.own } })), before }],
    };
  }
  // What was chosen for a list that is still empty was meant for the words to come.
  const start = list.rows.every(isEmpty) && !list.deletedAt ? list : null;
  const changes = arrivals.map((arrival, place) => {
    const { rows, name, draft, logo, font, stages } = arrival;
    const look = {
      logo: logo ?? start?.logo ?? null,
      font: font ?? start?.font ?? null,
      stages: stages.length ? stages : (start?.stages ?? []),
    };
    const isNamed = start?.name && arrivals.length === 1;
    /** @type {import("./lists.js").Edit[]} */
    const edits = [
      { kind: "set", values: { ...look, ...(isNamed ? {} : { name }), ...(draft ? { draft } : {}) } },
      { kind: "choose", values: { ...start?.choices, ...arrival.choices } },
      { kind: "remove", rows: start?.rows.map(({ id }) => id) ?? [] },
      { kind: "insert", rows, before: null },
    ];
    return [start && !place ? start.id : newId(), edits];
  });
  return Object.fromEntries(changes);
}

/**
 * Without the rows that came. The first list keeps what was chosen for it meanwhile, and the others go.
 * @param {import("./lists.js").Changes} changes As `changesFor` gave them.
 * @returns {import("./lists.js").Changes}
 */
export function takingBack(changes) {
  const back = Object.entries(changes).map(([id, edits], place) => {
    const rows = edits.flatMap((edit) => (edit.kind === "insert" ? edit.rows.map((row) => row.id) : []));
    return [id, place ? [{ kind: "set", values: blankList(id) }] : [{ kind: "remove", rows }]];
  });
  return Object.fromEntries(back);
}
