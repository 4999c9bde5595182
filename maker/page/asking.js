// @ts-check
// The questions that come before a paste or a drop whose meaning is not clear.
import { byId, element, isolated, say } from "./dom.js";
import { isEmpty } from "./lists.js";

/**
 * @param {string} id A dialog with a form.
 * @returns {Promise<string>} The value of the button that was pressed. Cancel and Escape have none.
 */
function answerTo(id) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById(id));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/**
 * @param {import("./lists.js").List} list
 * @param {string} fileName
 * @returns {Promise<string | null>} The id of a row, which may be none of the list's.
 */
export async function askWhichWord({ rows }, fileName) {
  const menu = byId("picture-row");
  const choices = [
    ["", say("choose_word")],
    ...rows.flatMap((row) => (isEmpty(row) ? [] : [[row.id, row.word.trim() || row.hint.trim() || "…"]])),
    ["new", say("new_row")],
  ];
  menu.replaceChildren(...choices.map(([value, text]) => element("option", { value }, text)));
  menu.onchange = () => (byId("place-picture").disabled = !menu.value);
  byId("place-picture").disabled = true;
  byId("which-word-title").textContent = say("which_word", { name: isolated(fileName) });
  return (await answerTo("which-word")) ? menu.value : null;
}

/**
 * @param {number} lines
 * @param {number} replaced How many hints a column would overwrite.
 * @returns {Promise<string>} "cell", "column" or nothing.
 */
export function askWhichHints(lines, replaced) {
  byId("which-hints-text").textContent = [
    say("lines_pasted", { n: lines }),
    replaced ? say("hints_replaced", { n: replaced }) : "",
  ].join(" ");
  return answerTo("which-hints");
}
