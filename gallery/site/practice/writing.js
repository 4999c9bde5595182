// @ts-check
// A turn at spelling: type the word and check it. After a wrong try, the word has to be copied.
"use strict";

/** @type {Record<string, string>} The label for each phase of a turn. */
const WRITING_TASKS = {
  looking: "look_at_it",
  writing: "write_the_word",
  solved: "right",
  copying: "look_and_copy",
  copied: "copied_well",
};

/**
 * @param {PracticeDesk} desk
 * @returns {PracticeTurns}
 */
function mountWriting({ words, art, say, haste, course, update, speak, canSpeak, announce }) {
  const box = /** @type {HTMLInputElement} */ (practicePart("typed"));
  /** @type {PracticeWord} */
  let word;
  let wrongCopy = "";

  const needsVoice = () => !word.hint && !art[word.photo];

  function phase() {
    const { guesses, written } = course();
    if (!guesses.length) return needsVoice() && !canSpeak() && !written ? "looking" : "writing";
    return isSpeltRight(word, guesses[0]) ? "solved" : written < 2 ? "copying" : "copied";
  }

  function focus() {
    const next = { looking: "cover", solved: "next", copied: "next", writing: "typed", copying: "typed" }[phase()];
    practicePart(next).focus({ preventScroll: true });
  }

  /** @param {Course} next */
  function step(next) {
    update(next);
    haste.begin();
    focus();
  }

  function check() {
    const typed = box.value.trim().replace(/\s+/g, " ");
    if (!plainSpelling(typed, word.kind.language)) return shake();
    if (phase() === "copying") {
      wrongCopy = typed;
      update(course());
      return shake();
    }
    if (phase() !== "writing") return;
    const isRight = isSpeltRight(word, typed);
    const verdict = { outcome: isRight ? "won" : "lost", errors: Number(!isRight), wrong: [typed] };
    if (!isRight) box.value = "";
    step({ ...withGuess(course(), typed, verdict), written: 1 });
    speak();
    if (isRight) celebrate(practicePart("confetti"));
  }

  function shake() {
    box.classList.add("is-shaken");
    focus();
  }

  function finishCopy() {
    if (phase() === "copying" && isSpeltRight(word, box.value)) step({ ...course(), written: 2 });
  }

  /** @param {string} sign None takes the last one away. */
  function tap(sign) {
    const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
    const erased = sign || start < end ? "" : ([...box.value.slice(0, start)].pop() ?? "");
    if (!sign || box.value.length < box.maxLength) box.setRangeText(sign, start - erased.length, end, "end");
    box.focus({ preventScroll: true });
    finishCopy();
  }

  /** @param {string} sign */
  function keyFor(sign) {
    const textContent = sign === " " ? say("space") : sign.replace(/^\p{M}/u, "◌$&");
    const key = Object.assign(document.createElement("button"), { type: "button", textContent, tabIndex: -1 });
    key.dataset.sign = sign;
    return key;
  }

  /**
   * @param {string} id
   * @param {Compared} letters
   */
  function showCompared(id, letters) {
    practicePart(id).replaceChildren(...letters.map(([letter, differs]) => (differs ? markedText(letter) : letter)));
  }

  function show() {
    const [now, [tried = ""]] = [phase(), course().guesses];
    const [isCopy, isDone] = [now === "copying" || now === "copied", now === "solved" || now === "copied"];
    const [typed, right] = isCopy ? comparedToNearest(word, wrongCopy || tried) : [[], []];
    const shown = right.map(([letter]) => letter).join("") || (now === "solved" ? tried : "");
    const saysMore = now !== "writing" && (isDone || !isCopy) && word.entry !== shown;
    practicePart("task").textContent = say(WRITING_TASKS[now]);
    practicePart("answer").textContent = saysMore ? word.entry : "";
    showCompared("tried", typed);
    showCompared("right", right);
    practicePart("comparison").hidden = now !== "copying";
    box.hidden = now === "looking";
    box.readOnly = isDone;
    if (isDone && !box.value) box.value = shown;
    practicePart("letters").hidden = isDone || now === "looking";
    practicePart("covering").hidden = now !== "looking";
    const clue = now === "writing" && (practicePart("hint").textContent ?? "");
    announce(isCopy && !isDone && say("wrong"), clue, say(WRITING_TASKS[now]), now !== "writing" && word.entry);
  }

  const cover = () => step({ ...course(), written: 1 });
  practicePart("cover").addEventListener("click", () => haste.isHasty() || cover());
  practicePart("check").addEventListener("click", check);
  practicePart("erase").addEventListener("click", () => tap(""));
  practicePart("signs").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.sign) tap(target.dataset.sign);
  });
  // The box keeps its caret while the keys are tapped.
  practicePart("letters").addEventListener("mousedown", (event) => event.preventDefault());
  box.addEventListener("animationend", () => box.classList.remove("is-shaken"));
  box.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || finishCopy());
  box.addEventListener("compositionend", finishCopy);
  box.addEventListener("paste", (event) => event.preventDefault());
  box.addEventListener("keydown", (event) => {
    // In an input method Enter picks a word. Safari tells that only by this code.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    if (!event.repeat) check();
  });
  // Typing goes to the box, also where it starts with a dead key, and covers a word that still shows.
  document.addEventListener("keydown", (event) => {
    const isTyping = /^(\S|Dead|Process)$/u.test(event.key) && !(event.ctrlKey || event.metaKey);
    if (!isTyping || course().mode !== "spell" || practicePart("turn").hidden) return;
    if (phase() === "looking" && !haste.isHasty()) cover();
    else if (phase() === "writing" || phase() === "copying") box.focus({ preventScroll: true });
  });

  return {
    phase,
    show,
    focus,
    needsVoice,
    open(place) {
      [word, wrongCopy] = [words[place], ""];
      box.value = "";
      practicePart("signs").replaceChildren(...keysToSpellWith(words, place).map(keyFor));
    },
    actionFor: () => null,
  };
}
