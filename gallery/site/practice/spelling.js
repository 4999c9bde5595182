// @ts-check
// The rules of spelling a word. Accents, spaces and signs such as & count. Case and the punctuation of a sentence do not.
"use strict";

/**
 * @param {string} text
 * @param {string} language
 */
const plainSpelling = (text, language) =>
  text
    .replace(/[ﬀ-ﬆĲĳ！-～\uff61-\uff9f]+/g, (forms) => forms.normalize("NFKC"))
    .toLocaleLowerCase(language || undefined)
    .normalize()
    .replace(/[’‘ʼ´`]/g, "'")
    .replace(/[‐‑–]/g, "-")
    .replace(/[\p{Term}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{DI}\p{ExtPict}"¿¡…ـ]/gu, "")
    .replace(/\s+/g, " ")
    .trim();

/**
 * The answer first. Each is right with or without what was given of it: its article, or its brackets.
 * @param {PracticeWord} word
 */
function spellingsOf({ word, also, entry, tiles, given }) {
  const start = tiles.findIndex((tile, place) => tile.length > 1 && !given.includes(place));
  const hasArticle = start > 1 && /^[\s'’]$/.test(tiles[start - 1][0]);
  const bare = [word, ...also].map((text) => text.replace(/\s*[([（][^)\]）]*[)\]）]/g, "").trim() || text);
  const all = [...bare, word, entry];
  const nouns = hasArticle ? all.map((text) => text.replace(/^(?:de l['’]|de la |\S+?['’](?=\S)|\S+ )/i, "")) : [];
  return [...new Set([...all, ...nouns])];
}

/**
 * @param {PracticeWord} word
 * @param {string} typed
 */
function isSpeltRight(word, typed) {
  const plain = (/** @type {string} */ text) => plainSpelling(text, word.kind.language);
  return spellingsOf(word).some((spelling) => plain(spelling) === plain(typed));
}

/** @typedef {[letter: string, differs: boolean][]} Compared */

/**
 * The letters of each, marked where the fewest changes make one into the other.
 * @param {string} typed
 * @param {string} answer
 * @param {string} language
 * @returns {[Compared, Compared]}
 */
function compared(typed, answer, language) {
  const [one, other] = [typed, answer].map((text) => [...(text.normalize().match(/\P{M}\p{M}*/gu) ?? [])]);
  const [a, b] = [one, other].map((letters) => letters.map((letter) => plainSpelling(letter, language)));
  // The fewest changes from each two places to the ends.
  const changes = [...a, ""].map((_, i) => [...b, ""].map((_, j) => a.length - i + b.length - j));
  /** @type {(i: number, j: number) => number} */
  const asPair = (i, j) => (i < a.length && j < b.length ? changes[i + 1][j + 1] + Number(a[i] !== b[j]) : Infinity);
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--)
      changes[i][j] = Math.min(asPair(i, j), changes[i + 1][j] + 1, changes[i][j + 1] + 1);
  }
  /** @type {[Compared, Compared]} */
  const [left, right] = [[], []];
  while (left.length < a.length || right.length < b.length) {
    const [i, j] = [left.length, right.length];
    const isPair = asPair(i, j) === changes[i][j];
    const isExtra = !isPair && i < a.length && changes[i + 1][j] < changes[i][j];
    const differs = !isPair || a[i] !== b[j];
    if (isPair || isExtra) left.push([one[i], differs && (a[i] !== "" || one[i] === " ")]);
    if (!isExtra) right.push([other[j], differs && (b[j] !== "" || other[j] === " ")]);
  }
  return [left, right];
}

/**
 * Against the right spelling that the try is nearest to, so that leaving out an article is not marked.
 * @param {PracticeWord} word
 * @param {string} typed
 */
function comparedToNearest(word, typed) {
  const faults = (/** @type {Compared[]} */ [one, other]) =>
    [...one, ...other].filter(([, differs]) => differs).length + Math.abs(one.length - other.length) / 2;
  const all = spellingsOf(word).map((spelling) => compared(typed, spelling, word.kind.language));
  return all.reduce((best, next) => (faults(next) < faults(best) ? next : best));
}

/**
 * The alphabet, if the list is written in it, and each other sign that the list needs.
 * @param {PracticeWord[]} words
 * @param {number} place
 */
function keysToSpellWith(words, place) {
  const { kind } = words[place];
  const signsOf = (/** @type {PracticeWord} */ word) => [...plainSpelling(spellingsOf(word)[0], kind.language)];
  const alphabet = kind.keys
    .filter((key) => !kind.look.digraphs.includes(key))
    .map((key) => plainSpelling(key, kind.language));
  const isInUse = words.some((word) => word.kind === kind && signsOf(word).some((sign) => alphabet.includes(sign)));
  const usual = isInUse ? alphabet : [];
  return withExtraKeys(usual, words, place, (word) => signsOf(word).filter((sign) => !usual.includes(sign)));
}
