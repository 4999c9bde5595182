// @ts-check
// The lesson's three screens: the start, a round, and the end. They show a lesson and never change it.
"use strict";

/** @param {string} id */
const lessonPart = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {object} sources
 * @param {(key: string, values?: Record<string, string | number>) => string} sources.say
 * @param {ReturnType<typeof createScoring>} sources.scoring
 * @param {(rounds: LessonRound[]) => WordResult[]} sources.results
 * @param {(team: number, points: number) => void} sources.onCorrection
 */
function mountScreens({ say, scoring, results, onCorrection }) {
  /** @param {number} team */
  const nameOf = (team) => say("team", { n: team + 1 });

  /**
   * @param {Element} element
   * @param {string} name
   */
  const field = (element, name) => /** @type {HTMLElement} */ (element.querySelector(`.${name}`));

  /**
   * @param {string} templateId
   * @param {Record<string, string>} texts
   */
  function filled(templateId, texts) {
    const { content } = /** @type {HTMLTemplateElement} */ (lessonPart(templateId));
    const element = document.importNode(content.children[0], true);
    for (const [name, text] of Object.entries(texts)) field(element, name).textContent = text;
    return element;
  }

  /** @param {number} team */
  function teamCard(team) {
    const card = filled("team", { name: nameOf(team) });
    for (const button of card.querySelectorAll("button")) {
      const points = Number(button.value);
      button.setAttribute("aria-label", say(points > 0 ? "point_more" : "point_less", { team: nameOf(team) }));
      button.addEventListener("click", oncePerTap(() => onCorrection(team, points)));
    }
    return card;
  }

  /**
   * @param {HTMLElement} list
   * @param {number[]} scores
   * @param {(number | null)[]} marked
   */
  function showScores(list, scores, marked) {
    if (list.children.length !== scores.length) list.replaceChildren(...scores.map((_, team) => teamCard(team)));
    scores.forEach((score, team) => {
      field(list.children[team], "score").textContent = String(score);
      list.children[team].setAttribute("aria-current", String(marked.includes(team)));
    });
  }

  /** @param {Lesson} lesson */
  function showRound(lesson) {
    const turn = scoring.whoseTurn(lesson);
    const total = lesson.rounds.length + lesson.waiting.length;
    lessonPart("position").textContent = say("position", { n: lesson.current + 1, total });
    lessonPart("turn").textContent = turn === null ? "" : say("turn", { team: nameOf(turn) });
    showScores(lessonPart("teams"), scoring.scores(lesson), [turn]);
  }

  /** @param {Lesson} lesson */
  function showEnd(lesson) {
    const [scores, played] = [scoring.scores(lesson), results(lesson.rounds)];
    const best = scores.flatMap((score, team) => (score === Math.max(...scores) ? [team] : []));
    const winner = best.length === 1 ? say("wins", { team: nameOf(best[0]) }) : say("draw");
    const solvedCount = played.filter((result) => result.solved).length;
    lessonPart("verdict").textContent = scores.length ? winner : say("the_end");
    lessonPart("tally").textContent = say("tally", { n: solvedCount, total: played.length });
    lessonPart("again").hidden = solvedCount === played.length;
    lessonPart("save-results").hidden = !played.length && !lesson.earlier.length;
    showScores(lessonPart("final-scores"), scores, best);
    showResults(lessonPart("results"), played, say);
  }

  /** @param {Lesson} lesson */
  return (lesson) => {
    for (const section of document.querySelectorAll("section")) {
      section.hidden = section.dataset.screen !== lesson.screen;
    }
    lessonPart("resume").hidden = !lesson.rounds.length;
    lessonPart("warning").textContent = "";
    if (lesson.screen === "round") showRound(lesson);
    if (lesson.screen === "end") showEnd(lesson);
  };
}
