// @ts-check
// A turn at guessing letters. A word that is lost has to be copied.
"use strict";

/** @type {Record<string, string>} The label for each phase of a turn. */
const GUESSING_TASKS = { guessing: "pick_a_letter", solved: "won", copying: "copy_the_word", copied: "copied_well" };

/**
 * @param {PracticeDesk} desk
 * @returns {PracticeTurns}
 */
function mountGuessing({ words, art, say, haste, course, update, speak, announce }) {
  const keys = mountKeys(practicePart("keys"), { onGuess: press });
  /** @type {PracticeWord} */
  let word;
  /** @type {any} */
  let rules;
  /** @type {string[]} */
  let offered;

  const frameAfter = (/** @type {string[]} */ guesses) =>
    rules.frameAfter(guesses.map((key) => ({ keys: [key], text: rules.display(key) })));

  function phase() {
    const { outcome } = frameAfter(course().guesses);
    if (outcome !== "lost") return outcome === "won" ? "solved" : "guessing";
    return course().written < placesToFind(word).length ? "copying" : "copied";
  }

  /** @param {string} typed */
  function press(typed) {
    const [key] = offered.includes(typed) ? [typed] : rules.parse(typed).keys;
    // A letter of another alphabet is a slip of the keyboard, and costs nothing.
    if (practicePart("turn").hidden || !key || (!offered.includes(key) && rules.objection({ keys: [key] }))) return;
    if (phase() === "guessing") guess(key);
    else if (phase() === "copying") copy(key);
    if (!practicePart("onward").hidden) practicePart("next").focus({ preventScroll: true });
  }

  /** @param {string} key */
  function guess(key) {
    const guesses = [...course().guesses, key];
    if (course().guesses.includes(key))
      return announce(say("guess_verdict", { guess: rules.display(key), verdict: say("repeat") }));
    update(withGuess(course(), key, unlessBlind(frameAfter(guesses), guesses, offered)));
    if (phase() === "guessing") return;
    haste.begin();
    speak();
    if (phase() === "solved") celebrate(practicePart("confetti"));
  }

  /** @param {string} key */
  function copy(key) {
    const [letter, ...fitting] = word.tiles[placesToFind(word)[course().written]];
    const isRight = fitting.includes(key);
    update({ ...course(), written: course().written + Number(isRight) });
    if (isRight) return haste.begin();
    practicePart("word").querySelector(".is-next")?.classList.add("is-shaken");
    announce(say("next_letter", { letter }));
  }

  function show() {
    const { guesses, written } = course();
    const [frame, now, toFind] = [frameAfter(guesses), phase(), placesToFind(word)];
    const isCopy = now === "copying" || now === "copied";
    const isBlind = now === "solved" && unlessBlind(frame, guesses, offered) !== frame;
    const task = say(isBlind ? "in_order" : GUESSING_TASKS[now]);

    /** @type {(place: number) => [string, string]} */
    function tileAt(place) {
      const [text, order] = [word.tiles[place][0], toFind.indexOf(place)];
      if (isCopy) return order < written ? [text, "shown"] : ["", order === written ? "next" : "empty"];
      return frame.shown[place] ? [text, frame.marked.includes(place) ? "new" : "shown"] : [word.kind.hidden, "hidden"];
    }

    practicePart("task").textContent = task;
    practicePart("answer").textContent = isCopy || (now === "solved" && word.entry !== word.word) ? word.entry : "";
    document.body.classList.toggle("is-in-danger", now === "guessing" && frame.errors >= word.kind.danger);
    showStage(word.kind, frame.errors, art);
    showLives(word.kind, frame.errors, say);
    showTiles(practicePart("word"), word, tileAt);
    const look = { main: offered, more: [], digraphs: word.kind.look.digraphs };
    keys.show({ look, rules, verdicts: isCopy ? new Map() : frame.verdicts, isOver: false });
    practicePart("keys").hidden = now === "solved" || now === "copied";

    const spelled = word.tiles
      .map(([text, key], place) =>
        !key || /shown|new/.test(tileAt(place)[1]) ? text.trim() || say("space") : say("blank"),
      )
      .join(", ");
    practicePart("word").setAttribute("aria-label", spelled);
    if (isCopy) {
      const next = now === "copying" && say("next_letter", { letter: word.tiles[toFind[written]][0] });
      return announce(!written && `${say("lost")}. ${task} ${word.entry}`, next || task);
    }
    const verdict = frame.guess && say("guess_verdict", { guess: frame.guess, verdict: say(frame.event) });
    const state = now === "solved" ? `${task} ${word.entry}` : say("lives_left", { n: word.kind.lives - frame.errors });
    announce(verdict || (practicePart("hint").textContent ?? ""), spelled, state);
  }

  return {
    phase,
    show,
    open(place) {
      [word, offered] = [words[place], keysToOffer(words, place)];
      rules = createRules({ ...word, answer: "(?!)" }, word.kind.look);
    },
    needsVoice: () => false,
    focus: () => practicePart("hint").focus({ preventScroll: true }),
    actionFor: (key) => (/^\p{L}\p{M}*$/u.test(key) ? () => keys.type(key) : null),
  };
}
