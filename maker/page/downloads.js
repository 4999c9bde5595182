// @ts-check
// The downloads: of the open list, in any of its forms.
import { allWithin, byId, element, isolated, nameOf, say, within } from "./dom.js";
import { slideAsPng } from "./images.js";
import { onPress, Refusal, tell } from "./news.js";
import { PASSING } from "./python.js";

/**
 * @typedef {import("./lists.js").List} List
 * @typedef {import("./shelf.js").Things} Files By their paths.
 * @typedef {ReturnType<typeof mountDownloads>} Downloads
 */

const MAIL_LIMIT = 25e6; // as in gallery/build/run.py
// A deck and a page can use the fonts of the device that shows them. These cannot.
const DRAWN = ["pdf", "worksheet", "answers", "images"];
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
  /**
   * Throws where some of its letters would be left out.
   * @param {List} list
   */
  async function assureFonts(list) {
    const { undrawn } = await python("check", [list]);
    const label = undrawn === "offline" ? "font_not_fetched" : "font_lacking";
    if (undrawn) throw new Refusal(say(label, { name: isolated(nameOf(list)) }));
  }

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
    if (DRAWN.includes(what)) await assureFonts(list);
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

  for (const button of allWithin(document, "[data-download]"))
    onPress(button, () => download(button.dataset.download ?? ""));
  onPress(byId("get-slides"), () => download(within(document, "[name=deck]:checked").value));
  return { made, offer, assureFonts };
}
