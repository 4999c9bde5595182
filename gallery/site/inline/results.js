// @ts-check
// The words that were played, hardest first: as a list on the page, and as a file for a spreadsheet.
"use strict";

/**
 * @typedef {object} WordResult
 * @property {string} word
 * @property {string} hint
 * @property {boolean} solved
 * @property {number} errors
 * @property {string[]} wrong The wrong letters, or the wrong tries.
 * @property {string[]} [typed] Each try, where the word was spelt.
 * @property {boolean} [isSecret] Its answer was never shown, so the page must not show it either.
 *
 * @typedef {(key: string, values?: Record<string, string | number>) => string} Say
 */

/**
 * @template {{ solved: boolean, errors: number }} Result
 * @param {Result[]} results
 */
const hardestFirst = (results) =>
  [...results].sort((a, b) => Number(a.solved) - Number(b.solved) || b.errors - a.errors);

/**
 * @param {WordResult[]} results
 * @param {Say} say
 * @param {string} locale The device's. Where a comma is the decimal sign, Excel expects semicolons.
 */
function resultsCsv(results, say, locale) {
  const separator = (1.5).toLocaleString(locale).includes(",") ? ";" : ",";
  // A spreadsheet takes what starts with these for a formula, also after a separator that it did not expect.
  const asText = (/** @type {string} */ text) => text.replace(/(^|[,;\t\r\n])([\s"]*)(?=[=+\-@＝＋－＠])/g, "$1$2'");
  const cell = (/** @type {string | number} */ value) =>
    typeof value === "number" ? value : `"${asText(value).replace(/"/g, '""')}"`;
  const last = results[0]?.typed ? "result_typed" : "wrong_letters";
  const head = ["result_word", "result_hint", "result_outcome", "result_errors", last].map((key) => say(key));
  const rows = hardestFirst(results).map(({ word, hint, solved, errors, wrong, typed }) => [
    word,
    hint,
    say(solved ? "solved" : "missed"),
    errors,
    typed?.join(" / ") ?? wrong.join(" "),
  ]);
  // Without the mark at its start, Excel does not read a file as UTF-8.
  return `\ufeff${[head, ...rows].map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`;
}

/**
 * @param {string} name Without a suffix.
 * @param {WordResult[]} results
 * @param {Say} say
 */
function saveResults(name, results, say) {
  saveBlob(`${name}-results.csv`, new Blob([resultsCsv(results, say, navigator.language)], { type: "text/csv" }));
}

/**
 * @param {Element} list
 * @param {WordResult[]} results
 * @param {Say} say
 */
function showResults(list, results, say) {
  /** @type {(tag: string, className: string, textContent: string) => HTMLElement} */
  const part = (tag, className, textContent) => Object.assign(document.createElement(tag), { className, textContent });
  const items = hardestFirst(results).map(({ word, hint, solved, errors, wrong, typed, isSecret }) => {
    const [item, badge] = [part("li", "", ""), part("span", "badge", say(solved ? "solved" : "missed"))];
    const faults = part("span", "faults", errors ? say("errors", { n: errors }) : "");
    badge.dataset.status = solved ? "won" : "lost";
    if (wrong.length) faults.append(" · ", part("bdi", "wrong", wrong.join(typed ? " / " : " ")));
    item.append(part("bdi", "word", isSecret ? "?" : word), badge, part("bdi", "hint", hint), faults);
    return item;
  });
  list.replaceChildren(...items);
}
