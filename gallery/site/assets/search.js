// Search and filter a whole collection, whichever of its pages is open.
"use strict";

(() => {
  const ids = ["search", "cards", "found", "more", "pages", "part"];
  const [form, list, found, more, pageLinks, part] = ids.map((id) => document.getElementById(id));
  const ownCards = [...list.children];
  const pageSize = Number(form.dataset.pageSize);
  let matches = [];

  function make(tag, properties, children = []) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  const allCards = indexLoader(form.dataset.source, ({ cards }) =>
    cards.map((card) => ({ ...card, text: plainText(`${card.heading} ${card.hint} ${card.word}`) })),
  );

  function coverOf({ words, across, dir }) {
    const wordOf = (tiles) => make("span", {}, tiles.map((textContent) => make("span", { textContent })));
    const cover = make("div", { className: "cover", dir }, words.map(wordOf));
    cover.style.setProperty("--across", across);
    cover.setAttribute("aria-hidden", "true");
    return cover;
  }

  function cardOf(card) {
    const item = ownCards[0].cloneNode(true);
    item.classList.toggle("has-prose", card.hasProse);
    item.firstElementChild.replaceWith(card.image ? make("img", { alt: "", ...card.image }) : coverOf(card.cover));
    item.querySelector(".clue")?.remove();
    if (card.clue) item.firstElementChild.after(make("img", { className: "clue", ...card.clue }));
    Object.assign(item.querySelector("a"), { href: card.href, textContent: card.heading });
    item.querySelector(".hint").textContent = card.hint;
    item.querySelector(".detail").textContent = card.detail;
    item.querySelector(".badge").textContent = card.badge;
    item.querySelector(".badge").dataset.status = card.status;
    return item;
  }

  const asked = () => ({ query: form.elements.query.value, status: new FormData(form).get("status") ?? "" });

  // In the history and not in the address, where a word would show.
  function remember() {
    try {
      history.replaceState({ ...asked(), count: list.children.length, top: scrollY }, "");
    } catch {
      // Safari allows only so many in a row. Following a card tries again.
    }
  }

  function showUpTo(count) {
    list.append(...matches.slice(list.children.length, count).map(cardOf));
    more.hidden = list.children.length >= matches.length;
    part.hidden = list.children.length === Number(part.dataset.total);
    sayCount(part, list.children.length);
    remember();
  }

  async function search(count = pageSize) {
    const cards = await allCards();
    const { query, status } = asked();
    const terms = plainText(query).split(/\s+/).filter(Boolean);
    const isAsked = terms.length > 0 || Boolean(status);
    const searching = isAsked && Boolean(cards);
    const fits = (card) => (!status || card.status === status) && terms.every((term) => card.text.includes(term));
    matches = searching ? cards.filter(fits) : [];
    list.replaceChildren(...(searching ? [] : ownCards));
    showUpTo(Math.max(count, pageSize));
    if (searching) sayCount(found, matches.length);
    else found.textContent = isAsked ? found.dataset.failed : "";
    if (pageLinks) pageLinks.hidden = searching;
  }

  async function resume({ query, status, count, top }) {
    form.elements.query.value = query;
    if (form.elements.status) form.elements.status.value = status;
    await search(count);
    scrollTo({ top, behavior: "instant" });
  }

  form.addEventListener("input", () => search());
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", () => showUpTo(list.children.length + pageSize));
  list.addEventListener("click", remember);
  if (history.state?.query || history.state?.status) resume(history.state);
})();
