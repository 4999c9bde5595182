// Reloads the page after a good build, and lays the latest errors or warnings over it.
"use strict";

(() => {
  const shownBuild = document.currentScript.dataset.build;
  const isPlayed = document.querySelector(".board") || location.pathname.endsWith("/practice.html");

  // The banners' titles get a strip of their own, so that they cover none of the page's controls.
  const strip = document.createElement("div");
  strip.className = "preview-strip";
  const style = document.createElement("style");
  style.textContent = `
    .preview-strip { position: sticky; top: 0; z-index: 9; display: flex; width: fit-content }
    .preview-strip details { margin: 0; padding: 0; border-radius: 0 }
    .preview-strip summary { height: 28px; min-height: 0; margin: 0; padding: 0 12px; color: inherit;
      font: bold 14px/28px sans-serif; cursor: pointer }
    .preview-strip pre { position: fixed; inset: 28px 0 auto; max-height: 50vh; margin: 0; padding: 0.75rem 1.5rem;
      overflow: auto; background: var(--banner); white-space: pre-wrap }
    .preview-strip:has(details:not([hidden])) ~ * .round,
    .presenting .preview-strip:has(details:not([hidden])) ~ * .theatre { top: 28px }
    @media print { .preview-strip { display: none } }`;
  document.head.append(style);
  document.body.prepend(strip);

  // Adds a banner that can be folded away, and returns the function that sets its text.
  function banner(title, role, colours) {
    const box = document.createElement("details");
    const summary = document.createElement("summary");
    const lines = document.createElement("pre");
    box.hidden = true;
    box.setAttribute("name", "preview"); // only one is open at a time
    box.style.cssText = `background: var(--banner); ${colours}`;
    summary.textContent = title;
    lines.setAttribute("role", role);
    box.append(summary, lines);
    strip.append(box);
    return (text) => {
      if (lines.textContent === text) return;
      box.hidden = !text;
      // A problem may name a word. So a warning waits for a click, as does an error where words are played.
      box.open = role === "alert" && !isPlayed;
      lines.textContent = text;
    };
  }
  const showError = banner("Errors", "alert", "--banner: #8e1620; color: #fff");
  const showWarnings = banner("Warnings", "status", "--banner: #ffe08a; color: #2b2100");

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
