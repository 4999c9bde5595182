// Reloads the page after a good build, and lays the errors of a bad one over it.
"use strict";

(() => {
  const shownBuild = document.currentScript.dataset.build;
  const banner = document.createElement("pre");
  banner.setAttribute("role", "alert");
  banner.hidden = true;
  banner.style.cssText = `position: fixed; inset: auto 0 0; z-index: 9; max-height: 50vh; margin: 0;
    padding: 1rem 1.5rem; overflow: auto; background: #8e1620; color: #fff; white-space: pre-wrap`;
  document.body.append(banner);

  async function poll() {
    try {
      const { build, error } = await (await fetch("/.preview/state")).json();
      if (build !== shownBuild) return location.reload();
      if (banner.textContent !== error) banner.textContent = error;
      banner.hidden = !error;
    } catch {
      // The server has stopped. It may come back.
    }
    setTimeout(poll, 500);
  }
  poll();
})();
