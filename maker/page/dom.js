// @ts-check
// The page's elements, its texts, and what Python wrote into it.

// Most of what is looked up is a control, so these give that type.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {(parent: ParentNode, selector: string) => HTMLInputElement} */
export const within = (parent, selector) => /** @type {HTMLInputElement} */ (parent.querySelector(selector));

/** @type {(parent: ParentNode, selector: string) => HTMLInputElement[]} */
export const allWithin = (parent, selector) =>
  /** @type {HTMLInputElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {string} id */
export function fromTemplate(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  return /** @type {HTMLElement} */ (document.importNode(content.children[0], true));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Setting a field to what it holds would move its caret.
 * @param {{ value: string }} field
 * @param {string} value
 */
export function showValue(field, value) {
  if (field.value !== value) field.value = value;
}

/**
 * @type {{ locale: string, labels: object, names: Record<string, string>, starts: Record<string, string>,
 *   locales: string[], example: string, pyodide: string, runtimeBytes: number }}
 */
export const page = JSON.parse(byId("maker-data").textContent ?? "");

export const say = createLabels(page);

/**
 * A Hebrew or Arabic name leaves the sentence around it in order.
 * @param {string} text
 */
export const isolated = (text) => `\u2068${text}\u2069`;

/** @param {import("./lists.js").List} list */
export function nameOf({ name, rows }) {
  const firstWords = rows.slice(0, 3).flatMap(({ word }) => word.trim() || []);
  return name.trim() || firstWords.join(", ") || say("new_list");
}

/** @typedef {{ code: string, severity: string, text: string, at: string, isRepeat: boolean }} Advice */

/** @param {Pick<Advice, "severity" | "text"> & Partial<Advice>} advice */
export function adviceItem({ severity, text, isRepeat }) {
  const item = element("li", { className: isRepeat ? "is-repeat" : "" }, text);
  item.dataset.severity = severity;
  return item;
}

/**
 * Asks for files, and also takes the same ones twice.
 * @param {string} id A file input.
 * @param {(files: File[]) => void} onChosen
 */
export function onFiles(id, onChosen) {
  const input = byId(id);
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) onChosen(files);
  });
}

/** @type {MouseEvent[]} The one before this one, and this one. */
let taps = [];
document.addEventListener("click", (tap) => tap.detail && (taps = [...taps.slice(-1), tap]), { capture: true });

/**
 * By time and place, since browsers count the taps of a finger differently.
 * @param {MouseEvent} tap
 */
export function isSecondTap(tap) {
  const [before, last] = taps;
  return last === tap && tap.timeStamp - before.timeStamp < 450 && Math.hypot(tap.x - before.x, tap.y - before.y) < 12;
}
