// @ts-check
// The lesson's flow: what each button and key does, and what a visit starts with.
"use strict";

/**
 * For a page that holds the lesson in a frame, as `galleryLesson` on that frame's window.
 * @typedef {object} LessonInterface
 * @property {(isReturn: boolean, source?: { list: string, rows: string[] }) => void} arrive Resumes on a return, and
 *   else shows the start screen. With the ids of its list and of each game, the lesson lasts through edits to that list.
 * @property {() => void} startIfNew Starts, unless there is a lesson to continue.
 */

(() => {
  const { kit, collection, version, format, languages } = JSON.parse(lessonPart("lesson-data").textContent ?? "");
  Object.assign(kit.shared, JSON.parse(lessonPart("photos").textContent ?? ""));
  const lines = (lessonPart("games").textContent ?? "").trim().split("\n");
  const gameAt = (/** @type {number} */ number) => JSON.parse(lines[number]);
  const recordedIn = (/** @type {number} */ number) => gameAt(number).recorded.length;
  const rulesOf = (/** @type {number} */ number) => createRules(gameAt(number), kit.shared[gameAt(number).look]);
  const choices = /** @type {HTMLFormElement} */ (lessonPart("choices"));
  const say = createLabels(kit);
  const haste = watchForHaste();
  const scoring = createScoring(judge);
  const play = mountPlay(lessonPart("play"), kit, played);
  const voice = mountVoice(languages, say);
  const showScreen = mountScreens({
    say,
    scoring,
    results,
    onCorrection: (team, points) => update(withCorrection(lesson, team, points)),
  });

  /** @type {Lesson} Without rounds until one is started. */
  let lesson = newLesson(0, { count: 0, shuffle: false, teams: 0, replay: false }, Math.random);
  let memory = createMemory(`${format} ${version}`);
  /** @type {LessonWord[]} Only of a list that can be edited. */
  let words = [];
  /** @type {LessonRound} A copy of the current round, for `play` to change. */
  let onBoard;

  /** @type {WeakMap<LessonGuess[], ReturnType<LessonJudge>>} A list of guesses is replaced at each change. */
  const verdicts = new WeakMap();

  /** @type {LessonJudge} */
  function judge(game, guesses) {
    const verdict = verdicts.get(guesses) ?? rulesOf(game).frameAfter(guesses);
    verdicts.set(guesses, verdict);
    return verdict;
  }

  /**
   * @param {LessonRound[]} rounds
   * @returns {WordResult[]}
   */
  function results(rounds) {
    return scoring.results(rounds).map(({ game, seen, ...result }) => ({
      ...result,
      word: gameAt(game).whole,
      hint: seen ? gameAt(game).sentence : gameAt(game).hint,
      isSecret: !seen,
    }));
  }

  /** @param {boolean} isNew Whether the board has another word than before. */
  function followWithVoice(isNew) {
    const game = lesson.screen === "round" ? gameAt(onBoard.game) : null;
    const showsWord = Boolean(game) && (onBoard.revealed || judge(onBoard.game, onBoard.guesses).outcome === "won");
    voice.follow(game, lesson.speech, { showsWord, isNew });
  }

  /** @param {Lesson} next */
  function update(next) {
    lesson = next;
    memory.keep({ lesson, words, scores: scoring.scores(lesson), results: allRounds(lesson).map(scoring.resultOf) });
    showScreen(lesson);
    if (lesson.screen === "round")
      lessonPart("forward-label").textContent = say(play.revealsNext() ? "answer" : "next");
  }

  function played() {
    // A recording can be hurried through, but only as far as its last guess.
    if (onBoard.revealed || (onBoard.replay && !play.replaysNext())) haste.begin();
    else haste.end();
    update(withBoard(lesson, onBoard));
    followWithVoice(false);
  }

  /** @param {Partial<Lesson>} changes They lead to another word or screen. */
  function go(changes) {
    const next = { ...lesson, ...changes };
    if (next.screen === "round") {
      onBoard = { ...next.rounds[next.current] };
      play.show(voice.forBoard(gameAt(onBoard.game), next.speech), onBoard);
    }
    update(next);
    followWithVoice(true);
    haste.begin();
  }

  function start() {
    const chosen = new FormData(choices);
    const takesSome = chosen.get("words") === "some";
    if (takesSome && !choices.reportValidity()) return;
    const wishes = {
      count: takesSome ? Number(chosen.get("count")) : lines.length,
      shuffle: chosen.get("order") === "shuffled",
      teams: Number(chosen.get("teams")),
      replay: chosen.get("recorded") === "replay",
    };
    const speech = /** @type {LessonSpeech} */ (chosen.get("speech"));
    go(atNextWord({ ...newLesson(lines.length, wishes, Math.random), speech }, recordedIn));
    fullScreen.set(true);
  }

  // A key is pressed blindly, so it asks before it replaces rounds and scores.
  function startByKey() {
    if (!hasProgress(lesson)) return start();
    const warning = lessonPart("warning");
    if (warning.textContent && !haste.isHasty()) return start();
    warning.textContent = say("start_replaces");
    haste.begin();
  }

  function toggleReplay() {
    choices.recorded.value = choices.recorded.value === "replay" ? "anew" : "replay";
  }

  function forward() {
    if (haste.isHasty() || play.forward()) return;
    go(atNextWord(lesson, recordedIn));
    if (lesson.screen === "end") celebrate(lessonPart("finale"));
  }

  // It rewinds a recording, but never takes back a guess of the class.
  function back() {
    const canRewind = onBoard.revealed || onBoard.guesses.length <= onBoard.recorded;
    if (!(canRewind && play.back()) && lesson.current > 0) go({ current: lesson.current - 1 });
  }

  function save() {
    const rounds = allRounds(lesson);
    const games = rounds.map((round) => gameAt(round.game));
    const transcripts = rounds.map((round, place) => transcriptOf(games[place], { guesses: playedGuesses(round) }));
    saveTranscript(collection.name, lessonTranscript(collection.title, transcripts), games, kit);
  }

  /** @type {LessonInterface["arrive"]} */
  function arrive(isReturn, source) {
    if (source) {
      memory = createMemory(String(format), source.list);
      words = source.rows.map((id, game) => ({ id, word: rulesOf(game).word }));
    }
    /** @type {KeptLesson | null} */
    const kept = memory.recall(isReturn);
    const found = kept ?? memory.earlier;
    if (!found) return;
    const earlier = source && found.lesson.rounds.length ? afterEdits(found, words, scoring, recordedIn) : found.lesson;
    if (source && hasProgress(earlier)) {
      // Back from a correction, it is the same class.
      choices.teams.value = earlier.corrections.length;
      [lessonPart("resume").className, lessonPart("start").className] = ["primary big", ""];
    }
    go(kept ? earlier : { ...earlier, screen: "start" });
  }

  const resume = () => go({ screen: "round" });
  const clicks = {
    start,
    forward,
    back,
    resume,
    save,
    return: resume,
    "save-results": () => saveResults(collection.name, results(firstRounds(lesson)), say),
    again: () => go(withMissedAgain(lesson, scoring.resultOf)),
    finish: () => go({ screen: "end" }),
    new: () => go({ screen: "start" }),
    "full-screen": () => {
      update({ ...lesson, fullScreen: !fullScreen.isOn() });
      fullScreen.set(lesson.fullScreen);
    },
  };
  for (const [id, action] of Object.entries(clicks)) lessonPart(id).addEventListener("click", action);

  const largeCode = document.getElementById("large-code");
  for (const button of document.querySelectorAll(".code"))
    button.addEventListener("click", (/** @type {any} */ { detail }) => detail < 2 && toggleCode());

  function toggleCode() {
    if (!largeCode) return;
    largeCode.hidden = !largeCode.hidden;
    largeCode.focus();
    haste.begin();
  }

  // The form is never submitted, since a sandboxed frame may forbid that.
  choices.count?.addEventListener("focus", () => (choices.words.value = "some"));
  choices.count?.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    startByKey();
  });

  onKeys((key) => {
    const isForward = ["PageDown", "ArrowRight", " "].includes(key);
    const isBack = ["PageUp", "ArrowLeft"].includes(key);
    if (largeCode && !largeCode.hidden) return toggleCode;
    if (lesson.screen === "round") return play.actionFor(key) ?? (isForward ? forward : isBack ? back : null);
    if (lesson.screen === "end") return isBack ? resume : null;
    if (isForward || key === "Enter") return startByKey;
    return isBack && choices.recorded ? toggleReplay : null;
  });

  // A reload leaves the full screen, and only a key or a click may take it again.
  function regainFullScreen() {
    if (lesson.screen !== "start" && lesson.fullScreen) fullScreen.set(true);
  }
  document.addEventListener("click", regainFullScreen);
  document.addEventListener("keyup", ({ key }) => key !== "Escape" && regainFullScreen());
  fullScreen.onChange(() => {
    if (lesson.screen !== "start" && !document.hidden) update({ ...lesson, fullScreen: fullScreen.isOn() });
  });

  /** @type {LessonInterface} */
  const galleryLesson = { arrive, startIfNew: () => lesson.rounds.length || start() };
  Object.assign(window, { galleryLesson });
  arrive(isReturnVisit());
})();
