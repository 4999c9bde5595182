// @ts-check
// The home page's search. It keeps the cards of the collections that match, and shows nothing
// from the index, so a search never puts one list's hint beside another's answer.
"use strict";

(() => {
  const form = /** @type {HTMLFormElement} */ (document.getElementById("search"));
  const box = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const found = /** @type {HTMLElement} */ (document.getElementById("found"));
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const [cards, groups, extras] = [".card", ".group", ".unsearched"].map(all);

  /** @type {() => Promise<Record<string, string[]> | null>} A collection's title, then a line for each game. */
  const collections = indexLoader(form.dataset.source ?? "", (index) => index.collections);

  /**
   * @param {string[]} lines
   * @param {string[]} terms
   */
  function matches([title = "", ...games], terms) {
    const rest = terms.filter((term) => !title.includes(term));
    return rest.length === 0 || games.some((game) => rest.every((term) => game.includes(term)));
  }

  // In the history and not in the address, where a word would show.
  function remember() {
    try {
      history.replaceState({ query: box.value, top: scrollY }, "");
    } catch {
      // Safari allows only so many in a row. Following a card tries again.
    }
  }

  async function search() {
    const index = await collections();
    const terms = plainText(box.value).split(/\s+/).filter(Boolean);
    const searched = terms.length > 0 ? index : null;
    for (const card of cards) card.hidden = searched ? !matches(searched[card.dataset.folder ?? ""] ?? [], terms) : false;
    for (const group of groups) group.hidden = !group.querySelector(".card:not([hidden])");
    for (const extra of extras) extra.hidden = Boolean(searched);
    if (searched) sayCount(found, cards.filter((card) => !card.hidden).length);
    else found.textContent = terms.length > 0 ? (found.dataset.failed ?? "") : "";
    remember();
  }

  form.addEventListener("input", search);
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const group of groups) group.addEventListener("click", remember);
  if (history.state?.query) {
    const { query, top } = history.state;
    box.value = query;
    search().then(() => scrollTo(0, top));
  }
})();
