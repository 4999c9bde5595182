// One round in play: its board, its keys and its buttons. The lesson and a game's page both use it.
"use strict";

const newRound = (game, replay = false) => ({ game, replay, guesses: [], revealed: false, beforeRestart: null });

/** @param {{ photo: string }} game */
const picturePath = (game) => `pictures/${game.photo}.jpg`;

// With `guess:` before it, a whole word cannot be taken for letters that lack their commas.
function transcriptOf(game, { guesses }) {
  const items = guesses.map(({ keys, text, note }) => (keys.length > 1 || note ? { guess: text, note } : text));
  const image = game.photo ? `image: "${picturePath(game)}"\n` : "";
  return `${game.transcript}${image}guesses: ${JSON.stringify(items)}\n`;
}

/**
 * Downloads a transcript, zipped with the pictures of its games if they have any.
 * @param {string} name Without a suffix.
 * @param {string} transcript
 * @param {{ photo: string | null, stages: string[][] }[]} games
 * @param {{ shared: Record<string, string> }} kit
 */
function saveTranscript(name, transcript, games, kit) {
  const files = new Map();
  for (const game of games) {
    for (const [path, photo] of [...game.stages, ...(game.photo ? [[picturePath(game), game.photo]] : [])]) {
      const [, base64] = kit.shared[photo].split(",");
      if (!files.has(path)) files.set(path, Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    }
  }
  if (!files.size) return saveBlob(`${name}.yaml`, new Blob([transcript], { type: "application/yaml" }));
  files.set(`${name}.yaml`, new TextEncoder().encode(transcript));
  saveBlob(`${name}.zip`, new Blob([storedZip(files)], { type: "application/zip" }));
}

function mountPlay(root, kit, onChange) {
  const MESSAGE_MS = 4000;
  const TYPING_MS = 600;
  const part = (name) => root.querySelector(`[data-part="${name}"]`);
  const say = createLabels(kit);
  const draw = mountBoard(part("board"), kit);
  const keys = mountKeys(part("keys"), { moreLabel: say("more_letters"), onGuess: guess });
  let game, look, rules, round, pieces;
  let repeated = null; // it shows, but is not kept
  let messageTimer;
  let typedAt = -Infinity;
  let followsLetter = false;

  const frame = () => rules.frameAfter(round.guesses, round.revealed);
  const isOver = () => round.revealed || frame().outcome !== "unfinished";
  const showsWord = () => round.revealed || frame().outcome === "won";

  function nextRecorded() {
    const [text, keys, note] = (round.replay && game.recorded[round.guesses.length]) || [];
    return keys && { text, keys, note };
  }

  // A message passes over the top of the board. A note stays, and so has a place of its own.
  function tell(message) {
    clearTimeout(messageTimer);
    part("message").textContent = message || (round.guesses[round.guesses.length - 1]?.note ?? "");
    part("message").classList.toggle("passing", Boolean(message));
    if (message) messageTimer = setTimeout(() => tell(""), MESSAGE_MS);
  }

  function render(message = "") {
    const now = repeated ? rules.frameAfter([...round.guesses, repeated]) : frame();
    draw(pieces, rules.facts(now));
    keys.show({ look, rules, verdicts: now.verdicts, isOver: isOver() || Boolean(nextRecorded()) });
    root.dataset.outcome = now.outcome;
    tell(message);
    part("undo").setAttribute("aria-disabled", !(round.guesses.length || round.revealed || round.beforeRestart));
    part("reveal").setAttribute("aria-disabled", round.revealed || now.outcome === "won");

    const spelled = now.shown.map((text) => (text ? text.trim() || say("space") : say("blank"))).join(", ");
    const news = now.guess ? say("guess_verdict", { guess: now.guess, verdict: say(now.event) }) : "";
    const lives = say("lives_left", { n: look.lives - now.errors });
    const outcome = round.revealed ? say("answer") : now.outcome === "unfinished" ? "" : say(now.outcome);
    const hint = now.event === "start" ? game.hint : "";
    part("board").setAttribute("aria-label", spelled);
    const taught = round.revealed || now.outcome === "won" ? game.taught : [];
    const sentences = [hint, news, spelled, lives, outcome, ...taught].filter(Boolean);
    part("speech").textContent = sentences.map((text) => (/[.!?]$/.test(text) ? text : `${text}.`)).join(" ");
  }

  function change(changes) {
    repeated = null;
    Object.assign(round, changes);
    render();
    onChange();
  }

  function take(one) {
    change({ guesses: [...round.guesses, one] });
    if (frame().outcome === "won") celebrate(part("confetti"));
  }

  function guess(typed) {
    if (isOver()) return;
    if (nextRecorded()) return render(say("is_a_replay"));
    const parsed = rules.parse(typed);
    const objection = rules.objection(parsed);
    if (objection) return render(say(objection));
    repeated = frame().verdicts.has(parsed.keys.join(" ")) ? parsed : null;
    if (repeated) render();
    else take(parsed);
  }

  function undo() {
    if (keys.cancel() || repeated) change({});
    else if (round.revealed) change({ revealed: false });
    else if (round.guesses.length) change({ guesses: round.guesses.slice(0, -1) });
    else if (round.beforeRestart) change(round.beforeRestart);
  }

  // Typing guesses letters again. A script without keys goes on in the box.
  function emptyBox() {
    part("text").value = "";
    if (look.main.length && part("text").form.contains(document.activeElement)) document.activeElement.blur();
  }

  function restart() {
    keys.finish();
    emptyBox();
    const { guesses, revealed, beforeRestart } = round;
    if (!guesses.length && !revealed) return;
    change({ guesses: [], revealed: false, beforeRestart: { guesses, revealed, beforeRestart } });
  }

  function reveal() {
    keys.finish();
    change({ revealed: frame().outcome !== "won" });
  }

  // A clicker's two steps. Each says whether the round had a step left to take.
  function forward() {
    if (showsWord()) return false;
    if (nextRecorded()) take(nextRecorded());
    else reveal();
    return true;
  }

  function back() {
    const canStep = round.revealed || (round.replay && round.guesses.length > 0);
    if (canStep) undo();
    return canStep;
  }

  function show(newGame, itsRound) {
    [game, round, repeated] = [newGame, itsRound, null];
    followsLetter = false;
    look = kit.shared[game.look];
    rules = createRules(game, look);
    pieces = [...look.pieces, ...game.prose, ...kit.shared[game.word]];
    part("keys").dir = game.backwards ? "rtl" : "ltr";
    part("confetti").replaceChildren();
    emptyBox();
    render();
  }

  function type(letter) {
    [typedAt, followsLetter] = [performance.now(), true];
    keys.type(letter);
  }

  // However slowly "hot chocolate" is typed, its space does not ask for the answer.
  const isTyping = () =>
    performance.now() - typedAt < TYPING_MS || (followsLetter && !showsWord() && /\s/.test(rules.word));

  function typeSpace() {
    [typedAt, followsLetter] = [performance.now(), false];
    keys.finish();
  }

  function actionFor(key) {
    if (key === " ") return isTyping() ? typeSpace : null;
    if (key === "Backspace") return undo;
    if (key === "?") return () => part("text").focus();
    return /^\p{L}\p{M}*$/u.test(key) ? () => type(key) : null;
  }

  for (const [name, action] of Object.entries({ undo, reveal, restart })) {
    part(name).addEventListener("click", oncePerTap(action));
  }
  root.addEventListener("click", () => (followsLetter = false));
  // Enter clicks this button too. A sandboxed frame may forbid the form's "submit".
  part("guess").addEventListener("click", (event) => {
    event.preventDefault();
    keys.finish();
    if (part("text").value.trim()) guess(part("text").value);
    emptyBox();
  });
  loadFonts(kit).then(() => round && render());
  const revealsNext = () => !showsWord() && !nextRecorded();
  const replaysNext = () => !showsWord() && Boolean(nextRecorded());

  return { show, forward, back, actionFor, revealsNext, replaysNext };
}

function celebrate(root) {
  const PIECES = 60;
  const scraps = Array.from({ length: PIECES }, (_, number) => {
    const scrap = document.createElement("i");
    scrap.style.left = `${(100 * number) / PIECES}%`;
    scrap.style.setProperty("--chance", Math.random());
    return scrap;
  });
  root.replaceChildren(...scraps);
}
