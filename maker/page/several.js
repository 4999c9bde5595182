// @ts-check
// What is done with the lists that are ticked: combining, downloading and deleting.
import { allWithin, byId, isSecondTap, isolated, nameOf, page, say } from "./dom.js";
import { offerFile } from "./downloads.js";
import { MOST_ROWS, newId } from "./lists.js";
import { onPress, Refusal, tell, tellOfStep } from "./news.js";
import { combined, someAtRandom } from "./revision.js";
import { showView } from "./views.js";

const AT_RANDOM = 20;

export const today = () => new Date().toLocaleDateString("sv"); // as in 2031-01-31

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (document.getElementById(id));

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 * @param {import("./downloads.js").Downloads} downloads
 * @param {import("./sidebar.js").Ticks} ticks
 */
export function mountSeveral(desk, python, { made, offer, assureFonts }, ticks) {
  const kinds = () => allWithin(dialog("together"), "[name=kind]:checked").map(({ value }) => value);
  const revision = () => combined(ticks.lists(), /** @type {any} */ (page).settings);

  /** The ticked lists that have a word to play, and what to say of the others. */
  async function playable() {
    tell(say("working"), { stays: true });
    /** @type {{ list: import("./lists.js").List, fileName: string }[]} */
    const found = [];
    const others = [];
    for (const list of ticks.lists()) {
      const { fileName, played } = await python("check", [list]);
      if (played.length) found.push({ list, fileName });
      else others.push(isolated(nameOf(list)));
    }
    const leftOut = others.length ? say("nothing_to_play", { names: others.join(", ") }) : "";
    if (!found.length) throw new Refusal(leftOut);
    return { found, leftOut };
  }

  async function downloadTogether() {
    dialog("together").close();
    const [wanted, { found, leftOut }] = [kinds(), await playable()];
    /** @type {import("./shelf.js").Things} */
    const files = {};
    const folders = new Set();
    for (const [number, { list, fileName }] of found.entries()) {
      tell(say("making_list", { n: number + 1, total: found.length }), { stays: true });
      let folder = fileName;
      for (let n = 2; folders.has(folder); n++) folder = `${fileName}-${n}`;
      folders.add(folder);
      for (const what of wanted) {
        for (const [path, bytes] of Object.entries(await made(list, what))) files[`${folder}/${path}`] = bytes;
      }
    }
    await offer(files, `${say("together_name")}-${today()}`);
    if (leftOut) tell(leftOut, { isTrouble: true });
  }

  async function downloadWebsite() {
    const { found, leftOut } = await playable();
    const lists = found.map(({ list }) => list);
    for (const list of lists) await assureFonts(list);
    tell(say("making_website"), { stays: true });
    const { zip, looksDiffer, needsItsFont } = await python("as_website", [lists]);
    if (!zip) throw new Refusal(say("website_font", { name: isolated(nameOf(lists[needsItsFont])) }));
    const name = `${say("website_name")}-${today()}.zip`;
    const again = () => offerFile(name, zip);
    again();
    const sentences = [say("website_ready", { name: isolated(name) }), looksDiffer && say("website_look"), leftOut];
    tell(sentences.filter(Boolean).join(" "), { actions: { again }, stays: true, isTrouble: Boolean(leftOut) });
  }

  function askHowMany() {
    const { rows } = revision();
    if (!rows.length) return tell(say("nothing_to_combine"), { isTrouble: true });
    const most = Math.min(rows.filter((row) => row.isOn).length, MOST_ROWS);
    byId("revision-name").value = say("revision");
    byId("all-words-label").textContent = say("all_words", { n: rows.length });
    Object.assign(byId("all-words"), { disabled: rows.length > MOST_ROWS, checked: true });
    Object.assign(byId("some-words"), { disabled: !most, checked: rows.length > MOST_ROWS });
    Object.assign(byId("how-many"), { disabled: !most, max: most, value: Math.min(AT_RANDOM, most) });
    dialog("combining").showModal();
  }

  /** @param {Event} event */
  function combine(event) {
    event.preventDefault();
    const isAll = byId("all-words").checked;
    if (!isAll && !byId("how-many").reportValidity()) return;
    dialog("combining").close();
    if (!ticks.lists().length) return; // another tab has deleted them
    const [all, id] = [revision(), newId()];
    const inUse = all.rows.filter((row) => row.isOn);
    const rows = isAll ? all.rows.slice(0, MOST_ROWS) : someAtRandom(inUse, byId("how-many").valueAsNumber);
    const name = byId("revision-name").value.trim() || say("revision");
    ticks.clear();
    desk.change({ [id]: [{ kind: "set", values: { ...all, name, rows } }] }, { open: id });
    showView("words");
    byId("name").focus();
    tellOfStep(desk, say("combined", { name: isolated(name), n: rows.length }));
  }

  function remove() {
    const lists = ticks.lists();
    /** @type {import("./lists.js").Edit[]} */
    const edits = [{ kind: "set", values: { deletedAt: Date.now() } }];
    desk.change(Object.fromEntries(lists.map(({ id }) => [id, edits])));
    tellOfStep(desk, say("lists_deleted", { n: lists.length }));
    byId("new-list").focus(); // the button that was pressed is gone
  }

  byId("combine").addEventListener("click", askHowMany);
  byId("how-many").addEventListener("input", () => (byId("some-words").checked = true));
  dialog("combining").addEventListener("submit", combine);
  byId("several").addEventListener("click", () => dialog("together").showModal());
  dialog("together").addEventListener("input", () => (byId("download-together").disabled = !kinds().length));
  onPress(byId("download-together"), downloadTogether);
  onPress(byId("website"), downloadWebsite);
  byId("delete-ticked").addEventListener("click", (tap) => !isSecondTap(tap) && remove());
}
