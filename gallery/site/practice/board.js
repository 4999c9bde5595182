// @ts-check
// The practice board: the picture, the hint and the tiles, as text that reflows. What is hidden is not in the page.
"use strict";

/** @param {string} id */
const practicePart = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} textContent */
const markedText = (textContent) => Object.assign(document.createElement("mark"), { textContent });

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/**
 * @param {HTMLElement} row
 * @param {PracticeWord} word
 * @param {(place: number) => [text: string, state: string]} tileAt
 */
function showTiles(row, word, tileAt) {
  const toFind = placesToFind(word);
  /** @type {number[][]} A line breaks between these, where it can. */
  const chunks = [[]];
  word.tiles.forEach(([text], place) => (text === " " ? chunks.push([]) : chunks[chunks.length - 1].push(place)));
  /** @type {(className: string, textContent?: string) => HTMLElement} */
  const span = (className, textContent = "") =>
    Object.assign(document.createElement("span"), { className, textContent });

  const parts = chunks.map((places) => {
    const text = places.map((place) => word.tiles[place][0]).join("");
    const chunk = Object.assign(span("chunk"), { dir: RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr" });
    if (!places.some((place) => toFind.includes(place))) chunk.append(span("given", text));
    else {
      for (const place of places) {
        const [shown, state] = word.tiles[place].length > 1 ? tileAt(place) : [word.tiles[place][0], ""];
        chunk.append(span(state ? `tile is-${state}` : "given", shown));
      }
    }
    return chunk;
  });
  row.dir = word.backwards ? "rtl" : "ltr";
  row.style.setProperty("--longest", String(Math.max(...chunks.map((places) => places.length))));
  row.style.setProperty("--length", String(word.tiles.length));
  row.replaceChildren(...parts);
}

/**
 * @param {PracticeKind} kind
 * @param {number} errors
 * @param {Record<string, string>} art Markup that Python drew, and photos, by their keys. Never a link's own text.
 */
function showStage(kind, errors, art) {
  const picture = practicePart("picture");
  if (picture.dataset.name !== kind.picture) picture.innerHTML = art[kind.picture] ?? "";
  picture.dataset.name = kind.picture;
  const stage = Math.floor((10 * errors) / kind.lives);
  for (const layer of picture.querySelectorAll("g")) {
    const [first, last] = (layer.dataset.stages ?? "0 10").split(" ").map(Number);
    layer.style.display = first <= stage && stage <= last ? "" : "none";
  }
}

/**
 * @param {PracticeWord} word
 * @param {Record<string, string>} art
 */
function showClue({ photo }, art) {
  const clue = /** @type {HTMLImageElement} */ (practicePart("clue"));
  practicePart("turn").classList.toggle("has-clue", Boolean(art[photo]));
  clue.hidden = !art[photo];
  if (art[photo] && clue.dataset.name !== photo) clue.src = art[photo];
  clue.dataset.name = photo;
}

/** @param {PracticeWord} word */
function showSentence({ sentence }) {
  practicePart("hint").replaceChildren(...sentence.map((piece, place) => (place % 2 ? markedText(piece) : piece)));
}

/**
 * @param {PracticeKind} kind
 * @param {number} errors
 * @param {Say} say
 */
function showLives({ lives }, errors, say) {
  const hearts = Array.from({ length: lives }, (_, life) =>
    Object.assign(document.createElement("i"), { className: life < lives - errors ? "" : "is-lost" }),
  );
  practicePart("lives").replaceChildren(...hearts);
  practicePart("lives").setAttribute("aria-label", say("lives_left", { n: lives - errors }));
}

/** On a small screen the pictures shrink, and then the keys, until the word is in view above those. */
function fitToScreen() {
  const [turn, scene] = [practicePart("turn"), practicePart("scene")];
  turn.removeAttribute("style");
  /** @type {(name: string, from: number, to: number, step: number) => void} */
  const shrink = (name, from, to, step) => {
    for (let size = from; size >= to && scene.scrollHeight > scene.clientHeight + 1; size -= step)
      turn.style.setProperty(name, `${size}px`);
  };
  shrink("--largest-picture", 200, 88, 8);
  shrink("--largest-key", 60, 30, 1);
  shrink("--largest-picture", 80, 48, 8);
}
