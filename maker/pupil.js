// @ts-check
// Starts the practice that a link holds. `bridge/pupil_link.py` packs it.
"use strict";

(async () => {
  const { labels, pictures, longestFragment, largestUnpacked, darkStyle } = JSON.parse(
    practicePart("practice-data").textContent ?? "",
  );
  // Without what may have stuck to it, such as the full stop of a sentence.
  const [fragment] = location.hash.slice(1).split(/[^\w-]/);
  const known = (/** @type {string} */ locale) => (Object.keys(labels).includes(locale) ? locale : "en");

  function unpacked() {
    if (fragment[0] !== "1" || fragment.length > longestFragment) throw new RangeError("no link of ours");
    const bytes = Uint8Array.from(atob(fragment.slice(1).replace(/-/g, "+").replace(/_/g, "/")), (one) =>
      one.charCodeAt(0),
    );
    // What does not fit is dropped, and then it is no JSON.
    const text = /** @type {any} */ (window).fflate.inflateSync(bytes, { out: new Uint8Array(largestUnpacked) });
    return JSON.parse(new TextDecoder().decode(text));
  }

  /** @param {any} packed */
  function showLook({ dark, colours }) {
    const own = packedTexts(colours, 6).filter((colour) => /^#[0-9A-Fa-f]{6}$/.test(colour));
    /** @type {(from: number) => string} */
    const accents = (from) =>
      `:root { --accent: ${own[from]}; --accent-fill: ${own[from + 1]}; --on-accent: ${own[from + 2]}; }`;
    const night = dark ? "screen" : "screen and (prefers-color-scheme: dark)";
    const rules = [dark ? darkStyle : "", own.length === 6 ? `${accents(0)} @media ${night} { ${accents(3)} }` : ""];
    document.head.append(Object.assign(document.createElement("style"), { textContent: rules.join("\n") }));
  }

  /** @param {string} name */
  async function picture(name) {
    const response = await fetch(`practice/${name}.svg`).catch(() => Response.error());
    return [name, response.ok ? await response.text() : ""];
  }

  // Opening a link in this tab loads nothing, even if it is the same link and the next pupil.
  window.addEventListener("popstate", () => {
    createMemory(fragment).keep(null);
    location.reload();
  });
  try {
    const packed = unpacked();
    const [locale, named] = [known(packed.locale), unpackedWords(packed).map((word) => word.kind.picture)];
    showLook(packed);
    const drawn = await Promise.all(pictures.filter((/** @type {string} */ name) => named.includes(name)).map(picture));
    const art = Object.assign(Object.create(null), Object.fromEntries(drawn));
    startPractice({ packed, locale, labels: labels[locale], art, version: fragment, name: "practice" });
  } catch {
    document.documentElement.lang = known(navigator.language.slice(0, 2));
    practicePart("trouble").textContent = labels[document.documentElement.lang].bad_link;
  }
})();
