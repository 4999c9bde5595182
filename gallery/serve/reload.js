// Reloads the page after a good build, and lays the latest errors or warnings over it.
"use strict";

(() => {
  const shownBuild = document.currentScript.dataset.build;

  // Adds a banner that can be folded away, and returns the function that sets its text.
  function banner(title, role, colours) {
    const box = document.createElement("details");
    const summary = document.createElement("summary");
    const lines = document.createElement("pre");
    box.hidden = true;
    box.className = "preview-banner";
    box.style.cssText = `position: fixed; inset: auto 0 0; z-index: 9; max-height: 50vh; margin: 0;
      padding: 0.75rem 1.5rem; overflow: auto; ${colours}`;
    summary.textContent = title;
    summary.style.cssText = "color: inherit; font-weight: bold; cursor: pointer";
    lines.setAttribute("role", role);
    lines.style.cssText = "margin: 0.5rem 0 0; white-space: pre-wrap";
    box.append(summary, lines);
    document.body.append(box);
    return (text) => {
      if (lines.textContent === text) return;
      box.hidden = !text;
      box.open = role === "alert"; // a warning may name a word, so it waits for a click
      lines.textContent = text;
    };
  }
  const unprinted = document.createElement("style");
  unprinted.textContent = "@media print { .preview-banner { display: none } }";
  document.head.append(unprinted);
  const showError = banner("Errors", "alert", "background: #8e1620; color: #fff");
  const showWarnings = banner("Warnings", "status", "background: #ffe08a; color: #2b2100");

  async function poll() {
    try {
      const { build, error, warnings } = await (await fetch("/.preview/state")).json();
      if (build !== shownBuild) return location.reload();
      showError(error);
      showWarnings(warnings);
    } catch {
      // The server has stopped. It may come back.
    }
    setTimeout(poll, 500);
  }
  poll();
})();
