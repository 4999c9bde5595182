// @ts-check
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInThisContext } from "node:vm";

const source = (path) => readFileSync(new URL(`../../gallery/site/${path}.js`, import.meta.url), "utf8");
const scripts = ["inline/speech", "inline/results", "practice/words", "practice/course", "practice/scorm"].map(source);
const names =
  "voiceFor, spokenForm, resultsCsv, unpackedWords, keysToOffer, newCourse, withGuess, atNextTurn, scoreOf, toWorkOn, suspended, resumed";
const own = runInThisContext(`(() => { ${scripts.join("\n")}; return { ${names} }; })()`);

const WON = { outcome: "won", errors: 1, wrong: ["X"] };
const LOST = { outcome: "lost", errors: 3, wrong: ["X", "Y", "Z"] };
const after = (count, ...verdicts) =>
  verdicts.reduce(
    (course, verdict) => own.atNextTurn(own.withGuess(course, "A", verdict)),
    own.newCourse([...Array(count).keys()]),
  );

test("a lost word comes back later, and only its first go counts for the score", () => {
  const course = after(3, LOST, WON, WON, WON);
  assert.deepEqual([course.turns, own.scoreOf(course)], [[0, 1, 2, 0], 67]);
  assert.deepEqual(course.marks[0], { solved: false, errors: 4, wrong: ["X", "Y", "Z"] });
  assert.equal(own.scoreOf(after(4, WON)), 25);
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

test("a voice is the device's own, of the words' language, and of the user's region", () => {
  const voice = (lang, localService = true) => ({ lang, localService });
  const voices = [
    voice("fr-FR", false),
    voice("en-US"),
    voice("en_GB"),
    voice("nb-NO"),
    voice("de-AT"),
    voice("de-DE"),
  ];
  const chosen = ["fr", "en", "no", "de", ""].map((language) => own.voiceFor(voices, language, ["en-GB"])?.lang);
  assert.deepEqual(chosen, [undefined, "en_GB", "nb-NO", "de-DE", undefined]);
});

test("a word is said without its aside, and not letter by letter", () => {
  assert.deepEqual([own.spokenForm("der Apfel (m)", "de"), own.spokenForm("ILIK", "tr")], ["der Apfel", "ılık"]);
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
