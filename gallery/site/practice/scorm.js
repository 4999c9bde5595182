// @ts-check
// The school's learning environment, by SCORM 1.2.
"use strict";

const LONGEST_SUSPEND_DATA = 4096;
// A mark is one of these: the errors, and 32 more for a word that was missed.
const MARK_SIGNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/**
 * A course through all the words in their order. If it does not fit, the last words lose their wrong letters or tries.
 * @param {Course} course
 * @param {string} version
 */
function suspended(course, version) {
  const { mode, turns, turn, marks, guesses, written } = course;
  const signs = marks.map(({ solved, errors }) => MARK_SIGNS[(solved ? 0 : 32) + errors]).join("");
  const wrong = marks.map((mark) => mark.wrong.map((text) => text.replace(/[ ,%]/g, encodeURIComponent)).join(" "));
  const again = turns.slice(wordCount(course));
  const packed = () => JSON.stringify([version, turn, again, signs, guesses, written, wrong.join(), mode]);
  while (wrong.length && packed().length > LONGEST_SUSPEND_DATA) wrong.length = Math.floor(0.9 * wrong.length);
  return packed();
}

/**
 * @param {string} text
 * @param {string} version
 * @param {number} count
 * @returns {Course | null} Null for a first visit, and where the words have changed since.
 */
function resumed(text, version, count) {
  try {
    const [keptVersion, turn, again, signs, guesses, written, wrong, mode = "guess"] = JSON.parse(text);
    const letters = wrong.split(",");
    const marks = [...signs].map((sign, place) => {
      const number = MARK_SIGNS.indexOf(sign);
      const texts = letters[place] ? letters[place].split(" ") : [];
      return { solved: number < 32, errors: number % 32, wrong: texts.map(decodeURIComponent) };
    });
    return keptVersion === version
      ? { mode, turns: [...Array(count).keys(), ...again], turn, marks, guesses, written }
      : null;
  } catch {
    return null;
  }
}

/** @returns {any} It is in a window above this one, or above the one that opened it. */
function findScormApi() {
  for (const start of [window, window.top?.opener ?? window.opener]) {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        if (frame.API?.LMSInitialize) return frame.API;
      } catch {
        // That window is another site's.
      }
    }
  }
  return null;
}

/**
 * @param {PracticeWord[]} words
 * @param {string} version
 * @param {PracticeMode} mode
 */
function connectScorm(words, version, mode) {
  const api = findScormApi();
  if (String(api?.LMSInitialize("")) !== "true") return null;
  const began = Date.now();
  const set = (/** @type {string} */ name, /** @type {string | number} */ value) =>
    api.LMSSetValue(`cmi.${name}`, String(value));
  const livesOf = (/** @type {number} */ place) => words[place].kind.lives;
  const found = resumed(api.LMSGetValue("cmi.suspend_data"), version, words.length);
  const earlier = found?.mode === mode ? found : null;
  let reported = earlier ?? newCourse([...words.keys()], mode);
  let isOpen = true;

  /** @param {Course} course */
  function reportWord(course) {
    const place = course.marks.length - 1;
    const at = `interactions.${api.LMSGetValue("cmi.interactions._count") || 0}`;
    set(`${at}.id`, `word-${place + 1}`);
    set(`${at}.type`, "fill-in");
    set(`${at}.correct_responses.0.pattern`, words[place].word.slice(0, 255));
    set(`${at}.student_response`, course.marks[place].wrong.join(" ").slice(0, 255));
    set(`${at}.result`, toWorkOn(course, livesOf).includes(place) ? "wrong" : "correct");
  }

  /**
   * A score from before the words were corrected stands until this course beats it or ends.
   * @param {Course} course
   */
  function reportScore(course) {
    const [score, isComplete] = [scoreOf(course, livesOf), course.turn === course.turns.length - 1];
    if (isComplete) set("core.lesson_status", "completed");
    else if (score <= Number(api.LMSGetValue("cmi.core.score.raw"))) return;
    set("core.score.min", 0);
    set("core.score.max", 100);
    set("core.score.raw", score);
  }

  /** @param {Course} course */
  function report(course) {
    if (course === reported || !isOpen) return;
    const data = suspended(course, version);
    if (data.length <= LONGEST_SUSPEND_DATA) set("suspend_data", data);
    if (course.marks.length > reported.marks.length) reportWord(course);
    if (course.marks !== reported.marks) reportScore(course);
    reported = course;
    commit();
  }

  function commit() {
    if (!isOpen) return;
    const seconds = Math.floor((Date.now() - began) / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    set("core.session_time", parts.map((part) => String(part).padStart(2, "0")).join(":"));
    api.LMSCommit("");
  }

  if (["not attempted", ""].includes(api.LMSGetValue("cmi.core.lesson_status")))
    set("core.lesson_status", "incomplete");
  set("core.exit", "suspend");
  // "beforeunload" also comes with a download, after which the pupil plays on. So may a page that is kept for Back.
  window.addEventListener("beforeunload", commit);
  window.addEventListener("pagehide", ({ persisted }) => {
    commit();
    if (!isOpen || persisted) return;
    isOpen = false;
    api.LMSFinish("");
  });
  return { earlier, report };
}
