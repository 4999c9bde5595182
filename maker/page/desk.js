// @ts-check
// The list that is open in this tab, and the steps that the tab can undo.
import { newId, undoing } from "./lists.js";
import { createShelf } from "./shelf.js";

/**
 * @typedef {import("./lists.js").Changes} Changes
 * @typedef {{ changes: Changes, open: string, key: string }} Step It also goes back to the list that was open.
 * @typedef {Awaited<ReturnType<typeof openDesk>>} Desk
 *
 * @typedef {object} How
 * @property {string} [key] Changes in a row with one key, such as the letters of a word, are undone as one.
 * @property {string} [open] The list to show afterwards.
 * @property {import("./shelf.js").Things} [things]
 */

const MOST_STEPS = 500;

/** @param {(state: import("./shelf.js").Keeping) => void} onKeeping */
export async function openDesk(onKeeping) {
  /** @type {(() => void)[]} */
  const listeners = [];
  /** @type {Step[]} */
  let past = [];
  /** @type {Step[]} */
  let future = [];
  let openId = "";

  const shelf = createShelf({ onKeeping, onChangedElsewhere });
  const lists = () => shelf.all().filter((list) => !list.deletedAt);

  /** @param {string} [besides] */
  function lastEdited(besides) {
    const ids = lists().flatMap(({ id }) => (id === besides ? [] : [id]));
    return ids.sort((a, b) => (shelf.stampOf(a) < shelf.stampOf(b) ? -1 : 1)).pop() ?? newId();
  }

  /** @param {string} id */
  function open(id) {
    if (shelf.list(id).deletedAt) id = lastEdited();
    if (id !== openId) history.replaceState({ ...history.state, list: id }, "");
    openId = id;
    for (const listener of listeners) listener();
  }

  /**
   * An undo here would take back what was done there.
   * @param {string[]} ids
   */
  function onChangedElsewhere(ids) {
    const isApart = (/** @type {Step} */ step) => !ids.some((id) => id in step.changes);
    [past, future] = [past.filter(isApart), future.filter(isApart)];
    if (openId) open(openId);
  }

  /**
   * @param {Changes} changes
   * @param {How} how
   * @returns {Step} The step back.
   */
  function take(changes, { key = "", things }) {
    const back = Object.entries(changes).map(([id, edits]) => [id, undoing(shelf.list(id), edits)]);
    shelf.edit(changes, things);
    return { changes: Object.fromEntries(back), open: openId, key };
  }

  /**
   * @param {Changes} changes
   * @param {How} how
   */
  function change(changes, how = {}) {
    const step = take(changes, how);
    const goesOn = step.key && step.key === past[past.length - 1]?.key && step.open === past[past.length - 1].open;
    past = goesOn ? past : [...past, step].slice(-MOST_STEPS);
    future = [];
    open(how.open ?? openId);
  }

  /**
   * @param {Step[]} from
   * @param {Step[]} to
   */
  function travel(from, to) {
    const step = from.pop();
    if (!step) return;
    to.push(take(step.changes, {}));
    for (const one of past) one.key = "";
    open(step.open);
  }

  await shelf.load();
  open(history.state?.list ?? lastEdited());

  return {
    shelf,
    lists,
    open,
    change,
    list: () => shelf.list(openId),
    /**
     * Changes the list that is open.
     * @param {import("./lists.js").Edit[]} edits
     * @param {How} [how]
     */
    edit: (edits, how) => change({ [openId]: edits }, how),
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    /** What an undo would take back. */
    lastStep: () => past[past.length - 1],
    canRedo: () => future.length > 0,
    /**
     * It is called now, and after each change.
     * @param {() => void} listener
     */
    watch(listener) {
      listeners.push(listener);
      listener();
    },
  };
}
