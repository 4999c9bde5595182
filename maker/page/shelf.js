// @ts-check
// The lists that this browser keeps. A tab stores its edits, and never its own copy of a list, so two tabs cannot
// overwrite each other.
import { FOLDER, openDatabase, resultOf, whenStored } from "./database.js";
import { applied, blankList, isBlank, newId, thingsOf } from "./lists.js";

/**
 * @typedef {import("./lists.js").List} List
 * @typedef {{ list: List, stamp: string, format?: number }} Kept Each write has a later stamp.
 * @typedef {Record<string, Uint8Array<ArrayBuffer>>} Things Bytes, by name.
 * @typedef {"kept" | "keeping" | "failed"} Keeping
 * @typedef {ReturnType<typeof createShelf>} Shelf
 */

const NAME = `gallery lists ${FOLDER}`;
const STORES = ["lists", "things", "notes"];
const DAYS_IN_BIN = 30;
const FORMAT = 3;

/**
 * The second maker, which stored no format, gave text in brackets unless a list chose otherwise.
 * @param {Kept} kept
 * @returns {Kept}
 */
function upToDate(kept) {
  const { list, format } = kept;
  if (format || !list.rows.some(({ word }) => /[([（]/.test(word))) return kept;
  return { ...kept, list: { ...list, choices: { given: "articles, brackets", ...list.choices } } };
}

/**
 * @param {object} listeners
 * @param {(ids: string[]) => void} listeners.onChangedElsewhere
 * @param {(state: Keeping) => void} listeners.onKeeping
 */
export function createShelf({ onChangedElsewhere, onKeeping }) {
  /** @type {Map<string, List>} With the edits that still wait. */
  const lists = new Map();
  /** @type {Map<string, string>} */
  const stamps = new Map();
  /** @type {{ changes: import("./lists.js").Changes, things: Things, notes: Record<string, unknown> }[]} */
  const waiting = [];
  const otherTabs = "BroadcastChannel" in window ? new BroadcastChannel(NAME) : null;
  /** @type {Promise<IDBDatabase> | null} */
  let database = null;
  let turn = Promise.resolve();

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: IDBObjectStore[]) => Promise<T>} work
   */
  async function inStores(mode, work) {
    try {
      database ??= openDatabase(NAME, ({ result }) => STORES.forEach((name) => result.createObjectStore(name)));
      const transaction = (await database).transaction(STORES, mode);
      return await whenStored(transaction, () => work(STORES.map((name) => transaction.objectStore(name))));
    } catch (error) {
      database = null; // a browser may close it, and then it has to be opened anew
      throw error;
    }
  }

  /** @param {string} id */
  const list = (id) => lists.get(id) ?? blankList(id);

  /**
   * @param {List} start
   * @param {typeof waiting} steps
   */
  const after = (start, steps) => steps.flatMap(({ changes }) => changes[start.id] ?? []).reduce(applied, start);

  /**
   * Stores what waits, and takes in what other tabs have stored.
   * @param {string[] | null} heardOf The lists that may have changed, or null for all.
   */
  async function exchange(heardOf) {
    const steps = [...waiting];
    const edited = new Set(steps.flatMap(({ changes }) => Object.keys(changes)));
    if (!steps.length && heardOf?.length === 0) return;
    const found = await inStores(steps.length ? "readwrite" : "readonly", async ([kept, things, notes]) => {
      for (const step of steps) {
        for (const [name, bytes] of Object.entries(step.things)) things.put(bytes, name);
        for (const [name, note] of Object.entries(step.notes)) notes.put(note, name);
      }
      const others = heardOf ?? [...stamps.keys(), .../** @type {string[]} */ (await resultOf(kept.getAllKeys()))];
      const stored = [...new Set([...edited, ...others])].map(async (id) => {
        /** @type {Kept} */
        const before = upToDate((await resultOf(kept.get(id))) ?? { list: blankList(id), stamp: "" });
        const changed = after(before.list, steps);
        const now = edited.has(id) ? { list: changed, stamp: isBlank(changed) ? "" : newId(), format: FORMAT } : before;
        if (edited.has(id)) await resultOf(/** @type {IDBRequest} */ (now.stamp ? kept.put(now, id) : kept.delete(id)));
        return { id, ...now, isNews: before.stamp !== (stamps.get(id) ?? "") };
      });
      return Promise.all(stored);
    });
    waiting.splice(0, steps.length);
    const news = found.filter(({ isNews }) => isNews);
    for (const { id, stamp } of found) stamps.set(id, stamp);
    for (const one of news) lists.set(one.id, after(one.list, waiting));
    if (edited.size) otherTabs?.postMessage([...edited]);
    onKeeping(waiting.length ? "keeping" : "kept");
    if (news.length) onChangedElsewhere(news.map(({ id }) => id));
  }

  /**
   * What could not be stored goes on waiting, and is tried again with the next edit.
   * @param {string[] | null} heardOf
   */
  const synchronize = (heardOf) => (turn = turn.then(() => exchange(heardOf)).catch(() => onKeeping("failed")));

  /** A thing stays for as long as a deleted list does, since another tab may still undo its removal. */
  const sweep = () =>
    inStores("readwrite", async ([kept, things, notes]) => {
      const longAgo = Date.now() - DAYS_IN_BIN * 86_400_000;
      /** @type {Kept[]} */
      const all = await resultOf(kept.getAll());
      for (const one of all) if (one.list.deletedAt && one.list.deletedAt < longAgo) kept.delete(one.list.id);
      const used = new Set(all.flatMap((one) => thingsOf(one.list)));
      const since = (await resultOf(notes.get("unused"))) ?? {};
      const unused = /** @type {string[]} */ (await resultOf(things.getAllKeys())).filter((name) => !used.has(name));
      for (const name of unused) if (since[name] < longAgo) things.delete(name);
      notes.put(Object.fromEntries(unused.map((name) => [name, since[name] ?? Date.now()])), "unused");
    });

  otherTabs?.addEventListener("message", ({ data }) => synchronize(data));
  // A tab that sleeps hears nothing.
  document.addEventListener("visibilitychange", () => document.hidden || synchronize(null));
  window.addEventListener("beforeunload", (event) => waiting.length && event.preventDefault());

  return {
    list,
    /** Oldest first, and also those that are deleted. */
    all: () => [...lists.values()].filter((one) => !isBlank(one)).sort((a, b) => (a.id < b.id ? -1 : 1)),
    /** @param {string} id */
    stampOf: (id) => stamps.get(id) ?? "",

    async load() {
      await sweep().catch(() => {}); // storage that fails is told of at the next step
      await synchronize(null);
    },

    /**
     * @param {import("./lists.js").Changes} changes
     * @param {Things} things Those that the changes refer to for the first time.
     * @param {Record<string, unknown>} notes
     */
    edit(changes, things = {}, notes = {}) {
      const step = { changes, things, notes };
      waiting.push(step);
      for (const id of Object.keys(changes)) lists.set(id, after(list(id), [step]));
      onKeeping("keeping");
      synchronize([]);
    },

    /**
     * @param {string} name
     * @returns {Promise<Things[string] | undefined>}
     */
    thing: async (name) =>
      waiting.find(({ things }) => things[name])?.things[name] ??
      inStores("readonly", ([, things]) => resultOf(things.get(name))).catch(() => undefined),

    /** @param {string} name */
    note: (name) => inStores("readonly", ([, , notes]) => resultOf(notes.get(name))),
  };
}
