// @ts-check
// The practice page's flow: guess a word, copy it if it is lost, go on, and at the end see how it went.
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
 */

/** @type {Record<string, string>} The label for each phase of a turn. */
const TASKS = { guessing: "pick_a_letter", solved: "won", copying: "copy_the_word", copied: "copied_well" };

/** @param {PracticeSetup} setup */
function startPractice({ packed, locale, labels, art, version, name, isScorm }) {
  const words = unpackedWords(packed);
  const say = createLabels({ labels, locale });
  const haste = watchForHaste();
  const speech = createSpeech(() => show());
  const keys = mountKeys(practicePart("keys"), { onGuess: press });
  const scorm = isScorm ? connectScorm(words, version) : null;
  const memory = createMemory(version);
  // In a learning environment the tab may be another pupil's by now.
  const kept = scorm ? scorm.earlier && { course: scorm.earlier } : memory.recall();
  /** @type {Course} */
  let course = kept?.course ?? newCourse([...words.keys()]);
  let listens = kept?.listens ?? /[?&]listen\b/.test(location.href);
  let isFirstCourse = true; // only that one counts for the school
  /** @type {{ word: PracticeWord, rules: any, offered: string[] }} */
  let turn;

  const isOver = () => course.turn >= course.turns.length;
  const frameAfter = (/** @type {string[]} */ guesses) =>
    turn.rules.frameAfter(guesses.map((key) => ({ keys: [key], text: turn.rules.display(key) })));
  const isListening = () => listens && speech.canSay(turn.word.kind.language);
  const speak = () => speech.say(turn.word.word, turn.word.kind.language);

  function phase() {
    const { outcome } = frameAfter(course.guesses);
    if (outcome !== "lost") return outcome === "won" ? "solved" : "guessing";
    return course.written < placesToFind(turn.word).length ? "copying" : "copied";
  }

  /** @param {Course} next */
  function update(next) {
    course = next;
    if (!scorm) memory.keep({ course, listens });
    else if (isFirstCourse) scorm.report(course);
    show();
  }

  /** @param {Course} next It is at another word, or at its end. */
  function go(next) {
    const place = next.turns[Math.min(next.turn, next.turns.length - 1)];
    const word = words[place];
    turn = {
      word,
      rules: createRules({ ...word, answer: "(?!)" }, word.kind.look),
      offered: keysToOffer(words, place),
    };
    speech.stop();
    update(next);
    if (isListening() && !isOver()) speak();
  }

  /** @param {string} typed */
  function press(typed) {
    const [key] = turn.offered.includes(typed) ? [typed] : turn.rules.parse(typed).keys;
    // A letter of another alphabet is a slip of the keyboard, and costs nothing.
    if (isOver() || !key || (!turn.offered.includes(key) && turn.rules.objection({ keys: [key] }))) return;
    if (phase() === "guessing") guess(key);
    else if (phase() === "copying") copy(key);
    if (!practicePart("onward").hidden) practicePart("next").focus({ preventScroll: true });
  }

  /** @param {string} key */
  function guess(key) {
    if (course.guesses.includes(key))
      return announce(say("guess_verdict", { guess: turn.rules.display(key), verdict: say("repeat") }));
    update(withGuess(course, key, frameAfter([...course.guesses, key])));
    if (phase() === "guessing") return;
    haste.begin();
    speak();
    if (phase() === "solved") celebrate(practicePart("confetti"));
  }

  /** @param {string} key */
  function copy(key) {
    const [letter, ...fitting] = turn.word.tiles[placesToFind(turn.word)[course.written]];
    if (fitting.includes(key)) {
      haste.begin();
      return update({ ...course, written: course.written + 1 });
    }
    show();
    practicePart("word").querySelector(".is-next")?.classList.add("is-shaken");
    announce(say("next_letter", { letter }));
  }

  /** @param {(string | false)[]} sentences */
  function announce(...sentences) {
    const whole = sentences.flatMap((text) => (text ? [/[.!?]$/.test(text) ? text : `${text}.`] : []));
    practicePart("spoken").textContent = whole.join(" ");
  }

  function showTurn() {
    const { word, rules, offered } = turn;
    const [frame, now, toFind] = [frameAfter(course.guesses), phase(), placesToFind(word)];
    const isCopy = now === "copying" || now === "copied";
    const isAsked = now === "guessing" && isListening();

    /** @type {(place: number) => [string, string]} */
    function tileAt(place) {
      const [text, order] = [word.tiles[place][0], toFind.indexOf(place)];
      if (isCopy) return order < course.written ? [text, "shown"] : ["", order === course.written ? "next" : "empty"];
      return frame.shown[place] ? [text, frame.marked.includes(place) ? "new" : "shown"] : [word.kind.hidden, "hidden"];
    }

    const texts = {
      position: say("position", { n: course.turn + 1, total: course.turns.length }),
      hint: isAsked ? say("what_do_you_hear") : word.hint || say("guess_the_word"),
      task: say(TASKS[now]),
      answer: isCopy || (now === "solved" && word.entry !== word.word) ? word.entry : "",
    };
    for (const [id, text] of Object.entries(texts)) practicePart(id).textContent = text;
    if (now !== "guessing" && word.hint) showSentence(word);
    Object.assign(practicePart("progress"), { value: course.turn, max: course.turns.length });
    practicePart("answer").lang = word.kind.language;
    practicePart("turn").dataset.phase = now;
    document.body.classList.toggle("is-in-danger", now === "guessing" && frame.errors >= word.kind.danger);
    showPictures(word, frame.errors, art);
    showLives(word.kind, frame.errors, say);
    showTiles(practicePart("word"), word, tileAt);
    const look = { main: offered, more: [], digraphs: word.kind.look.digraphs };
    keys.show({ look, rules, verdicts: isCopy ? new Map() : frame.verdicts, isOver: false });
    practicePart("keys").dir = word.backwards ? "rtl" : "ltr";
    practicePart("keys").hidden = now === "solved" || now === "copied";
    practicePart("onward").hidden = !practicePart("keys").hidden;

    const canSay = speech.canSay(word.kind.language);
    practicePart("listen").hidden = !canSay;
    practicePart("listen").setAttribute("aria-pressed", String(listens));
    practicePart("speak").hidden = !(canSay && (isAsked || now !== "guessing"));

    const spelled = word.tiles.map(([text, key], place) =>
      !key || /shown|new/.test(tileAt(place)[1]) ? text.trim() || say("space") : say("blank"),
    );
    practicePart("word").setAttribute("aria-label", spelled.join(", "));
    if (!isCopy) {
      const verdict = frame.guess
        ? say("guess_verdict", { guess: frame.guess, verdict: say(frame.event) })
        : texts.hint;
      announce(
        verdict,
        spelled.join(", "),
        now === "solved" ? `${texts.task} ${word.word}` : say("lives_left", { n: word.kind.lives - frame.errors }),
      );
    } else {
      const next = now === "copying" && say("next_letter", { letter: word.tiles[toFind[course.written]][0] });
      announce(!course.written && `${say("lost")}. ${texts.task} ${word.word}`, next || texts.task);
    }
  }

  const whole = () => course.whole ?? course;
  /** @param {number[]} which */
  const resultsOf = (which) => which.map((place) => ({ word: words[place].entry, hint: words[place].sentence.join(""), ...whole().marks[place] }));
  const hardWords = (/** @type {Course} */ played) => toWorkOn(played, (place) => words[place].kind.lives);

  function showEnd() {
    const [all, hard] = [[...words.keys()], hardWords(whole())];
    const n = whole().marks.filter((mark) => mark.solved).length;
    document.body.classList.remove("is-in-danger");
    practicePart("listen").hidden = true;
    practicePart("score").textContent = new Intl.NumberFormat(locale, { style: "percent" }).format(
      scoreOf(whole()) / 100,
    );
    practicePart("tally").textContent = say("first_go", { n, total: all.length });
    showResults(practicePart("hard"), resultsOf(hard), say);
    showResults(practicePart("easy"), resultsOf(all.filter((place) => !hard.includes(place))), say);
    practicePart("to-work-on").hidden = !hard.length;
    practicePart("hard-again").hidden = !hardWords(course).length;
    practicePart("went-well").hidden = hard.length === all.length;
    announce();
  }

  function show() {
    practicePart("turn").hidden = isOver();
    practicePart("end").hidden = !isOver();
    if (isOver()) showEnd();
    else showTurn();
  }

  /** @param {Course} next */
  function onward(next) {
    practicePart("confetti").replaceChildren();
    go(next);
    haste.begin();
    window.scrollTo(0, 0);
    practicePart(isOver() ? "verdict" : "hint").focus({ preventScroll: true });
  }

  /** @param {Course} next */
  function again(next) {
    isFirstCourse = false;
    onward(next);
  }

  const clicks = {
    next: () => onward(atNextTurn(course)),
    "hard-again": () => again({ ...newCourse(hardWords(course)), whole: whole() }),
    "all-again": () => again(newCourse([...words.keys()])),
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
    if (key === "Enter" && !practicePart("onward").hidden) return clicks.next;
    return /^\p{L}\p{M}*$/u.test(key) ? () => keys.type(key) : null;
  });

  showLabels(locale, say, packedText(packed.title, 300));
  go(course);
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
