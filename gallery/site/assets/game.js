// A game's page: its two modes, its address, the keys, and presenting.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  const theatre = byId("theatre");
  const modeInputs = [...document.querySelectorAll('input[name="mode"]')];
  const nextLink = document.querySelector('a[rel="next"]');
  const hashOnArrival = location.hash;
  const heading = document.querySelector("h1");
  const headings = { replay: heading.textContent, live: heading.dataset.live };
  const restOfTitle = document.title.slice(headings.replay.length);
  let mode;

  const isPresenting = () => document.body.classList.contains("presenting");
  const remember = (hash) => history.replaceState(null, "", hash);

  function nextGame() {
    if (!nextLink) return;
    const hash = mode === "live" ? "#play" : "#frame-0";
    location.href = nextLink.href + (isPresenting() ? "?present" : "") + hash;
  }

  const player = createPlayer({ onFrame: (n) => remember(`#frame-${n}`), onPastEnd: nextGame });
  const live = createLive({ onPastEnd: nextGame });

  function open(hash) {
    const frame = /^#frame-(\d+)$/.exec(hash);
    mode = frame ? "replay" : hash === "#play" ? "live" : theatre.dataset.firstMode;
    byId("replay").hidden = mode !== "replay";
    byId("live").hidden = mode !== "live";
    // The usual heading, and the frames of an earlier round, would give a live word away.
    heading.textContent = headings[mode];
    document.title = headings[mode] + restOfTitle;
    byId("sequence").open = mode === "replay" && theatre.classList.contains("open");
    for (const input of modeInputs) input.checked = input.value === mode;
    if (mode === "replay") return player.go(Number(frame?.[1] ?? 0));
    player.stop();
    remember("#play");
  }

  // A new page always leaves full screen. It goes on filling the window, and the next key or
  // click, which a browser requires, takes the whole screen again.
  function enterFullScreen() {
    if (!isPresenting() || document.fullscreenElement) return;
    document.documentElement.requestFullscreen?.().catch(() => {});
  }

  function present(on) {
    document.body.classList.toggle("presenting", on);
    if (on) enterFullScreen();
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  function actionFor({ key, target, ctrlKey, metaKey, altKey }) {
    const altGr = ctrlKey && altKey;
    if (metaKey || (ctrlKey && !altGr) || (altKey && key.length > 1)) return null;
    if (key === "Escape") return () => present(false);
    if (target.matches("#guess input") && !key.startsWith("Page")) return null;
    if (key === " " && target.matches("button, summary")) return null;
    if (key.startsWith("Arrow") && target.matches("input")) return null;
    if (key === "f" && mode === "replay") return () => present(!isPresenting());
    return (mode === "live" ? live : player).actionFor(key);
  }

  document.addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
    enterFullScreen();
  });
  byId("onward")?.addEventListener("click", nextGame);
  theatre.addEventListener("click", enterFullScreen);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
  for (const button of document.querySelectorAll(".present")) {
    button.addEventListener("click", (event) => {
      event.stopPropagation();
      present(!isPresenting());
    });
  }
  for (const input of modeInputs) {
    input.addEventListener("change", () =>
      open(input.value === "live" ? "#play" : `#frame-${player.current}`),
    );
  }
  // After a click, space and the arrows should step through frames, not repeat that click.
  document.addEventListener("click", ({ detail }) => {
    const focused = document.activeElement;
    if (detail > 0 && focused.matches("button, [name=mode]")) focused.blur();
  });

  // With scripts, a link to a frame leads to the player and not to the list.
  for (const item of document.querySelectorAll(".frames > li")) {
    item.removeAttribute("id");
    item.querySelector("a").addEventListener("click", () => scrollTo({ top: 0 }));
  }
  window.addEventListener("hashchange", () => {
    const wasOpen = byId("sequence").open;
    open(location.hash);
    if (mode === "replay" && wasOpen) byId("sequence").open = true;
  });
  document.body.classList.toggle("presenting", location.search === "?present");
  open(hashOnArrival);
  if (hashOnArrival) scrollTo({ top: 0, behavior: "instant" });
})();
