// @ts-check
// What a lesson's rounds add up to. None of it depends on what the board shows at the moment.
"use strict";

/**
 * @typedef {"solved" | "missed" | "unplayed"} LessonResult
 *
 * @callback LessonJudge The rules' verdict on a game's guesses, with the tiles that each turned over.
 * @param {number} game
 * @param {LessonGuess[]} guesses
 * @returns {{ outcome: string, gains: number[], errors: number, wrong: string[] }}
 */

/** @param {LessonJudge} judge */
function createScoring(judge) {
  /** @param {LessonRound} round */
  const judged = (round) => judge(round.game, round.beforeAnswer ?? playedGuesses(round));

  /**
   * Teams take one guess each, and start a word in turn. A recording's guesses are nobody's.
   * @param {Lesson} lesson
   * @param {LessonRound} round
   * @param {number} guessNumber
   */
  function teamAt({ corrections }, { opened, recorded }, guessNumber) {
    const own = guessNumber - recorded;
    return own < 0 || !corrections.length ? null : (opened + own) % corrections.length;
  }

  /** @param {Lesson} lesson */
  function scores(lesson) {
    const totals = [...lesson.corrections];
    for (const round of allRounds(lesson)) {
      judged(round).gains.forEach((tiles, guessNumber) => {
        const team = teamAt(lesson, round, guessNumber);
        if (team !== null) totals[team] += tiles;
      });
    }
    return totals;
  }

  /** @param {Lesson} lesson */
  function whoseTurn(lesson) {
    const round = lesson.rounds[lesson.current];
    const isOver = round.wasRevealed || judged(round).outcome !== "unfinished";
    return isOver ? null : teamAt(lesson, round, round.guesses.length);
  }

  /**
   * @param {LessonRound} round
   * @returns {LessonResult}
   */
  function resultOf(round) {
    if (round.settled) return round.settled;
    const { outcome } = judged(round);
    if (outcome === "won") return "solved";
    return outcome === "lost" || round.wasRevealed ? "missed" : "unplayed";
  }

  /**
   * A word can be lost without its answer having been shown.
   * @param {LessonRound[]} rounds
   */
  function results(rounds) {
    return rounds.flatMap((round) => {
      const solved = resultOf(round) === "solved";
      const { errors, wrong } = judged(round);
      const result = { game: round.game, solved, seen: solved || round.wasRevealed, errors, wrong };
      return resultOf(round) === "unplayed" ? [] : [result];
    });
  }

  return { scores, whoseTurn, resultOf, results };
}
