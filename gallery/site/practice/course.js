// @ts-check
// One pupil's way through the words, as data. No function changes its arguments.
"use strict";

/**
 * @typedef {object} PracticeMark How a word went.
 * @property {boolean} solved At its first go.
 * @property {number} errors In all its goes.
 * @property {string[]} wrong
 *
 * @typedef {object} Course
 * @property {number[]} turns The words in the order of play. One that is lost is added at the end.
 * @property {number} turn A place in `turns`, or past them at the end.
 * @property {PracticeMark[]} marks For the words that have had a go, which are the first of `turns`.
 * @property {string[]} guesses The keys of this turn.
 * @property {number} written How many letters of a lost word have been copied.
 * @property {Course} [whole] Where only the hard words are played: how the whole list went, which stays the result.
 *
 * @typedef {{ outcome: string, errors: number, wrong: string[] }} PracticeVerdict
 */

// After that a pupil may go on, or one word could keep them from ever finishing.
const MOST_GOES = 3;

/**
 * @param {number[]} turns
 * @returns {Course}
 */
const newCourse = (turns) => ({ turns, turn: 0, marks: [], guesses: [], written: 0 });

/** @param {Course} course */
const wordCount = ({ turns }) => new Set(turns).size;

/**
 * @param {Course} course
 * @param {string} key
 * @param {PracticeVerdict} verdict With that key.
 * @returns {Course}
 */
function withGuess(course, key, { outcome, errors, wrong }) {
  const next = { ...course, guesses: [...course.guesses, key] };
  if (outcome === "unfinished") return next;
  const word = course.turns[course.turn];
  const [place, marks] = [course.turns.indexOf(word), [...course.marks]];
  const before = marks[place] ?? { solved: outcome === "won", errors: 0, wrong: [] };
  marks[place] = { ...before, errors: before.errors + errors, wrong: [...new Set([...before.wrong, ...wrong])] };
  const comesBack = outcome === "lost" && course.turns.filter((one) => one === word).length < MOST_GOES;
  return { ...next, marks, turns: comesBack ? [...course.turns, word] : course.turns };
}

/**
 * @param {Course} course
 * @returns {Course}
 */
const atNextTurn = (course) => ({ ...course, turn: course.turn + 1, guesses: [], written: 0 });

/**
 * The percentage of the words that were solved at their first go.
 * @param {Course} course
 */
const scoreOf = (course) => Math.round((100 * course.marks.filter((mark) => mark.solved).length) / wordCount(course));

/**
 * Those that were missed, or cost at least half the lives.
 * @param {Course} course
 * @param {(word: number) => number} livesOf
 */
const toWorkOn = ({ turns, marks }, livesOf) =>
  marks.flatMap(({ solved, errors }, place) => (!solved || 2 * errors >= livesOf(turns[place]) ? [turns[place]] : []));
