// @ts-check
// What is done with several lists together.
import { allWithin, byId, element, isolated, nameOf, say } from "./dom.js";
import { onPress, tell } from "./news.js";

/** @typedef {import("./shelf.js").Things} Files By their paths. */

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 * @param {import("./downloads.js").Downloads} downloads
 */
export function mountSeveral(desk, python, { made, offer }) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("together"));
  const today = () => new Date().toLocaleDateString("sv"); // as in 2031-01-31

  async function backUp() {
    tell(say("working"), { stays: true });
    await offer(await python("save", [desk.lists()]), `${say("backup_name")}-${today()}`);
  }

  /** @param {string} name */
  const ticked = (name) => allWithin(dialog, `[name=${name}]:checked`).map(({ value }) => value);

  async function downloadTogether() {
    const [lists, kinds] = [ticked("list").map(desk.shelf.list), ticked("kind")];
    /** @type {Files} */
    const files = {};
    const [folders, unplayable] = [new Set(), /** @type {string[]} */ ([])];
    dialog.close();
    for (const [number, list] of lists.entries()) {
      tell(say("making_list", { n: number + 1, total: lists.length }), { stays: true });
      const { fileName, played } = await python("check", [list]);
      let folder = fileName;
      for (let n = 2; folders.has(folder); n++) folder = `${fileName}-${n}`;
      folders.add(folder);
      if (!played.length) unplayable.push(isolated(nameOf(list)));
      for (const what of played.length ? kinds : []) {
        for (const [path, bytes] of Object.entries(await made(list, what))) files[`${folder}/${path}`] = bytes;
      }
    }
    if (Object.keys(files).length) await offer(files, `${say("together_name")}-${today()}`);
    if (unplayable.length) tell(say("nothing_to_play", { names: unplayable.join(", ") }), { isTrouble: true });
  }

  function askWhich() {
    const items = desk.lists().map((list) => {
      const box = element("input", { type: "checkbox", name: "list", value: list.id, checked: true });
      return element("label", {}, box, element("bdi", {}, nameOf(list)));
    });
    byId("which-lists").replaceChildren(...items);
    showTicks();
    dialog.showModal();
  }

  function showTicks() {
    byId("download-together").disabled = !(ticked("list").length && ticked("kind").length);
    byId("all-lists").checked = ticked("list").length === desk.lists().length;
  }

  for (const button of allWithin(document, "[data-backup]")) onPress(button, backUp);
  onPress(byId("download-together"), downloadTogether);
  byId("several").addEventListener("click", askWhich);
  byId("all-lists").addEventListener("input", () => {
    for (const box of allWithin(dialog, "[name=list]")) box.checked = byId("all-lists").checked;
  });
  dialog.addEventListener("input", showTicks);
}
