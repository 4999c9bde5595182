// @ts-check
// Tells a second press that was meant from one that came with the first.
"use strict";

function watchForHaste() {
  const PAUSE_MS = 600;
  const FINGER_PX = 30;
  let since = -Infinity;
  /** @type {MouseEvent | null} */
  let lastTap = null;

  /** The screen has changed, so whatever follows at once was meant for the old one. */
  function begin() {
    since = performance.now();
  }

  function end() {
    since = -Infinity;
  }

  /** A hasty press starts the wait again, so that no burst gets through. */
  function isHasty() {
    const isTooSoon = performance.now() - since < PAUSE_MS;
    if (isTooSoon) begin();
    return isTooSoon;
  }

  // The second half of a double tap lands on whatever has taken the place of its button.
  /** @param {MouseEvent} tap */
  function dropRepeat(tap) {
    if (!tap.detail) return; // a key has pressed a button
    const before = lastTap ?? tap;
    const isSameSpot = Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY) < FINGER_PX;
    lastTap = tap;
    const isControlGone = before.target instanceof Element && before.target.closest("[hidden]");
    if (!(isSameSpot && isControlGone && isHasty())) return;
    lastTap = before;
    tap.preventDefault();
    tap.stopPropagation();
    // A button that kept the focus would take the next Space.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  document.addEventListener("click", dropRepeat, { capture: true });
  return { begin, end, isHasty };
}
