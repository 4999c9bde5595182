// @ts-check
// The school's learning environment, by SCORM 1.2.
"use strict";

const LONGEST_SUSPEND_DATA = 4096;
// A mark is one of these: the errors, and 32 more for a word that was missed.
const MARK_SIGNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/**
 * A course through all the words in their order. If it does not fit, the last words lose their wrong letters.
 * @param {Course} course
 * @param {string} version
 */
function suspended(course, version) {
  const { turns, turn, marks, guesses, written } = course;
  const signs = marks.map(({ solved, errors }) => MARK_SIGNS[(solved ? 0 : 32) + errors]).join("");
  const wrong = marks.map((mark) => mark.wrong.join(" "));
  const again = turns.slice(wordCount(course));
  const packed = () => JSON.stringify([version, turn, again, signs, guesses, written, wrong.join()]);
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
    const [keptVersion, turn, again, signs, guesses, written, wrong] = JSON.parse(text);
    const letters = wrong.split(",");
    const marks = [...signs].map((sign, place) => {
      const number = MARK_SIGNS.indexOf(sign);
      return { solved: number < 32, errors: number % 32, wrong: letters[place] ? letters[place].split(" ") : [] };
    });
    return keptVersion === version
      ? { turns: [...Array(count).keys(), ...again], turn, marks, guesses, written }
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
 */
function connectScorm(words, version) {
  const api = findScormApi();
  if (String(api?.LMSInitialize("")) !== "true") return null;
  const began = Date.now();
  const set = (/** @type {string} */ name, /** @type {string | number} */ value) =>
    api.LMSSetValue(`cmi.${name}`, String(value));
  const earlier = resumed(api.LMSGetValue("cmi.suspend_data"), version, words.length);
  let reported = earlier ?? newCourse([...words.keys()]);
  let isOpen = true;

  /** @param {Course} course */
  function reportWord({ marks }) {
    const [place, { solved, wrong }] = [marks.length - 1, marks[marks.length - 1]];
    const at = `interactions.${api.LMSGetValue("cmi.interactions._count") || 0}`;
    set(`${at}.id`, `word-${place + 1}`);
    set(`${at}.type`, "fill-in");
    set(`${at}.correct_responses.0.pattern`, words[place].word.slice(0, 255));
    set(`${at}.student_response`, wrong.join(" ").slice(0, 255));
    set(`${at}.result`, solved ? "correct" : "wrong");
  }

  /** @param {Course} course */
  function report(course) {
    const [data, hasWordEnded] = [suspended(course, version), course.marks !== reported.marks];
    if (data.length <= LONGEST_SUSPEND_DATA) set("suspend_data", data);
    if (course.marks.length > reported.marks.length) reportWord(course);
    reported = course;
    if (!hasWordEnded) return;
    set("core.score.min", 0);
    set("core.score.max", 100);
    set("core.score.raw", scoreOf(course));
    if (course.turn === course.turns.length - 1) set("core.lesson_status", "completed");
    api.LMSCommit("");
  }

  function finish() {
    if (!isOpen) return;
    isOpen = false;
    const seconds = Math.floor((Date.now() - began) / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    set("core.session_time", parts.map((part) => String(part).padStart(2, "0")).join(":"));
    api.LMSCommit("");
    api.LMSFinish("");
  }

  if (["not attempted", ""].includes(api.LMSGetValue("cmi.core.lesson_status")))
    set("core.lesson_status", "incomplete");
  set("core.exit", "suspend");
  // Some environments close before a frame hears "pagehide", and iPads have no "beforeunload".
  for (const name of ["beforeunload", "pagehide"]) window.addEventListener(name, finish);
  return { earlier, report };
}
