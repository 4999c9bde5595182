// @ts-check
// The one line that tells what has just happened, with what can be done about it.
import { byId, element, isSecondTap, say } from "./dom.js";

/** @typedef {Record<string, () => unknown>} Actions By the keys of their labels. */

const SECONDS = 15;
let timer = 0;

/**
 * @param {string} text
 * @param {{ actions?: Actions, isTrouble?: boolean, stays?: boolean }} how
 */
export function tell(text, { actions = {}, isTrouble = false, stays = false } = {}) {
  const buttons = Object.entries(actions).map(([label, onclick]) =>
    element("button", { type: "button", onclick }, say(label)),
  );
  byId("news-text").textContent = text;
  byId("news-actions").replaceChildren(...buttons);
  byId("news").dataset.kind = text ? (isTrouble ? "trouble" : "news") : "";
  clearTimeout(timer);
  if (text && !isTrouble && !stays)
    timer = setTimeout(() => byId("news").matches(":hover, :focus-within") || tell(""), 1000 * SECONDS);
}

/**
 * It goes at the next change, which an Undo would then take back instead.
 * @param {import("./desk.js").Desk} desk
 * @param {string} text
 * @param {Actions} actions
 */
export function tellOfStep(desk, text, actions = {}) {
  tell(text, { actions: { ...actions, undo: desk.undo } });
  toldStep = desk.lastStep();
}

/** @type {unknown} */
let toldStep = null;

/** @param {import("./desk.js").Desk} desk */
export function mountNews(desk) {
  byId("news-close").addEventListener("click", () => tell(""));
  desk.watch(() => {
    if (!toldStep || toldStep === desk.lastStep()) return;
    toldStep = null;
    tell("");
  });
}

/**
 * A second press is dropped while the work of the first goes on.
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} work
 */
export function onPress(button, work) {
  button.addEventListener("click", async (tap) => {
    if (isSecondTap(tap) || button.getAttribute("aria-busy") === "true") return;
    button.setAttribute("aria-busy", "true");
    await work().catch(tellOfFailure);
    button.setAttribute("aria-busy", "false");
  });
}

/** Its message is for the teacher. */
export class Refusal extends Error {}

/** @param {unknown} error */
export function tellOfFailure(error) {
  if (error instanceof Refusal) return tell(error.message, { isTrouble: true });
  const hasNotStarted = document.documentElement.dataset.failure;
  tell(say(hasNotStarted ? "needs_runtime" : "making_failed"), { isTrouble: true });
  if (!hasNotStarted) console.error(error);
}
