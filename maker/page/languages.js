// @ts-check
// Languages by their names, which the browser knows.
import { allWithin, byId, page } from "./dom.js";

/**
 * @param {string} code
 * @param {string} locale
 */
export function languageName(code, locale = page.locale) {
  try {
    const name = new Intl.DisplayNames([locale], { type: "language" }).of(code) ?? code;
    return name[0].toUpperCase() + name.slice(1);
  } catch {
    return code; // the browser is too old, or this is no code
  }
}

export function nameTheLanguages() {
  for (const menu of allWithin(document, "[name=language], [name=hint_language], [name=locale]")) {
    const options = [...menu.querySelectorAll("option")].filter(({ value }) => value);
    for (const option of options) option.text = languageName(option.value);
    menu.append(...options.sort((a, b) => a.text.localeCompare(b.text, page.locale)));
  }
}

/**
 * @param {string} header Such as "French", "Frans" or "français".
 * @returns {string} Its code, or nothing.
 */
export function languageOf(header) {
  const codes = allWithin(byId("language"), "option").flatMap(({ value }) => value || []);
  const isNamed = (/** @type {string} */ code) =>
    [code, ...page.locales].some(
      (locale) => !languageName(code, locale).localeCompare(header.trim(), "en", { sensitivity: "base" }),
    );
  return (header && codes.find(isNamed)) || "";
}
