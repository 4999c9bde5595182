// @ts-check
// One pupil's way through the words, as data. No function changes its arguments.
"use strict";

/**
 * @typedef {"guess" | "spell"} PracticeMode
 *
 * @typedef {object} PracticeMark How a word went.
 * @property {boolean} solved At its first go.
 * @property {number} errors In all its goes.
 * @property {string[]} wrong The wrong letters, or in spelling every try.
 *
 * @typedef {object} Course
 * @property {PracticeMode} mode
 * @property {number[]} turns The words in the order of play. One that is missed is added at the end.
 * @property {number} turn A place in `turns`, or past them at the end.
 * @property {PracticeMark[]} marks For the words that have had a go, which are the first of `turns`.
 * @property {string[]} guesses The keys of this turn, or in spelling its one try.
 * @property {number} written How many letters of a lost word have been copied. In spelling it counts steps: 1 once the
 *   word is covered or tried, and 2 once it is copied.
 * @property {Course} [whole] Where only the hard words are played: how the whole list went, which stays the result.
 *
 * @typedef {{ outcome: string, errors: number, wrong: string[] }} PracticeVerdict
 */

// After that a pupil may go on, or one word could keep them from ever finishing.
const MOST_GOES = 3;

/**
 * @param {number[]} turns
 * @param {PracticeMode} mode
 * @returns {Course}
 */
const newCourse = (turns, mode) => ({ mode, turns, turn: 0, marks: [], guesses: [], written: 0 });

/** @param {Course} course */
const wordCount = ({ turns }) => new Set(turns).size;

/**
 * @param {Course} course
 * @param {string} guess A key, or a try.
 * @param {PracticeVerdict} verdict With that guess.
 * @returns {Course}
 */
function withGuess(course, guess, { outcome, errors, wrong }) {
  const next = { ...course, guesses: [...course.guesses, guess] };
  if (outcome === "unfinished") return next;
  const word = course.turns[course.turn];
  const [place, marks] = [course.turns.indexOf(word), [...course.marks]];
  const before = marks[place] ?? { solved: outcome === "won", errors: 0, wrong: [] };
  marks[place] = { ...before, errors: before.errors + errors, wrong: [...new Set([...before.wrong, ...wrong])] };
  const comesBack = outcome === "lost" && course.turns.filter((one) => one === word).length < MOST_GOES;
  return { ...next, marks, turns: comesBack ? [...course.turns, word] : course.turns };
}

/**
 * Tapping the keys in their order finds "bed" with two errors, which is no sign of knowing it.
 * @param {PracticeVerdict} verdict
 * @param {string[]} guesses
 * @param {string[]} keys As they stand on the page.
 * @returns {PracticeVerdict}
 */
function unlessBlind(verdict, guesses, keys) {
  const isBlind = verdict.outcome === "won" && verdict.errors > 0 && guesses.every((key, place) => key === keys[place]);
  return isBlind ? { ...verdict, outcome: "lost" } : verdict;
}

/**
 * @param {Course} course
 * @returns {Course}
 */
const atNextTurn = (course) => ({ ...course, turn: course.turn + 1, guesses: [], written: 0 });

/**
 * Those that were missed, or cost at least half the lives.
 * @param {Course} course
 * @param {(word: number) => number} livesOf
 */
const toWorkOn = ({ turns, marks }, livesOf) =>
  marks.flatMap(({ solved, errors }, place) => (!solved || 2 * errors >= livesOf(turns[place]) ? [turns[place]] : []));

/**
 * The percentage of the words that have had their go and need no more work.
 * @param {Course} course
 * @param {(word: number) => number} livesOf
 */
const scoreOf = (course, livesOf) =>
  Math.round((100 * (course.marks.length - toWorkOn(course, livesOf).length)) / wordCount(course));
