// @ts-check
// The downloads: of the open list, of several lists together, and the lists themselves.
import { allWithin, byId, element, isolated, nameOf, say } from "./dom.js";
import { slideAsPng } from "./images.js";
import { onPress, tell } from "./news.js";
import { PASSING } from "./python.js";

/**
 * @typedef {import("./lists.js").List} List
 * @typedef {import("./shelf.js").Things} Files By their paths.
 */

const MAIL_LIMIT = 25e6; // as in gallery/build/run.py
let lastAddress = "";

/**
 * A browser that blocks a download does not say so, and so this claims none.
 * @param {string} name
 * @param {BlobPart} content
 */
export function offerFile(name, content) {
  const earlier = lastAddress;
  setTimeout(() => URL.revokeObjectURL(earlier), 60_000);
  const blob = new Blob([content], { type: "application/octet-stream" });
  const href = (lastAddress = URL.createObjectURL(blob));
  const save = () => element("a", { href, download: name }).click();
  save();
  const sentences = [say(window.top === window ? "file_ready" : "file_ready_in_frame", { name: isolated(name) })];
  if (blob.size > MAIL_LIMIT) sentences.push(say("too_large_to_mail", { n: Math.ceil(blob.size / 1e6) }));
  tell(sentences.join(" "), { actions: { again: save } });
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 */
export function mountDownloads(desk, python) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("together"));

  /** @param {Files} svgs */
  async function withPngs(svgs) {
    /** @type {Files} */
    const files = {};
    for (const [number, [path, svg]] of Object.entries(svgs).entries()) {
      tell(say("drawing", { n: number + 1, total: Object.keys(svgs).length }), { stays: true });
      files[path.replace("/", "-").replace(/svg$/, "png")] = new Uint8Array(
        await (await slideAsPng(svg)).arrayBuffer(),
      );
      files[`svg/${path}`] = svg;
    }
    return files;
  }

  /**
   * @param {List} list
   * @param {string} what
   * @returns {Promise<Files>}
   */
  async function made(list, what) {
    const files = await python("make", [list, what]);
    return what === "images" ? withPngs(files) : files;
  }

  /**
   * One file goes as it is.
   * @param {Files} files
   * @param {string} zipName
   */
  async function offer(files, zipName) {
    const paths = Object.keys(files);
    if (paths.length === 1) return offerFile(paths[0].replace(/.*\//, ""), files[paths[0]]);
    const names = Object.fromEntries(paths.map((path) => [path, PASSING + path]));
    const things = Object.fromEntries(paths.map((path) => [names[path], files[path]]));
    offerFile(`${zipName}.zip`, await python("zipped", [names], things));
  }

  /** @param {string} what */
  async function download(what) {
    const list = desk.list();
    tell(say("working"), { stays: true });
    const { fileName } = await python("check", [list]);
    const files = what === "transcript" ? await python("save", [[list]]) : await made(list, what);
    await offer(files, what === "transcript" ? fileName : `${fileName}-${what}`);
  }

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

  for (const button of allWithin(document, "[data-download]"))
    onPress(button, () => download(button.dataset.download ?? ""));
  for (const button of allWithin(document, "[data-backup]")) onPress(button, backUp);
  onPress(byId("download-together"), downloadTogether);
  byId("several").addEventListener("click", askWhich);
  byId("all-lists").addEventListener("input", () => {
    for (const box of allWithin(dialog, "[name=list]")) box.checked = byId("all-lists").checked;
  });
  dialog.addEventListener("input", showTicks);
}
