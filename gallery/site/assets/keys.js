// The keys on the screen, and the letters that are typed.
"use strict";

function mountKeys(root, { moreLabel, onGuess }) {
  const DIGRAPH_MS = 700;
  let look, rules, verdicts, isOver;
  let showsMore = false;
  let begun = ""; // what may be the start of a digraph
  let timer;

  function button(label, onClick) {
    const element = Object.assign(document.createElement("button"), { type: "button", textContent: label });
    element.addEventListener("click", onClick);
    return element;
  }

  function keyButton(key) {
    const element = button(rules.display(key), ({ detail }) => {
      if (detail > 1 && verdicts.has(key)) return; // a double tap keeps its first verdict on the board
      finish();
      onGuess(key);
    });
    element.dataset.key = key;
    return element;
  }

  // With strict accents the rarer letters are needed all the time. Otherwise they are a tap away.
  function layOut() {
    const keys = look.strict ? [...look.main, ...look.more] : showsMore ? look.more : look.main;
    root.replaceChildren(...keys.map(keyButton));
    if (look.more.length && !look.strict) {
      const other = showsMore ? look.main : look.more;
      const toggle = button(`${rules.display(other[0])}…`, () => {
        showsMore = !showsMore;
        layOut();
        root.lastChild.focus();
      });
      toggle.setAttribute("aria-pressed", showsMore);
      toggle.setAttribute("aria-label", `${toggle.textContent} ${moreLabel}`);
      toggle.title = moreLabel;
      root.append(toggle);
    }
    fit();
    mark();
  }

  // The number of columns at which the keys are largest, with all of them in view.
  function fit() {
    const count = root.children.length;
    let best = { size: 0, columns: 1 };
    for (let columns = 1; columns <= count; columns++) {
      const size = Math.min(root.clientWidth / columns, root.clientHeight / Math.ceil(count / columns));
      if (size > best.size) best = { size, columns };
    }
    root.style.setProperty("--columns", best.columns);
    root.style.setProperty("--key", `${Math.floor(best.size)}px`);
  }

  function mark() {
    for (const element of root.querySelectorAll("[data-key]")) {
      const verdict = verdicts.get(element.dataset.key) ?? "";
      element.dataset.verdict = element.dataset.key === begun ? "begun" : verdict;
      // Not `disabled`, which would take the focus away from someone who uses a keyboard.
      element.setAttribute("aria-disabled", isOver || Boolean(verdict));
    }
  }

  function cancel() {
    clearTimeout(timer);
    const dropped = begun;
    begun = "";
    return dropped;
  }

  function finish() {
    const typed = cancel();
    const isOneGuess = look.digraphs.includes(typed);
    for (const guess of isOneGuess ? [typed] : [...typed]) onGuess(guess);
  }

  // A letter that may start a digraph waits a moment for the rest of it.
  function type(character) {
    const [key] = rules.parse(character).keys;
    const starting = (start) => look.digraphs.filter((one) => one.startsWith(start) && !verdicts.has(one));
    if (!starting(begun + key).length) finish();
    if (!key || !starting(begun + key).length) return onGuess(character);
    begun = cancel() + key;
    if (starting(begun).every((digraph) => digraph === begun)) return finish();
    timer = setTimeout(finish, DIGRAPH_MS);
    mark();
  }

  function show(now) {
    const isNew = now.rules !== rules;
    ({ look, rules, verdicts, isOver } = now);
    if (!isNew) return mark();
    cancel();
    showsMore = false;
    layOut();
  }

  new ResizeObserver(fit).observe(root);
  return { show, type, cancel, finish };
}
