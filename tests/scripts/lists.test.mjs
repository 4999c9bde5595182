// @ts-check
import assert from "node:assert/strict";
import { test } from "node:test";

import { applied, blankList, choosing, filling, isBlank, newRow, undoing } from "../../maker/page/lists.js";
import { placing } from "../../maker/page/placing.js";
import { combined } from "../../maker/page/revision.js";

const rowsOf = (...words) => words.map((word) => newRow({ id: word, word }));
const listOf = (...words) => ({ ...blankList("list"), rows: rowsOf(...words) });
const after = (list, edits) => edits.reduce(applied, list);
const words = (list) => list.rows.map(({ word }) => word).join(" ");

const EDITS = [
  [{ kind: "insert", rows: rowsOf("x", "y"), before: "b" }, "a x y b c"],
  [{ kind: "insert", rows: rowsOf("x"), before: "gone" }, "a b c x"],
  [{ kind: "remove", rows: ["a", "b"] }, "c"],
  [{ kind: "remove", rows: ["c", "a", "gone"] }, "b"],
  [{ kind: "move", row: "a", before: null }, "b c a"],
  [{ kind: "move", row: "c", before: "b" }, "a c b"],
  [{ kind: "cells", rows: { b: { word: "bee" }, gone: { word: "x" } } }, "a bee c"],
  [{ kind: "swap" }, "  "],
  [{ kind: "set", values: { name: "Week 1", deletedAt: 5 } }, "a b c"],
  [{ kind: "choose", values: { lives: "5" } }, "a b c"],
];

for (const [edit, expected] of EDITS) {
  test(`${JSON.stringify(edit)} is done, and undone`, () => {
    const list = listOf("a", "b", "c");
    assert.equal(words(applied(list, edit)), expected);
    assert.deepEqual(after(applied(list, edit), undoing(list, [edit])), list);
  });
}

test("any edits together are undone to the list that they started from", () => {
  for (const [first] of EDITS) {
    for (const [second] of EDITS.filter(([one]) => one.kind !== "insert")) {
      const list = listOf("a", "b", "c");
      assert.deepEqual(after(after(list, [first, second]), undoing(list, [first, second])), list);
    }
  }
});

test("a swap also swaps the languages", () => {
  const list = { ...listOf("chat"), choices: { language: "fr", lives: "5" } };
  assert.deepEqual(applied(list, { kind: "swap" }).choices, { hint_language: "fr", lives: "5" });
});

test("a list whose making is undone is blank again", () => {
  const edits = [...choosing(blankList("new"), { lives: "5" }), ...filling([], [{ word: "a" }])];
  assert.equal(isBlank(after(blankList("new"), edits)), false);
  assert.equal(isBlank(after(after(blankList("new"), edits), undoing(blankList("new"), edits))), true);
});

test("a choice takes the place of a row's own", () => {
  const list = { ...blankList("list"), rows: [newRow({ own: { lives: "3", title: "Pets" } })] };
  assert.deepEqual(after(list, choosing(list, { lives: "5" })).rows[0].own, { title: "Pets" });
});

function placed(names, landedOn) {
  const list = listOf("a penguin", "élève", "sled", "igloo");
  const pictures = names.map((name) => ({ name, photo: { id: name } }));
  return after(list, placing(list, pictures, landedOn)).rows.map(({ photo }) => photo?.id ?? "");
}

test("one picture goes to the row that it lands on, whatever its name", () => {
  assert.deepEqual(placed(["sled.jpg"], "igloo"), ["", "", "", "sled.jpg"]);
});

test("pictures find their words by name, and the others fill the rows from there down", () => {
  assert.deepEqual(placed(["IMG_1.jpg", "Penguin (2).png", "eleve.jpg"], null), [
    "Penguin (2).png",
    "eleve.jpg",
    "IMG_1.jpg",
    "",
  ]);
  assert.deepEqual(placed(["1.jpg", "2.jpg", "3.jpg"], "sled"), ["", "", "1.jpg", "2.jpg", "3.jpg"]);
});

test("a word that two lists have keeps both its meanings", () => {
  const lists = ["oever", "bank", "oever"].map((hint) => ({ ...blankList(hint), rows: [newRow({ word: "Bank", hint })] }));
  assert.deepEqual(combined(lists, []).rows.map(({ hint }) => hint), ["oever; bank"]);
});
