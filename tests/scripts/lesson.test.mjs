// @ts-check
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInThisContext } from "node:vm";

const source = (path) => readFileSync(new URL(`../../gallery/site/${path}`, import.meta.url), "utf8");
const scripts = ["assets/play.js", "lesson/plan.js", "lesson/scores.js", "lesson/edits.js"].map(source).join("\n");
const names = "newLesson, atNextWord, withBoard, withCorrection, withMissedAgain, hasProgress, createScoring, afterEdits";
const { newLesson, atNextWord, withBoard, withCorrection, withMissedAgain, hasProgress, createScoring, afterEdits } =
  runInThisContext(`(() => { ${scripts}; return { ${names} }; })()`);

// Three words, and two lives for each.
const WORDS = ["aap", "noot", "mies"];
const scoringOf = (words) =>
  createScoring((game, guesses) => {
    const gains = guesses.map(({ text }) => words[game].split(text).length - 1);
    const isWon = gains.reduce((sum, tiles) => sum + tiles, 0) === words[game].length;
    const wrong = guesses.flatMap(({ text }, place) => (gains[place] ? [] : [text]));
    return { gains, wrong, errors: wrong.length, outcome: isWon ? "won" : wrong.length > 1 ? "lost" : "unfinished" };
  });
const scoring = scoringOf(WORDS);
const resultsOf = (lesson) => scoring.results(lesson.rounds);

const planned = (choices = {}) => newLesson(3, { count: 3, shuffle: false, teams: 2, replay: false, ...choices }, () => 0);
const next = (lesson) => atNextWord(lesson, () => 2);
const board = (lesson, letters, revealed = false) =>
  withBoard(lesson, { ...lesson.rounds[lesson.current], guesses: [...letters].map((text) => ({ text })), revealed });
const played = (...rounds) => rounds.reduce((lesson, letters) => board(next(lesson), letters), planned());

test("words are picked at random, and keep their order unless shuffled", () => {
  assert.deepEqual(planned().waiting, [0, 1, 2]);
  assert.deepEqual(planned({ shuffle: true }).waiting, [1, 2, 0]);
  assert.deepEqual(planned({ count: 2 }).waiting, [1, 2]);
});

test("the end follows the last word", () => {
  assert.equal(next(played("", "")).screen, "round");
  assert.equal(next(played("", "", "")).screen, "end");
});

test("teams take turns, and start a word in turn", () => {
  const lesson = played("ap", "oxn");
  assert.deepEqual(scoring.scores(lesson), [2, 4]);
  assert.equal(scoring.whoseTurn(lesson), 0);
  assert.deepEqual(scoring.scores(withCorrection(lesson, 1, -1)), [2, 3]);
  assert.deepEqual(lesson.corrections, [0, 0]);
});

test("a lost word counts, though its answer has not been seen", () => {
  assert.deepEqual(resultsOf(played("ap", "xy", "m")), [
    { game: 0, solved: true, seen: true, errors: 0, wrong: [] },
    { game: 1, solved: false, seen: false, errors: 2, wrong: ["x", "y"] },
  ]);
});

test("an answer that is hidden again still counts as missed", () => {
  const hiddenAgain = board(board(played("a"), "a", true), "a");
  assert.deepEqual(resultsOf(hiddenAgain), [{ game: 0, solved: false, seen: true, errors: 0, wrong: [] }]);
});

test("guesses after the answer earn nothing, and those before it keep their points", () => {
  const copied = board(board(board(played("a"), "a", true), "a"), "axp");
  assert.deepEqual(resultsOf(copied), [{ game: 0, solved: false, seen: true, errors: 0, wrong: [] }]);
  assert.deepEqual([scoring.scores(copied), scoring.whoseTurn(copied)], [[2, 0], null]);
});

test("a guess that is undone does not count", () => {
  assert.deepEqual(resultsOf(board(played("xy"), "x")), []);
});

test("a recording earns no points, and still counts when it is rewound", () => {
  const rewound = board(board(next(planned({ replay: true })), "ap"), "");
  assert.deepEqual(scoring.scores(rewound), [0, 0]);
  assert.deepEqual(resultsOf(rewound), [{ game: 0, solved: true, seen: true, errors: 0, wrong: [] }]);
});

test("playing the missed words again keeps the scores and the unplayed words", () => {
  const again = withMissedAgain(played("axy", "o"), scoring.resultOf);
  const rounds = again.rounds.map(({ game, guesses }) => `${WORDS[game]} ${guesses.length}`);
  assert.deepEqual([rounds, again.waiting], [["aap 0", "noot 1"], [2]]);
  assert.deepEqual(scoring.scores(again), [2, 2]);
});

test("a guess, an answer or a point is something to lose", () => {
  const lessons = [played(""), played("x"), board(played(""), "", true), withCorrection(played(""), 0, 1)];
  assert.deepEqual(lessons.map(hasProgress), [false, true, true, true]);
});

/** The lesson once its rows, which had the ids a, b and c, are these. */
function edited(lesson, rows) {
  const words = Object.entries(rows).map(([id, word]) => ({ id, word }));
  const before = WORDS.map((word, game) => ({ id: "abc"[game], word }));
  const kept = { lesson, words: before, scores: scoring.scores(lesson), results: lesson.rounds.map(scoring.resultOf) };
  const now = scoringOf(Object.values(rows));
  const after = afterEdits(kept, words, now, () => 0);
  const named = (games) => games.map((game) => words[game].word).join(" ");
  return {
    scores: now.scores(after),
    solved: named(now.results(after.rounds).flatMap(({ game, solved }) => (solved ? [game] : []))),
    current: named([after.rounds[after.current].game]),
    waiting: named(after.waiting),
  };
}

test("a corrected word stays solved, and the scores stay", () => {
  assert.deepEqual(edited(played("ap", "o"), { a: "aapje", b: "not", c: "mies" }), {
    scores: [2, 3],
    solved: "aapje",
    current: "not",
    waiting: "mies",
  });
});

test("rows may be moved, removed and added during a lesson", () => {
  assert.deepEqual(edited(played("ap", "o"), { d: "wim", c: "mies", a: "aap" }), {
    scores: [2, 3],
    solved: "aap",
    current: "mies",
    waiting: "wim",
  });
});

test("a row that gets quite another word is still to be played", () => {
  assert.deepEqual(edited(played("ap", "o"), { a: "vuur", b: "noot", c: "mies" }), {
    scores: [2, 3],
    solved: "",
    current: "noot",
    waiting: "mies vuur",
  });
});
