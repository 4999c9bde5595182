// @ts-check
// A lesson as data: which words in which order, and how far the class is. No function changes its arguments.
"use strict";

/**
 * @typedef {{ text: string, keys: string[], note?: string }} LessonGuess
 *
 * @typedef {object} LessonRound
 * @property {number} game The game's number in the collection.
 * @property {boolean} replay
 * @property {LessonGuess[]} guesses Those that are on the board now.
 * @property {boolean} revealed Whether the answer is on the board now.
 * @property {boolean} wasRevealed
 * @property {LessonGuess[]} [beforeAnswer] The guesses when its answer was first shown. No later ones count.
 * @property {number} recorded How many of its guesses come from a recording.
 * @property {LessonGuess[]} replayed As much of that recording as the class has seen.
 * @property {number} opened How many rounds came before it, which decides the team that starts.
 * @property {LessonResult} [settled] Its result from before its word was corrected.
 *
 * @typedef {object} Lesson
 * @property {"start" | "round" | "end"} screen
 * @property {LessonRound[]} earlier What was played before the missed words were played again.
 * @property {LessonRound[]} rounds Those that were opened since.
 * @property {number} current A place in `rounds`.
 * @property {number[]} waiting The games that are still to be opened.
 * @property {boolean} replay
 * @property {number[]} corrections For each team, the points that the teacher gave or took.
 * @property {boolean} fullScreen
 * @property {LessonSpeech} speech
 *
 * @typedef {"say" | "listen" | "off"} LessonSpeech
 */

/**
 * @param {number[]} items
 * @param {() => number} random
 */
function shuffled(items, random) {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/**
 * @param {number} total The number of games in the collection.
 * @param {{ count: number, shuffle: boolean, teams: number, replay: boolean }} choices
 * @param {() => number} random
 * @returns {Lesson} It stands before its first word.
 */
function newLesson(total, { count, shuffle, teams, replay }, random) {
  const picked = shuffled([...Array(total).keys()], random).slice(0, count);
  const waiting = shuffle ? picked : picked.sort((a, b) => a - b);
  const corrections = Array(teams).fill(0);
  return { screen: "start", earlier: [], rounds: [], current: -1, waiting, replay, corrections, fullScreen: true, speech: "say" };
}

/** @param {Lesson} lesson */
const allRounds = (lesson) => [...lesson.earlier, ...lesson.rounds];

/**
 * Each word's first round, from before the class had met it.
 * @param {Lesson} lesson
 */
function firstRounds(lesson) {
  const seen = new Set();
  return allRounds(lesson).filter(({ game }) => !seen.has(game) && seen.add(game));
}

/**
 * @param {number} game
 * @param {number} opened
 * @param {number} recorded
 * @returns {LessonRound}
 */
const lessonRound = (game, opened, recorded) => ({
  ...newRound(game, recorded > 0),
  wasRevealed: false,
  recorded,
  replayed: [],
  opened,
});

/**
 * @param {Lesson} lesson
 * @param {(game: number) => number} recordedIn The number of guesses in a game's recording.
 * @returns {Lesson} At its next word, or else at its end.
 */
function atNextWord(lesson, recordedIn) {
  const current = lesson.current + 1;
  if (current < lesson.rounds.length) return { ...lesson, screen: "round", current };
  if (!lesson.waiting.length) return { ...lesson, screen: "end" };
  const [game, ...waiting] = lesson.waiting;
  const round = lessonRound(game, allRounds(lesson).length, lesson.replay ? recordedIn(game) : 0);
  return { ...lesson, screen: "round", current, rounds: [...lesson.rounds, round], waiting };
}

/**
 * Paging back hides an answer and rewinds a recording, so the furthest point of each is kept too.
 * @param {Lesson} lesson
 * @param {LessonRound} onBoard The current round, as play has left it.
 * @returns {Lesson}
 */
function withBoard(lesson, onBoard) {
  const before = lesson.rounds[lesson.current];
  const replayed = onBoard.guesses.slice(0, before.recorded);
  const after = {
    ...onBoard,
    wasRevealed: before.wasRevealed || onBoard.revealed,
    replayed: replayed.length > before.replayed.length ? replayed : before.replayed,
  };
  const beforeAnswer = before.beforeAnswer ?? (onBoard.revealed ? playedGuesses(after) : undefined);
  return { ...lesson, rounds: lesson.rounds.map((round) => (round === before ? { ...after, beforeAnswer } : round)) };
}

/** @param {LessonRound} round */
const playedGuesses = ({ guesses, replayed }) => (replayed.length > guesses.length ? replayed : guesses);

/**
 * @param {Lesson} lesson
 * @param {number} team
 * @param {number} points
 * @returns {Lesson}
 */
function withCorrection(lesson, team, points) {
  return { ...lesson, corrections: lesson.corrections.map((sum, one) => (one === team ? sum + points : sum)) };
}

/**
 * The missed words come first, and after them all that an early finish left unplayed.
 * @param {Lesson} lesson
 * @param {(round: LessonRound) => LessonResult} resultOf
 * @returns {Lesson}
 */
function withMissedAgain(lesson, resultOf) {
  const played = lesson.rounds.filter((round) => resultOf(round) !== "unplayed");
  const unplayed = lesson.rounds.filter((round) => resultOf(round) === "unplayed");
  const missed = played.filter((round) => resultOf(round) === "missed");
  const again = missed.map(({ game }, place) => lessonRound(game, allRounds(lesson).length + place, 0));
  const earlier = [...lesson.earlier, ...played];
  return { ...lesson, screen: "round", earlier, rounds: [...again, ...unplayed], current: 0 };
}

/** @param {Lesson} lesson */
const hasProgress = (lesson) =>
  lesson.corrections.some(Boolean) ||
  allRounds(lesson).some((round) => round.wasRevealed || playedGuesses(round).length > 0);
