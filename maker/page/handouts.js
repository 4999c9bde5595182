// @ts-check
// The previews of the worksheet and of the pupil's screen. Each is made only while it shows.
import { byId, element, say } from "./dom.js";
import { tellOfFailure } from "./news.js";
import { oneAtATime, pythonStarted } from "./python.js";

/** @typedef {import("./lists.js").List} List */

const PAUSE_MS = 250;

/**
 * As far as it fits in a link.
 * @param {List} list
 * @returns {List}
 */
const withoutFiles = (list) => ({
  ...list,
  rows: list.rows.map((row) => ({ ...row, photo: null })),
  logo: null,
  font: null,
  stages: [],
});

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 */
export function mountHandouts(desk, python) {
  /** @type {Record<string, (list: List) => Promise<HTMLElement | null>>} */
  const previews = {
    async worksheet(list) {
      const { svg, lacksCode } = await python("sheet", [list]);
      byId("no-code").hidden = !lacksCode;
      if (!svg) return null;
      const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      return element("img", { src, alt: say("sheet_preview"), onload: () => URL.revokeObjectURL(src) });
    },
    async pupils(list) {
      if (!(await python("check", [list])).played.length) return null;
      const [bytes] = Object.values(await python("make", [withoutFiles(list), "practice"]));
      // So that it takes no focus, keeps nothing and says nothing.
      const mute = { inert: true, sandbox: "allow-scripts" };
      return element("iframe", { ...mute, title: say("pupil_preview"), srcdoc: new TextDecoder().decode(bytes) });
    },
  };
  /** @type {Record<string, List | undefined>} */
  const shown = {};
  let timer = 0;

  const refresh = oneAtATime(async () => {
    if (!(await pythonStarted)) return;
    for (const [name, previewOf] of Object.entries(previews)) {
      const list = desk.list();
      if (byId(`${name}-panel`).hidden || shown[name] === list) continue;
      const preview = await previewOf(list);
      if (list.id !== desk.list().id) continue;
      shown[name] = list;
      byId(`${name}-preview`).replaceChildren(preview ?? "");
    }
  });

  byId("outputs").addEventListener("output", () => refresh().catch(tellOfFailure));
  desk.watch(() => {
    for (const name of Object.keys(previews))
      if (shown[name]?.id !== desk.list().id && delete shown[name]) byId(`${name}-preview`).replaceChildren();
    clearTimeout(timer);
    timer = setTimeout(() => refresh().catch(tellOfFailure), PAUSE_MS);
  });
}
