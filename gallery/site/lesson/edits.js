// @ts-check
// A lesson that is under way, carried over to its list as that is after some edits.
"use strict";

/**
 * @typedef {{ id: string, word: string }} LessonWord One for each game. Its id lasts through edits.
 *
 * @typedef {object} KeptLesson
 * @property {Lesson} lesson
 * @property {LessonWord[]} words
 * @property {number[]} scores
 * @property {LessonResult[]} results For each of `allRounds`.
 */

/**
 * A row that was given quite another word has not been played, and must not show as an answer.
 * @param {string} before
 * @param {string} after
 */
function isSameWord(before, after) {
  const [shorter, longer] = [before, after].map((word) => [...word.toLowerCase()]).sort((a, b) => a.length - b.length);
  /** @type {(one: string[], other: string[]) => number} */
  const alike = (one, other) => [...one, ""].findIndex((letter, place) => !letter || letter !== other[place]);
  return 2 * (alike(shorter, longer) + alike([...shorter].reverse(), [...longer].reverse())) >= shorter.length;
}

/**
 * Its scores and results stay as they were, whatever the old guesses would give now.
 * @param {KeptLesson} kept
 * @param {LessonWord[]} words
 * @param {ReturnType<typeof createScoring>} scoring
 * @param {(game: number) => number} recordedIn
 * @returns {Lesson}
 */
function afterEdits({ lesson, words: before, scores, results }, words, scoring, recordedIn) {
  const places = new Map(words.map(({ id }, game) => [id, game]));
  const moved = before.map(({ id, word }) => {
    const game = places.get(id);
    return game !== undefined && isSameWord(word, words[game].word) ? [game] : [];
  });

  /** @param {LessonRound} round */
  const carried = (round) =>
    moved[round.game].map((game) => {
      const [result, now] = [results[allRounds(lesson).indexOf(round)], { ...round, game }];
      return result === "unplayed" || result === scoring.resultOf(now) ? now : { ...now, settled: result };
    });

  const known = new Set(moved.flat());
  const wasWhole = new Set([...allRounds(lesson).map(({ game }) => game), ...lesson.waiting]).size === before.length;
  const added = wasWhole ? [...words.keys()].filter((game) => !known.has(game)) : [];
  const next = {
    ...lesson,
    earlier: lesson.earlier.flatMap(carried),
    rounds: lesson.rounds.flatMap(carried),
    current: lesson.rounds.slice(0, lesson.current + 1).flatMap(carried).length - 1,
    waiting: [...lesson.waiting.flatMap((game) => moved[game]), ...added],
  };
  next.corrections = scoring.scores(next).map((score, team) => next.corrections[team] + scores[team] - score);
  const hasItsRound = lesson.rounds[lesson.current] && carried(lesson.rounds[lesson.current]).length > 0;
  if (hasItsRound) return next;
  const onward = atNextWord(next, recordedIn);
  return onward.rounds.length
    ? { ...onward, current: Math.max(0, onward.current), screen: lesson.screen }
    : { ...onward, screen: "start" };
}
