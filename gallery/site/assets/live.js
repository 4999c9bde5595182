// Live play: shows and hides what Python drew, and writes the score beside it as text.
"use strict";

function createLive({ onPastEnd }) {
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("live-data").textContent);
  const say = data.labels;
  const rules = createRules(data);
  const keyButtons = [...document.querySelectorAll("[data-key]")];
  let guesses = [];
  let revealed = false;

  const isOver = () => revealed || rules.stateAfter(guesses).outcome !== "";
  const sameKeys = (a, b) => a.join(" ") === b.join(" ");

  function tileStates({ hidden, marked }) {
    return data.tiles.map((_, place) => {
      if (hidden.has(place)) return revealed ? "marked" : "hidden";
      return !revealed && marked.includes(place) ? "marked" : "shown";
    });
  }

  function showBoard(errors, tiles) {
    const holding = new Set([`errors-${errors}`, ...tiles.map((one, place) => `${one}-${place}`)]);
    for (const element of byId("board").querySelectorAll("[data-when]")) {
      const shows = element.dataset.when.split(" ").some((condition) => holding.has(condition));
      element.setAttribute("display", shows ? "inline" : "none");
    }
  }

  function showKeys(over) {
    for (const button of keyButtons) {
      const guess = guesses.find(({ keys }) => sameKeys(keys, [button.dataset.key]));
      const verdict = guess ? (rules.hits(guess).length ? "right" : "wrong") : "";
      button.dataset.verdict = verdict;
      // Not `disabled`, which would take the focus away from someone who uses a keyboard.
      button.setAttribute("aria-disabled", String(over || Boolean(guess)));
    }
  }

  function setText(id, text, state = "") {
    byId(id).textContent = text;
    byId(id).dataset.state = state;
  }

  // `refused` is a guess that did not count, with the reason.
  function render(refused = null) {
    const state = rules.stateAfter(guesses);
    const tiles = tileStates(state);
    const left = data.lives - state.errors;
    const newest = refused ?? { text: guesses.at(-1)?.text ?? "", verdict: state.verdict };
    const verdict = revealed ? "" : say[newest.verdict || "pick_a_letter"];
    const danger = state.errors >= data.dangerAt ? "danger" : "";
    const outcome = revealed ? "answer" : state.outcome || danger;
    const lives = say.lives_left[left === 1 ? 0 : 1].replace("{n}", left);

    showBoard(state.errors, tiles);
    showKeys(isOver());
    setText("newest", revealed ? "" : newest.text);
    setText("verdict", verdict, revealed ? "" : newest.verdict);
    setText("outcome", say[outcome] ?? "", outcome);
    setText("lives", lives);
    setText("hearts", "♥\ufe0e".repeat(left) + "♡".repeat(state.errors));
    setText("wrong", state.wrong.join(" "));
    byId("undo").setAttribute("aria-disabled", String(!guesses.length && !revealed));
    byId("reveal").setAttribute("aria-disabled", String(revealed || state.outcome === "won"));

    const spelled = data.tiles
      .map(({ text }, place) => (tiles[place] === "hidden" ? say.blank : text.trim() || say.space))
      .join(", ");
    const news = `${byId("newest").textContent} ${verdict}`.trim();
    byId("board").setAttribute("aria-label", spelled);
    byId("live-speech").textContent = [news, spelled, lives, say[outcome]].filter(Boolean).join(". ");
  }

  function play(typed) {
    if (isOver()) return;
    const guess = rules.parse(typed);
    if (!guess.keys.length) return render({ text: "", verdict: "not_a_letter" });
    if (guesses.some(({ keys }) => sameKeys(keys, guess.keys))) {
      return render({ text: guess.text, verdict: "repeat" });
    }
    guesses.push(guess);
    render();
  }

  function undo() {
    if (revealed) revealed = false;
    else guesses.pop();
    render();
  }

  function reveal() {
    revealed = rules.stateAfter(guesses).outcome !== "won";
    render();
  }

  function restart() {
    [guesses, revealed] = [[], false];
    render();
  }

  function save() {
    const yaml = `${data.transcript}guesses: ${JSON.stringify(guesses.map(({ text }) => text))}\n`;
    const href = URL.createObjectURL(new Blob([yaml], { type: "application/yaml" }));
    const name = decodeURIComponent(new URL(".", location.href).pathname.split("/").at(-2));
    Object.assign(document.createElement("a"), { href, download: `${name}.yaml` }).click();
  }

  // The clicker shows the answer of a lost round, and then goes on to the next game.
  function onward() {
    if (!revealed && rules.stateAfter(guesses).outcome === "lost") reveal();
    else if (isOver()) onPastEnd();
  }

  for (const button of keyButtons) button.addEventListener("click", () => play(button.dataset.key));
  for (const [id, action] of Object.entries({ undo, reveal, restart, save })) {
    byId(id).addEventListener("click", action);
  }
  byId("guess").addEventListener("submit", (event) => {
    event.preventDefault();
    const field = event.target.elements.text;
    if (field.value.trim()) play(field.value);
    field.value = "";
  });
  render();

  const actions = { Backspace: undo, PageUp: undo, PageDown: onward };
  return { actionFor: (key) => (/^\p{L}\p{M}*$/u.test(key) ? () => play(key) : actions[key]) };
}
