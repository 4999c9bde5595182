// @ts-check
// The list that is open in this tab, and the steps that the tab can undo.
import { newId, undoing } from "./lists.js";
import { createShelf } from "./shelf.js";

/**
 * @typedef {import("./lists.js").Changes} Changes
 * @typedef {{ changes: Changes, from: string, to: string, key: string }} Step It is taken from one list, and opens another or the same.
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
  /** @type {((list: import("./lists.js").List) => void)[]} */
  const deletionListeners = [];
  /** @type {Step[]} */
  let past = [];
  /** @type {Step[]} */
  let future = [];
  let openId = "";

  const shelf = createShelf({ onKeeping, onChangedElsewhere });
  const lists = () => shelf.all().filter((list) => !list.deletedAt);

  function lastEdited() {
    const ids = lists().map(({ id }) => id);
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
    if ([...past, ...future].some((step) => ids.some((id) => id in step.changes))) [past, future] = [[], []];
    if (!openId) return;
    const shown = shelf.list(openId);
    open(openId);
    if (shown.deletedAt) for (const listener of deletionListeners) listener(shown);
  }

  /**
   * The last that can be taken from the list in view, so that none changes a list unseen.
   * @param {Step[]} steps
   */
  function nextAmong(steps) {
    const place = steps.map(({ from }) => from).lastIndexOf(openId);
    const isCovered = steps
      .slice(place + 1)
      .some(({ changes }) => Object.keys(changes).some((id) => id in (steps[place]?.changes ?? {})));
    return isCovered ? undefined : steps[place];
  }

  /**
   * @param {Changes} changes
   * @param {How} how
   * @returns {Step} The step back.
   */
  function take(changes, { key = "", things, open: wanted = openId }) {
    const back = Object.entries(changes).map(([id, edits]) => [id, undoing(shelf.list(id), edits)]);
    shelf.edit(changes, things);
    return {
      changes: Object.fromEntries(back),
      from: shelf.list(wanted).deletedAt ? lastEdited() : wanted,
      to: openId,
      key,
    };
  }

  /**
   * @param {Changes} changes
   * @param {How} how
   */
  function change(changes, how = {}) {
    const [step, last] = [take(changes, how), past[past.length - 1]];
    const goesOn = step.key && step.key === last?.key && step.from === last.from;
    past = goesOn ? past : [...past, step].slice(-MOST_STEPS);
    future = [];
    open(step.from);
  }

  /**
   * @param {Step[]} steps
   * @param {Step[]} stepsBack
   */
  function travel(steps, stepsBack) {
    const step = nextAmong(steps);
    if (!step) return;
    steps.splice(steps.indexOf(step), 1);
    stepsBack.push(take(step.changes, { open: step.to }));
    for (const one of past) one.key = "";
    open(stepsBack[stepsBack.length - 1].from);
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
    lastStep: () => nextAmong(past),
    canRedo: () => Boolean(nextAmong(future)),
    /** @param {(typeof deletionListeners)[number]} listener For when another tab deletes the list that is open. */
    onDeletedElsewhere: (listener) => deletionListeners.push(listener),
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
