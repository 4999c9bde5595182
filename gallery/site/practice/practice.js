// @ts-check
// The practice page's flow: a turn for each word, in either mode, and at the end how it went.
"use strict";

/**
 * @typedef {object} PracticeSetup
 * @property {any} packed The list, as `practice/data.py` packs it.
 * @property {string} locale
 * @property {object} labels
 * @property {Record<string, string>} art
 * @property {string} version What was kept for another list is forgotten.
 * @property {string} name Of the file with the results.
 * @property {boolean} [isScorm]
 *
 * @typedef {object} PracticeDesk What the page lends to a mode.
 * @property {PracticeWord[]} words
 * @property {Record<string, string>} art
 * @property {Say} say
 * @property {ReturnType<typeof watchForHaste>} haste
 * @property {() => Course} course
 * @property {(next: Course) => void} update
 * @property {() => void} speak
 * @property {() => boolean} canSpeak
 * @property {(...sentences: (string | false)[]) => void} announce
 *
 * @typedef {object} PracticeTurns A mode.
 * @property {(place: number) => void} open
 * @property {() => string} phase Either mode ends in "solved", or in "copying" and then "copied".
 * @property {() => void} show
 * @property {() => void} focus
 * @property {() => boolean} needsVoice Whether the word has no other clue.
 * @property {(key: string) => (() => void) | null} actionFor
 */

/** @param {PracticeSetup} setup */
function startPractice({ packed, locale, labels, art, version, name, isScorm }) {
  const words = unpackedWords(packed);
  const say = createLabels({ labels, locale });
  const haste = watchForHaste();
  const speech = createSpeech(() => show());
  const livesOf = (/** @type {number} */ place) => words[place].kind.lives;
  const isAskedFor = (/** @type {string} */ wish) => new RegExp(`[?&]${wish}\\b`).test(location.href);
  const mode = isAskedFor("spell") || (packed.spell && !isAskedFor("guess")) ? "spell" : "guess";
  const scorm = isScorm ? connectScorm(words, version, mode) : null;
  const memory = createMemory(`${mode} ${version}`);
  // In a learning environment the tab may be another pupil's by now.
  const kept = scorm ? scorm.earlier && { course: scorm.earlier } : memory.recall();
  /** @type {Course} */
  let course = kept?.course ?? newCourse([...words.keys()], mode);
  let listens = kept?.listens ?? isAskedFor("listen");
  let isFirstCourse = true; // only that one counts for the school
  let word = words[0];

  const speak = () => speech.say(word.word, word.kind.voice);
  const canSpeak = () => speech.canSay(word.kind.voice);
  const desk = { words, art, say, haste, course: () => course, update, speak, canSpeak, announce };
  const modes = { guess: mountGuessing(desk), spell: mountWriting(desk) };
  const turn = () => modes[course.mode];
  const isOver = () => course.turn >= course.turns.length;
  const showsAnswer = () => /solved|cop/.test(turn().phase());
  const isDictated = () => canSpeak() && (listens || turn().needsVoice());

  /** @param {Course} next */
  function update(next) {
    course = next;
    if (!scorm) memory.keep({ course, listens });
    else if (isFirstCourse) scorm.report(course);
    show();
  }

  /** @param {Course} next It is at another word, or at its end. */
  function open(next) {
    const place = next.turns[Math.min(next.turn, next.turns.length - 1)];
    [course, word] = [next, words[place]];
    turn().open(place);
    speech.stop();
    // Guesses that an earlier release kept may already end a word whose extras it had as tiles.
    if (!isOver() && showsAnswer() && !course.marks[course.turns.indexOf(place)]) course = { ...course, guesses: [] };
    if (isDictated() && !isOver()) speak();
  }

  /** @param {(string | false)[]} sentences */
  function announce(...sentences) {
    const whole = sentences.flatMap((text) => (text ? [/[.!?:]$/.test(text) ? text : `${text}.`] : []));
    practicePart("spoken").textContent = whole.join(" ");
  }

  function showTurn() {
    const [now, invitation] = [turn().phase(), course.mode === "guess" ? say("guess_the_word") : ""];
    practicePart("position").textContent = say("position", { n: course.turn + 1, total: course.turns.length });
    Object.assign(practicePart("progress"), { value: course.turn, max: course.turns.length });
    Object.assign(practicePart("turn").dataset, { phase: now, mode: course.mode });
    if (showsAnswer()) showSentence(word);
    else practicePart("hint").textContent = isDictated() ? say("what_do_you_hear") : word.hint || invitation;
    showClue(word, art);
    for (const id of ["answer", "typed", "tried", "right", "keys", "letters"])
      Object.assign(practicePart(id), { lang: word.kind.voice, dir: word.backwards ? "rtl" : "ltr" });
    turn().show();
    practicePart("onward").hidden = now !== "solved" && now !== "copied";
    practicePart("listen").hidden = !canSpeak();
    practicePart("listen").setAttribute("aria-pressed", String(listens));
    practicePart("speak").hidden = !(canSpeak() && (isDictated() || showsAnswer()));
    fitToScreen();
  }

  const whole = () => course.whole ?? course;

  /** @type {(which: number[]) => WordResult[]} */
  const resultsOf = (which) =>
    which.map((place) => {
      const [{ entry, sentence }, { wrong, ...mark }] = [words[place], whole().marks[place]];
      const misspelt = wrong.filter((typed) => !isSpeltRight(words[place], typed));
      const details = course.mode === "spell" ? { wrong: misspelt, typed: wrong } : { wrong };
      return { word: entry, hint: sentence.join(""), ...mark, ...details };
    });

  function showEnd() {
    const [all, hard] = [[...words.keys()], toWorkOn(whole(), livesOf)];
    const percent = new Intl.NumberFormat(locale, { style: "percent" });
    const tally = { n: all.length - hard.length, total: all.length };
    practicePart("listen").hidden = true;
    practicePart("score").textContent = percent.format(scoreOf(whole(), livesOf) / 100);
    practicePart("tally").textContent = say(course.mode === "spell" ? "first_try" : "known", tally);
    showResults(practicePart("hard"), resultsOf(hard), say);
    showResults(practicePart("easy"), resultsOf(all.filter((place) => !hard.includes(place))), say);
    practicePart("to-work-on").hidden = !hard.length;
    practicePart("went-well").hidden = hard.length === all.length;
    practicePart("hard-again").hidden = !toWorkOn(course, livesOf).length;
    practicePart("hard-again").classList.toggle("primary", course.mode === "spell");
    practicePart("now-spell").hidden = course.mode === "spell";
    announce();
  }

  function show() {
    document.body.classList.remove("is-in-danger");
    practicePart("turn").hidden = isOver();
    practicePart("end").hidden = !isOver();
    if (isOver()) showEnd();
    else showTurn();
  }

  /** @param {Course} next */
  function onward(next) {
    practicePart("confetti").replaceChildren();
    open(next);
    update(course);
    haste.begin();
    window.scrollTo(0, 0);
    if (isOver()) practicePart("verdict").focus({ preventScroll: true });
    else turn().focus();
  }

  /** @param {Course} next */
  function again(next) {
    isFirstCourse = false;
    onward(next);
  }

  const clicks = {
    // Enter checks a word and also goes on, so its second press would hide the verdict.
    next: () => (course.mode === "spell" && haste.isHasty()) || onward(atNextTurn(course)),
    "hard-again": () => again({ ...newCourse(toWorkOn(course, livesOf), course.mode), whole: whole() }),
    "all-again": () => again(newCourse([...words.keys()], course.mode)),
    "now-spell": () => again(newCourse([...words.keys()], "spell")),
    save: () => saveResults(name, resultsOf([...words.keys()]), say),
    speak,
    listen() {
      listens = !listens;
      update(course);
      if (listens) speak();
    },
  };
  for (const [id, action] of Object.entries(clicks)) practicePart(id).addEventListener("click", action);
  onKeys((key) => {
    if (isOver()) return null;
    return key === "Enter" && !practicePart("onward").hidden ? clicks.next : turn().actionFor(key);
  });
  window.addEventListener("resize", fitToScreen);
  practicePart("clue").addEventListener("load", fitToScreen);

  showLabels(locale, say, packedText(packed.title, 300));
  open(course);
  show();
  // In a frame, that would take the focus from the page around it.
  if (course.mode === "spell" && !isOver() && document.hasFocus()) turn().focus();
}

/**
 * A link's page has no language of its own.
 * @param {string} locale
 * @param {Say} say
 * @param {string} title
 */
function showLabels(locale, say, title) {
  document.documentElement.lang = locale;
  document.title = practicePart("title").textContent = title || say("practice");
  for (const part of document.querySelectorAll("[data-says]"))
    part.textContent = say(part.getAttribute("data-says") ?? "");
  for (const part of document.querySelectorAll("[data-named]")) {
    for (const attribute of ["aria-label", "title"])
      part.setAttribute(attribute, say(part.getAttribute("data-named") ?? ""));
  }
}
