// The rules of a live round. Python has worked out which keys reveal which tile.
"use strict";

function createRules(game, look) {
  // A letter with its marks, and with any consonant that an Indic joining sign ties to it.
  const CHARACTER = /\P{M}(?:[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u1039\u17d2]\p{L}|\p{M}|[\u0e33\u0eb3])*/gu;
  const SCRIPTS = [
    ...["Latin", "Greek", "Cyrillic", "Hebrew", "Arabic", "Armenian", "Georgian", "Hangul", "Thai"],
    ...["Devanagari", "Bengali", "Gujarati", "Gurmukhi", "Tamil", "Telugu", "Ethiopic"],
  ].map((name) => new RegExp(`^\\p{Script=${name}}`, "u"));

  const characters = (text) => text.match(CHARACTER) ?? [];
  const isLetter = (character) => /^\p{L}/u.test(character) && !look.noLetters.includes(character[0]);
  const scriptOf = (key) => SCRIPTS.findIndex((script) => script.test(key));
  const tiles = game.tiles.map(([text, ...keys]) => ({ text, keys }));
  const places = tiles.map((_, place) => place);
  const scriptsAt = (some) => new Set(some.flatMap((place) => tiles[place].keys.map(scriptOf)));
  const ownScripts = scriptsAt(places);
  const hiddenScripts = scriptsAt(places.filter((place) => !game.given.includes(place)));
  const answer = new RegExp(`^(?:${game.answer})$`);

  function keyOf(character) {
    const capital = character.toUpperCase().normalize();
    return look.typed[character] ?? (characters(capital).length === 1 ? capital : character);
  }

  const display = (key) => (look.lowerCase ? (look.lower[key] ?? key.toLowerCase().normalize()) : key);

  // A final sigma is lower case already, but not the lower case of its key.
  const isAsShown = (letter) => look.asTyped || (look.lowerCase && letter === letter.toLowerCase());

  // One key for a letter or digraph, several for the whole word, none if there is no letter.
  function parse(typed) {
    const plain = typed
      .replace(/\p{DI}/gu, "")
      .replace(/[ﬀ-ﬆĲĳŉǄ-ǌＡ-Ｚａ-ｚ]/g, (form) => form.normalize("NFKC"));
    const parts = characters(plain.normalize().trim().replace(/\s+/g, " "));
    const keys = parts.filter(isLetter).map(keyOf);
    const text = parts.map((part) => (isLetter(part) && !isAsShown(part) ? display(keyOf(part)) : part)).join("");
    const joined = keys.join("");
    const isDigraph = look.digraphs.includes(joined) && parts.map(keyOf).join("").includes(joined);
    return keys.length === 1 || isDigraph ? { keys: [joined], text: display(joined) } : { keys, text };
  }

  // The label that says why a guess does not count, if it does not.
  function objection({ keys }) {
    if (!keys.length) return "not_a_letter";
    const scripts = keys.map(scriptOf);
    const fits = scripts.every((one) => ownScripts.has(one)) && scripts.some((one) => hiddenScripts.has(one));
    return fits ? "" : "other_script";
  }

  function hits({ keys }) {
    if (keys.length === 1) return places.filter((place) => tiles[place].keys.includes(keys[0]));
    return answer.test(keys.join(" ")) ? places : [];
  }

  function rank(key) {
    const [own, plain] = [key, key.normalize("NFD")[0]].map((one) => look.order.indexOf(one));
    if (own >= 0) return own;
    const before = plain >= 0 ? plain : look.order.map((one) => one.normalize("NFD") < key).lastIndexOf(true);
    return before + 0.5;
  }

  /** @type {(a: string, b: string) => number} */
  const alphabetically = (a, b) => rank(a) - rank(b) || (a.normalize("NFD") < b.normalize("NFD") ? -1 : 1);

  // Python's `Frame`, with the verdict on each key and the tiles that each guess turned over.
  // It is worked out afresh from the guesses, which makes undo trivial.
  function frameAfter(guesses, revealed = false) {
    const hidden = new Set(places.filter((place) => tiles[place].keys.length));
    for (const place of game.given) hidden.delete(place);
    const verdicts = new Map();
    const wrong = [];
    const gains = [];
    let news = { event: "start", guess: "", marked: [] };
    let errors = 0;
    for (const guess of guesses) {
      const name = guess.keys.join(" ");
      const found = hits(guess);
      const event = verdicts.has(name) ? "repeat" : found.length ? "right" : "wrong";
      news = { event, guess: guess.text, marked: found.filter((place) => hidden.delete(place)) };
      gains.push(news.marked.length);
      if (event !== "repeat") verdicts.set(name, event);
      if (event === "wrong") errors += 1;
      if (event === "wrong" && guess.keys.length === 1) wrong.push(name);
    }
    const outcome = hidden.size === 0 ? "won" : errors >= look.lives ? "lost" : "unfinished";
    if (revealed) news = { event: "answer", guess: "", marked: [...hidden] };
    const shown = tiles.map(({ text }, place) => (hidden.has(place) && !revealed ? "" : text));
    wrong.sort(alphabetically);
    return { ...news, shown, errors, outcome, wrong: wrong.map(display), verdicts, gains };
  }

  // As `status_facts` and `word_facts` give them in Python.
  function facts(frame) {
    const known = {
      event: frame.event,
      outcome: frame.outcome,
      answered: Number(frame.event === "answer" || frame.outcome === "won"),
      errors: frame.errors,
      guess: frame.guess,
      "guess length": characters(frame.guess).length,
      "wrong letters": frame.wrong.join(" "),
      "wrong count": frame.wrong.length,
    };
    frame.shown.forEach((text, place) => {
      known[`tile ${place}`] = frame.marked.includes(place) ? "marked" : text ? "shown" : "hidden";
      known[`letter ${place}`] = text;
    });
    return known;
  }

  return { parse, objection, display, frameAfter, facts, word: tiles.map(({ text }) => text).join("") };
}
