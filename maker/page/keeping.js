// @ts-check
// How safe the lists are in this browser, and what makes them safer: a backup, and installing the maker.
import { allWithin, byId, say } from "./dom.js";
import { isEmpty } from "./lists.js";
import { onPress, tell } from "./news.js";
import { today } from "./several.js";

/** @typedef {import("./lists.js").List} List */

const root = document.documentElement;
const NOTE = "backed up";
const PAUSE_MS = 60_000;
let hasAskedToKeep = false;

/** @param {import("./shelf.js").Keeping} state */
export async function showKeeping(state) {
  // It stays failed while the next try is under way.
  if (state !== "keeping" || root.dataset.keeping !== "failed") root.dataset.keeping = state;
  // Firefox asks the teacher, so this waits until there is something to keep.
  const asks = state === "keeping" && !hasAskedToKeep;
  if (!asks && root.dataset.lasting) return;
  hasAskedToKeep ||= asks;
  root.dataset.lasting ??= "no";
  const isLasting = await (asks ? navigator.storage?.persist?.() : navigator.storage?.persisted?.())?.catch(
    () => false,
  );
  if (isLasting) root.dataset.lasting = "yes";
}

/** @type {WeakMap<List, number>} A keystroke changes one list of many. */
const digests = new WeakMap();

/** @param {List} list */
function digestOf(list) {
  if (!digests.has(list)) {
    let digest = 0;
    for (const sign of JSON.stringify(list)) digest = (Math.imul(digest, 65599) + (sign.codePointAt(0) ?? 0)) | 0;
    digests.set(list, digest);
  }
  return digests.get(list);
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 * @param {import("./downloads.js").Downloads} downloads
 */
export function mountBackups(desk, python, { offer }) {
  /** @type {Set<unknown> | null} The digests of the lists in the last backup, once they are known. */
  let backedUp = null;
  let [timer, hasReminded] = [0, false];

  async function backUp() {
    tell(say("working"), { stays: true });
    const lists = desk.lists();
    await offer(await python("save", [lists]), `${say("backup_name")}-${today()}`);
    backedUp = new Set(lists.map(digestOf));
    desk.shelf.edit({}, {}, { [NOTE]: [...backedUp] });
    showUnsaved();
  }

  /** Once in a visit, at a pause, and never over something else. */
  function remind() {
    if (root.dataset.lasting === "yes") return;
    if (document.hidden || byId("news").dataset.kind || document.querySelector("dialog[open], .playing"))
      return showUnsaved();
    hasReminded = true;
    tell(say("unsaved"), { actions: { back_up: () => byId("backup").click() }, stays: true });
  }

  function showUnsaved() {
    const isUnsaved = desk.lists().some((list) => backedUp?.has(digestOf(list)) === false && !list.rows.every(isEmpty));
    root.classList.toggle("has-unsaved", isUnsaved);
    byId("backup").disabled = !desk.lists().length;
    clearTimeout(timer);
    if (isUnsaved && !hasReminded) timer = setTimeout(remind, PAUSE_MS);
  }

  async function recall() {
    backedUp = new Set(await desk.shelf.note(NOTE).catch(() => backedUp));
    showUnsaved();
  }

  for (const button of allWithin(document, "[data-backup]")) onPress(button, backUp);
  byId("restore").addEventListener("click", () => byId("list-files").click());
  document.addEventListener("visibilitychange", recall); // another tab may have made a backup
  desk.watch(showUnsaved);
  recall();
}

/** Some browsers let a page offer it. For the others, the page says where their own command is. */
export function mountInstalling() {
  window.addEventListener("beforeinstallprompt", (/** @type {any} */ offered) => {
    byId("install").hidden = false;
    byId("install").onclick = () => {
      byId("install").hidden = true; // an offer can be taken only once
      byId("installing").querySelector("summary")?.focus();
      offered.prompt();
    };
  });
}
