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
 * The letters of each, marked where they are not in the longest run that both have.
 * @param {string} typed
 * @param {string} answer
 * @param {string} language
 * @returns {[Compared, Compared]}
 */
function compared(typed, answer, language) {
  const [one, other] = [typed, answer].map((text) => [...(text.normalize().match(/\P{M}\p{M}*/gu) ?? [])]);
  const [a, b] = [one, other].map((letters) => letters.map((letter) => plainSpelling(letter, language)));
  const shared = [...a, ""].map(() => Array(b.length + 1).fill(0));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--)
      shared[i][j] = a[i] === b[j] ? shared[i + 1][j + 1] + 1 : Math.max(shared[i + 1][j], shared[i][j + 1]);
  }
  /** @type {[Compared, Compared]} */
  const [left, right] = [[], []];
  while (left.length < a.length || right.length < b.length) {
    const [i, j] = [left.length, right.length];
    const isAlike = a[i] === b[j];
    const skipsTyped = !isAlike && i < a.length && (j === b.length || shared[i + 1][j] >= shared[i][j + 1]);
    if (isAlike || skipsTyped) left.push([one[i], !isAlike && (a[i] !== "" || one[i] === " ")]);
    if (!skipsTyped) right.push([other[j], !isAlike && (b[j] !== "" || other[j] === " ")]);
  }
  return [left, right];
}

/**
 * Against the right spelling that the try is nearest to, so that leaving out an article is not marked.
 * @param {PracticeWord} word
 * @param {string} typed
 */
function comparedToNearest(word, typed) {
  const faults = (/** @type {Compared[]} */ both) => both.flat().filter(([, differs]) => differs).length;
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
