// @ts-check
// Stands in the page itself and runs before anything shows, also in a browser that is too old for the rest.
"use strict";

(() => {
  const root = document.documentElement;
  // A shared link must not give a glimpse of the lists that this browser keeps, nor must a reload during a lesson.
  if (location.hash.indexOf("#play=") === 0) root.classList.add("shared");
  if (history.state && history.state.isPlaying) root.classList.add("playing");

  // A browser gets the page in its own language, unless a link on this site chose another.
  const wanted = navigator.language.slice(0, 2);
  const isOffered = String(root.dataset.locales).split(" ").indexOf(wanted) >= 0;
  if (root.lang === "en" && wanted !== "en" && isOffered && location.search !== "?en") {
    location.replace(`${wanted}.html${location.hash}`);
  }

  function isTooOld() {
    try {
      new Function("class Pyodide { static {} }"); // Safari reads this from 16.4 on
    } catch (error) {
      return error instanceof SyntaxError;
    }
    return !("WebAssembly" in window && "Worker" in window && "Segmenter" in Intl);
  }

  /**
   * The page has a paragraph for each cause, and shows the one that `data-failure` names.
   * @param {string} cause It gives way to one that explains it.
   */
  function fail(cause) {
    const surroundings = location.protocol === "file:" ? "from_disk" : window.origin === "null" ? "sandboxed" : "";
    if (!root.dataset.failure) root.dataset.failure = surroundings || (isTooOld() ? "too_old" : cause);
  }

  /** @param {Event} event */
  function failUnlessStarted({ target }) {
    if (target instanceof HTMLScriptElement || (target === window && !root.classList.contains("started")))
      fail("script_missing");
  }

  if (isTooOld()) fail("too_old");
  window.addEventListener("error", failUnlessStarted, true);
  window.addEventListener("makerfailure", (event) => fail(/** @type {CustomEvent} */ (event).detail));
})();
