// A game's page: its two modes, its address, and the full screen.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  const theatre = byId("theatre");
  const modeInputs = [...document.querySelectorAll('input[name="mode"]')];
  const hashOnArrival = location.hash;
  const heading = document.querySelector("h1");
  const headings = { replay: heading.textContent, live: heading.dataset.live };
  const restOfTitle = document.title.slice(headings.replay.length);
  let mode;

  const isPresenting = () => document.body.classList.contains("presenting");
  const remember = (hash) => history.replaceState(null, "", hash);
  const player = createPlayer({ onFrame: (number) => remember(`#frame-${number}`) });

  const { game, shared, fileStem } = JSON.parse(byId("game-data").textContent);
  // The collection's live.js may be missing, or be from another build.
  const live = window.galleryKit?.shared[game.look] ? mountLive() : null;
  if (!live) byId("live").replaceChildren(byId("unplayable").content);

  function mountLive() {
    const DOUBLE_PRESS_MS = 500;
    const kit = { ...window.galleryKit, shared: { ...window.galleryKit.shared, ...shared } };
    const memory = createMemory(game.transcript);
    const resumed = memory.recall();
    let round = resumed ?? newRound(0);
    let lastStep = 0;
    const play = mountPlay(byId("live"), kit, changed);

    function changed() {
      lastStep = performance.now();
      byId("resume").hidden = true;
      memory.keep(round);
    }

    function show() {
      lastStep = performance.now();
      play.show(game, round);
    }

    // The second half of a double press does not ask for the answer.
    function forward() {
      if (performance.now() - lastStep > DOUBLE_PRESS_MS) play.forward();
    }

    function actionFor(key) {
      if (["ArrowLeft", "PageUp"].includes(key)) return play.back;
      return play.actionFor(key) ?? (["ArrowRight", "PageDown", " "].includes(key) ? forward : null);
    }

    byId("resume").hidden = Boolean(resumed) || !memory.earlier?.guesses.length;
    byId("resume").addEventListener("click", () => {
      round = { ...memory.earlier, revealed: false };
      changed();
      open("#play");
    });
    byId("save").addEventListener("click", () => saveTranscript(fileStem, transcriptOf(game, round), [game], kit));
    return { show, actionFor };
  }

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
    live?.show();
    byId("live").scrollIntoView({ block: "nearest" });
  }

  function follow(hash) {
    const wasOpen = byId("sequence").open;
    open(hash);
    if (mode === "replay" && wasOpen) byId("sequence").open = true;
  }

  function present(on) {
    document.body.classList.toggle("presenting", on);
    fullScreen.set(on);
  }

  onKeys((key) => {
    if (key === "Escape") return () => present(false);
    if (mode === "live") return live?.actionFor(key);
    const name = key.length === 1 ? key.toLowerCase() : key;
    return name === "f" ? () => present(!isPresenting()) : player.actionFor(name);
  });
  fullScreen.onChange(() => present(fullScreen.isOn()));
  for (const button of document.querySelectorAll(".present")) {
    button.addEventListener("click", () => present(!isPresenting()));
  }
  for (const input of modeInputs) {
    input.addEventListener("change", () => open(input.value === "live" ? "#play" : `#frame-${player.current}`));
  }

  // With scripts, a link to a frame leads to the player and not to the list.
  for (const item of document.querySelectorAll(".frames > li")) {
    item.removeAttribute("id");
    item.querySelector("a").addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      follow(event.currentTarget.hash);
      byId("replay").focus({ preventScroll: true });
      scrollTo({ top: 0 });
    });
  }
  window.addEventListener("hashchange", () => follow(location.hash));
  if (hashOnArrival) scrollTo(0, 0);
  open(hashOnArrival);
})();
