// @ts-check
// What the searches of the home page and of a collection share.
"use strict";
/* exported indexLoader, plainText, sayCount */

/**
 * The index loads on first use, so that a large site opens as quickly as a small one.
 * @template Prepared
 * @param {string} source
 * @param {(index: any) => Prepared} prepare
 * @returns {() => Promise<Prepared | null>} Null if it did not load. The next call tries again.
 */
function indexLoader(source, prepare) {
  /** @type {Promise<Prepared | null> | null} */
  let loading = null;
  return () =>
    (loading ??= new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src: source, onload, onerror }));
    })
      .then(() => prepare(Reflect.get(window, "gallerySearch")))
      .catch(() => (loading = null)));
}

/**
 * As in language/plain.py, which also made the index's table.
 * @param {string} text
 */
function plainText(text) {
  const table = Reflect.get(window, "gallerySearch")?.plain ?? {};
  const capitals = text.replace(/´/g, "'").toLowerCase().toUpperCase().normalize("NFKC");
  return [...capitals].map((capital) => table[capital] ?? capital).join("");
}

/**
 * @param {HTMLElement} element Its `data-label` has the label's forms, and `data-total` any total.
 * @param {number} n
 */
function sayCount(element, n) {
  const forms = [JSON.parse(element.dataset.label ?? "")].flat();
  const isOne = new Intl.PluralRules(document.documentElement.lang).select(n) === "one";
  element.textContent = forms[isOne ? 0 : forms.length - 1].replace("{n}", n).replace("{total}", element.dataset.total);
}
