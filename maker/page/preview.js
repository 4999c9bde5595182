// @ts-check
// The slide of the word that the teacher points at, step by step, and what Python says of the list.
import { allWithin, byId, say } from "./dom.js";
import { offerFile } from "./downloads.js";
import { slideAsPng } from "./images.js";
import { isEmpty } from "./lists.js";
import { onPress, tell, tellOfFailure } from "./news.js";
import { oneAtATime, pythonStarted } from "./python.js";
import { rowIdAt } from "./table.js";

/**
 * @typedef {{ row: string, frame: number, frames: number, svg: string }} Slide
 * @typedef {{ played: string[], answers: Record<string, string>, fileName: string, advice: import("./dom.js").Advice[] }} Checked
 */

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 * @param {{ onSlide: (row: string) => void, onChecked: (found: Omit<Checked, "fileName">) => void }} listeners
 */
export function mountPreview(desk, python, { onSlide, onChecked }) {
  const picture = /** @type {HTMLImageElement} */ (document.getElementById("preview"));
  let pointed = "";
  /** @type {number | null} */
  let frame = null;
  /** @type {Slide | undefined} */
  let slide;
  /** @type {import("./lists.js").List | undefined} */
  let checked;
  let listId = "";

  /** @param {Slide | undefined} next */
  function showSlide(next) {
    if (next && next.svg !== slide?.svg) {
      URL.revokeObjectURL(picture.src);
      picture.src = URL.createObjectURL(new Blob([next.svg], { type: "image/svg+xml" }));
    }
    slide = next;
    picture.hidden = !slide;
    byId("no-preview").hidden = Boolean(slide);
    byId("stepper").disabled = !slide;
    Object.assign(byId("frame"), { max: (slide?.frames ?? 1) - 1 }).valueAsNumber = frame ?? slide?.frame ?? 0;
    byId("frame-number").textContent = slide ? `${slide.frame + 1} / ${slide.frames}` : "";
    onSlide(slide?.row ?? "");
  }

  /** @param {Omit<Checked, "fileName">} found */
  function showChecked({ played, answers, advice }) {
    const total = desk.list().rows.filter((row) => !isEmpty(row)).length;
    byId("count").textContent = total ? say("count", { n: played.length, total }) : "";
    for (const part of allWithin(document, ".needs-words")) part.disabled = !played.length;
    onChecked({ played, answers, advice });
  }

  const refresh = oneAtATime(async () => {
    if (!(await pythonStarted)) return;
    const list = desk.list();
    const next = await python("preview", [list, pointed, frame]);
    if (list.id === listId) showSlide(next);
    if (list === checked) return;
    const found = await python("check", [list]);
    checked = list;
    if (list.id === listId) showChecked(found);
  });

  /** @param {number | null} number */
  function stepTo(number) {
    frame = number === null ? null : Math.max(0, Math.min(number, (slide?.frames ?? 1) - 1));
    refresh().catch(tellOfFailure);
  }

  async function copySlide() {
    const png = slideAsPng(slide?.svg ?? "");
    try {
      // Safari allows this only at once, so it gets the promise.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
      tell(say("slide_copied"));
    } catch {
      offerFile("slide.png", await png);
    }
  }

  for (const name of ["focusin", "click"]) {
    byId("rows").addEventListener(name, ({ target }) => {
      const id = rowIdAt(target);
      if (!id || id === pointed) return;
      pointed = id;
      stepTo(null);
    });
  }
  byId("frame").addEventListener("input", () => stepTo(byId("frame").valueAsNumber));
  byId("frame-back").addEventListener("click", () => stepTo((frame ?? slide?.frame ?? 0) - 1));
  byId("frame-forward").addEventListener("click", () => stepTo((frame ?? slide?.frame ?? 0) + 1));
  onPress(byId("copy-slide"), copySlide);
  // A font that could not be fetched may be there now.
  window.addEventListener("online", () => {
    checked = undefined;
    stepTo(frame);
  });

  desk.watch(() => {
    if (desk.list().id !== listId) {
      [listId, pointed, frame, checked] = [desk.list().id, "", null, undefined];
      showSlide(undefined);
      showChecked({ played: [], answers: {}, advice: [] });
      byId("count").textContent = "";
    }
    refresh().catch(tellOfFailure);
  });
}
