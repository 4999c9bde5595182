// @ts-check
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const source = readFileSync(new URL("../../gallery/site/assets/round.js", import.meta.url), "utf8");
const createRules = new Function(`${source}; return createRules;`)();

/** Rules in which each letter is its own key. */
function rulesFor(word, { given = [], lives = 3, digraphs = [] } = {}) {
  const tiles = [...word].map((text) => (/\p{L}/u.test(text) ? [text, text] : [text]));
  const answer = tiles.flatMap(([, ...keys]) => keys).join(" ");
  return createRules({ tiles, given, answer }, { lives, digraphs, typed: {}, order: [], noLetters: "" });
}

const after = (rules, ...typed) => rules.frameAfter(typed.map(rules.parse));

test("a guess gains the tiles that it turns over, and a repeat nothing", () => {
  const frame = after(rulesFor("BANAAN"), "a", "x", "A", "banaan");
  assert.deepEqual([frame.gains, frame.errors, frame.outcome], [[3, 0, 0, 3], 1, "won"]);
});

test("a lost round keeps its word hidden until it is revealed", () => {
  const rules = rulesFor("AAP", { lives: 1 });
  assert.deepEqual(after(rules, "x").shown, ["", "", ""]);
  const { shown, outcome } = rules.frameAfter([rules.parse("x")], true);
  assert.deepEqual([shown, outcome], [["A", "A", "P"], "lost"]);
});

test("a digraph is one guess, unless its letters stand apart", () => {
  const { parse } = rulesFor("IJS", { digraphs: ["IJ"] });
  assert.deepEqual(["ij", "ĳ", "i j"].map((typed) => parse(typed).keys), [["IJ"], ["IJ"], ["I", "J"]]);
});

test("a script that only the given letters have is another script", () => {
  const rules = rulesFor("ΓΑΤΑ (F)", { given: [5, 6, 7] });
  const objections = ["a", "gata", "β", "ματα (f)", "7"].map((typed) => rules.objection(rules.parse(typed)));
  assert.deepEqual(objections, ["other_script", "other_script", "", "", "not_a_letter"]);
});
