// @ts-check
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInThisContext } from "node:vm";

const source = (path) => readFileSync(new URL(`../../gallery/site/${path}.js`, import.meta.url), "utf8");
const scripts = ["inline/results", "practice/words", "practice/spelling", "practice/course", "practice/scorm"].map(source);
const names =
  "isSpeltRight, comparedToNearest, keysToSpellWith, unlessBlind, resultsCsv, unpackedWords, keysToOffer, newCourse, withGuess, atNextTurn, scoreOf, toWorkOn, suspended, resumed";
const own = runInThisContext(`(() => { ${scripts.join("\n")}; return { ${names} }; })()`);

const WON = { outcome: "won", errors: 1, wrong: ["X"] };
const LOST = { outcome: "lost", errors: 3, wrong: ["X", "Y", "Z"] };
const after = (count, ...verdicts) =>
  verdicts.reduce(
    (course, verdict) => own.atNextTurn(own.withGuess(course, "A", verdict)),
    own.newCourse([...Array(count).keys()], "guess"),
  );

test("a lost word comes back later, and only its first go counts for the score", () => {
  const course = after(3, LOST, WON, WON, WON);
  assert.deepEqual([course.turns, own.scoreOf(course, () => 10)], [[0, 1, 2, 0], 67]);
  assert.deepEqual(course.marks[0], { solved: false, errors: 4, wrong: ["X", "Y", "Z"] });
  assert.equal(own.scoreOf(after(4, WON, { ...WON, errors: 5 }), () => 10), 25);
});

test("a word gets three goes at most", () => {
  assert.deepEqual(after(1, LOST, LOST, LOST).turns, [0, 0, 0]);
});

test("the words to work on were missed, or cost half the lives", () => {
  assert.deepEqual(
    own.toWorkOn(after(3, WON, LOST, { ...WON, errors: 5 }), () => 10),
    [1, 2],
  );
});

test("a course is resumed as it was suspended, unless the words have changed", () => {
  const course = { ...after(3, LOST, WON), guesses: ["IJ", "Ω"] };
  assert.deepEqual(own.resumed(own.suspended(course, "v1"), "v1", 3), course);
  for (const text of [own.suspended(course, "v0"), "", "[1]"]) assert.equal(own.resumed(text, "v1", 3), null);
});

test("the worst course of 300 words fits in what SCORM keeps", () => {
  const course = after(300, ...Array(899).fill({ outcome: "lost", errors: 10, wrong: [..."BCDFGHJKLM"] }));
  const text = own.suspended(course, "12345678");
  assert.ok(text.length <= 4096);
  assert.deepEqual(own.resumed(text, "12345678", 300).turns, course.turns);
});

test("results are hardest first, and no cell is a formula", () => {
  const results = [
    { word: "élève", hint: 'a "pupil", m', solved: true, errors: 2, wrong: ["A", "B"] },
    { word: "=1+a", hint: " @x;-2", solved: false, errors: 1, wrong: [] },
  ];
  const lines = (locale) => own.resultsCsv(results, (key) => key, locale).split("\r\n");
  assert.deepEqual(lines("en-GB").slice(1), [
    `"'=1+a"," '@x;'-2","missed",1,""`,
    `"élève","a ""pupil"", m","solved",2,"A B"`,
    "",
  ]);
  assert.ok(lines("nl-NL")[0].startsWith('\ufeff"result_word";"result_hint"'));
});

test("whatever a link holds gets its type and its limit", () => {
  const kind = { lives: 1e9, keys: "A".repeat(999), language: "<b>", picture: {}, keysOf: 5 };
  const [word] = own.unpackedWords({ kinds: [kind], words: [["a".repeat(999), { b: 1 }, { kind: 7 }]] });
  assert.deepEqual(
    [word.kind.lives, word.kind.keys.length, word.kind.language, word.kind.picture, word.tiles.length, word.hint],
    [10, 150, "", "", 240, ""],
  );
  for (const words of [[], [["12"]], "123", [null]]) assert.throws(() => own.unpackedWords({ kinds: [{}], words }));
});

test("without an alphabet, a word's own characters stand among those of other words", () => {
  const signs = Array.from({ length: 40 }, (_, number) => String.fromCodePoint(0x4e00 + number));
  const keysOf = Object.fromEntries(signs.map((sign) => [sign, sign]));
  const words = own.unpackedWords({ kinds: [{ keysOf }], words: signs.map((sign) => [sign, ""]) });
  assert.deepEqual(own.keysToOffer(words, 39), [...signs.slice(0, 20), signs[39]]);
});

const spelt = (word, more = {}, kind = {}) => own.unpackedWords({ kinds: [kind], words: [[word, "", more]] })[0];

test("accents and spaces count, and case and punctuation do not", () => {
  const word = spelt("L'ETE, CA VA?", { word: "l’été, ça va ?" });
  const tries = ["L'ÉTÉ ça va", "l'e\u0301te\u0301,  ça va", "l'ete ça va", "l'été çava", "été ça va"];
  assert.deepEqual(tries.map((one) => own.isSpeltRight(word, one)), [true, true, false, false, false]);
});

test("an alternative is right, and so is the answer without its given article", () => {
  const word = spelt("DER HUND", { word: "der Hund", also: ["der Köter"], given: [0, 1, 2, 3] });
  const tries = ["der hund", "Hund", "köter", "die Hund", "der"];
  assert.deepEqual(tries.map((one) => own.isSpeltRight(word, one)), [true, true, true, false, false]);
  assert.equal(own.isSpeltRight(spelt("DER HUND", { given: [0] }), "hund"), false);
});

test("only the letters that differ are marked", () => {
  const marked = (letters) => letters.map(([letter, differs]) => (differs ? `[${letter}]` : letter)).join("");
  const word = spelt("AN ELEPHANT", { given: [0, 1, 2] });
  assert.deepEqual(own.comparedToNearest(word, "Elefant").map(marked), ["Ele[f]ant", "ele[p][h]ant"]);
});

test("there is a key for each sign that the list needs", () => {
  const word = spelt("AB", { word: "l'été à Caen" }, { keys: "ACELNT" });
  assert.equal(own.keysToSpellWith([word], 0).join(""), "acelntàé' ");
});

test("five characters stand among sixteen others", () => {
  const keysOf = Object.fromEntries([..."犬猫鳥魚馬"].map((sign) => [sign, sign]));
  const words = own.unpackedWords({ kinds: [{ keysOf }], words: Object.keys(keysOf).map((sign) => [sign, ""]) });
  assert.equal(new Set(own.keysToOffer(words, 0)).size, 21);
});

test("a word that is found by tapping the keys in order is not solved", () => {
  const outcomes = ["ABCDE", "BAED"].map((keys) => own.unlessBlind(WON, [...keys], [..."ABCDEF"]).outcome);
  assert.deepEqual(outcomes, ["lost", "won"]);
});

test("tries with commas and spaces are resumed as they were typed", () => {
  const course = own.withGuess(own.newCourse([0, 1], "spell"), "a b, 5%", { ...LOST, wrong: ["a b, 5%"] });
  assert.deepEqual(own.resumed(own.suspended(course, "v"), "v", 2), course);
});

test("a sign that is part of the word has a key, and counts", () => {
  const word = spelt("R&B", { word: "R&B!" }, { keys: "BR" });
  assert.deepEqual(own.keysToSpellWith([word], 0), ["b", "r", "&"]);
  assert.deepEqual([own.isSpeltRight(word, "r&b"), own.isSpeltRight(word, "rb")], [true, false]);
});
