// @ts-check
// The words to practise, from what Python packed into the page or into a link. A link is anyone's, so each value is
// made the type that it should have, and cut to its limit.
"use strict";

/**
 * What words with the same settings share. `practice/data.py` packs it.
 * @typedef {object} PracticeKind
 * @property {number} lives
 * @property {number} danger The errors from which the board warns.
 * @property {string} hidden
 * @property {string} language
 * @property {string} voice The language with any region.
 * @property {string} picture
 * @property {string[]} keys
 * @property {Record<string, any>} look What `createRules` asks for.
 *
 * @typedef {object} PracticeWord
 * @property {PracticeKind} kind
 * @property {string} word The answer, as it was typed.
 * @property {string} entry With its extras.
 * @property {string[]} also Its alternatives.
 * @property {string} hint
 * @property {string[]} sentence The hint as it shows with the answer. Every second piece is the word.
 * @property {string} photo
 * @property {string[][]} tiles Each with its text, and then the keys that turn it over.
 * @property {number[]} given
 * @property {boolean} backwards
 */

const MOST_EXTRA_KEYS = 21;
/** @type {[RegExp, string][]} The first are alike in Chinese and Japanese. */
const COMMON_CHARACTERS = [
  [/\p{Script=Han}/u, "一人大中小上下山日月火水木金土口目手天生年本子女力心文"],
  [/[가-힣]/u, "가나다사자하고도수지리기이어요한국생일물집"],
];

/** @type {(value: unknown, most?: number) => string} */
const packedText = (value, most = 40) => (typeof value === "string" ? value.slice(0, most) : "");

/**
 * A text stands for the list of its characters.
 * @type {(value: unknown, most: number) => any[]}
 */
const packedList = (value, most) =>
  Array.isArray(value) || typeof value === "string" ? [...value].slice(0, most) : [];

/** @type {(value: unknown, most: number) => string[]} */
const packedTexts = (value, most) => packedList(value, most).flatMap((one) => packedText(one) || []);

/** @type {(value: unknown, low: number, high: number) => number} */
const packedNumber = (value, low, high) => Math.max(low, Math.min(high, Math.round(Number(value)) || 0));

/** @type {<T>(value: any, unpack: (one: unknown) => T) => Record<string, T>} */
const packedTable = (value, unpack) =>
  Object.assign(
    Object.create(null),
    Object.fromEntries(Object.entries(value ?? {}).map(([name, one]) => [name, unpack(one)])),
  );

/**
 * @param {any} packed
 * @returns {PracticeKind & { keysOf: Record<string, string[]> }}
 */
function unpackedKind(packed) {
  const [lives, keys] = [packedNumber(packed.lives, 1, 10), packedTexts(packed.keys, 150)];
  const voice = /^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/.test(packedText(packed.language)) ? packed.language : "";
  const look = {
    lives,
    order: keys,
    digraphs: packedTexts(packed.digraphs, 50),
    typed: packedTable(packed.typed, packedText),
    lower: packedTable(packed.lower, packedText),
    lowerCase: Boolean(packed.lowerCase),
    noLetters: "",
  };
  return {
    lives,
    keys,
    look,
    danger: packedNumber(packed.danger, 0, lives),
    hidden: packedText(packed.hidden, 2) || "?",
    language: voice.split("-")[0],
    voice,
    picture: packedText(packed.picture),
    keysOf: packedTable(packed.keysOf, (one) => packedTexts(one, 12)),
  };
}

/**
 * Throws if there is nothing to play.
 * @param {any} packed
 * @returns {PracticeWord[]}
 */
function unpackedWords(packed) {
  const kinds = packedList(packed.kinds, Infinity).map(unpackedKind);
  const words = packedList(packed.words, Infinity).map(([texts, hint, more = {}]) => {
    const kind = kinds[packedNumber(more.kind, 0, kinds.length - 1)];
    const keysOf = (/** @type {string} */ text) =>
      kind.keysOf[text] ?? (/^[a-z]$/i.test(text) ? [text.toUpperCase()] : []);
    const tiles = packedTexts(texts, 240).map((text) => [text, ...keysOf(text)]);
    const word =
      packedText(more.word, 1000) ||
      tiles
        .map(([text]) => text)
        .join("")
        .toLowerCase();
    const given = packedList(more.given, 240).map(Number);
    return {
      kind,
      word,
      entry: packedText(more.entry, 1000) || word,
      also: packedList(more.also, 20).map((one) => packedText(one, 1000)),
      hint: packedText(hint, 2000),
      sentence: packedList(more.sentence ?? [hint], 500).map((piece) => packedText(piece, 2000)),
      photo: packedText(more.photo),
      tiles,
      given,
      backwards: Boolean(more.backwards),
    };
  });
  if (!words.length || !words.every((word) => placesToFind(word).length)) throw new RangeError("nothing to guess");
  return words;
}

/** @param {PracticeWord} word */
const placesToFind = ({ tiles, given }) =>
  tiles.flatMap((tile, place) => (tile.length > 1 && !given.includes(place) ? [place] : []));

/**
 * Where a list needs many keys beyond its alphabet, as in Chinese, a word gets its own among some of the others, so
 * that no pupil needs another keyboard. Where it has few characters, common ones keep it from being too easy.
 * @param {string[]} alphabet
 * @param {PracticeWord[]} words
 * @param {number} place
 * @param {(word: PracticeWord) => string[]} extrasOf
 */
function withExtraKeys(alphabet, words, place, extrasOf) {
  const { kind } = words[place];
  const isAlike = (/** @type {PracticeWord} */ word) =>
    word.kind === kind || (kind.language && word.kind.language === kind.language);
  const around = [...words.slice(place), ...words.slice(0, place)].filter(isAlike);
  const needed = around.flatMap(extrasOf);
  const decoys = COMMON_CHARACTERS.flatMap(([script, signs]) => (script.test(needed.join("")) ? [...signs] : []));
  const most = alphabet.length > MOST_EXTRA_KEYS * 2 ? MOST_EXTRA_KEYS - 7 : MOST_EXTRA_KEYS;
  const extras = [...new Set([...needed, ...decoys])].slice(0, Math.max(most, new Set(extrasOf(words[place])).size));
  const isLetter = (/** @type {string} */ key) => /[\p{L}\p{M}]/u.test(key);
  extras.sort();
  return [...alphabet, ...extras.filter(isLetter), ...extras.filter((key) => !isLetter(key)).reverse()];
}

/**
 * The keys to guess with.
 * @param {PracticeWord[]} words
 * @param {number} place
 */
function keysToOffer(words, place) {
  const { keys } = words[place].kind;
  return withExtraKeys(keys, words, place, (word) =>
    placesToFind(word).flatMap((at) =>
      word.tiles[at].slice(1).some((key) => keys.includes(key)) ? [] : [word.tiles[at][1]],
    ),
  );
}
