// @ts-check
// Which word each of several dropped pictures is for.
import { filling, rowsFrom } from "./lists.js";

/** @param {string} text */
const wordsIn = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/\p{L}+/gu) ?? [];

/**
 * "penguin (2).jpg" is for "a penguin", unless there is a row "penguin".
 * @param {import("./lists.js").Row[]} rows
 * @param {string} fileName
 */
export function rowNamed(rows, fileName) {
  const name = wordsIn(fileName.replace(/\.\w+$/, "")).join(" ");
  const texts = (/** @type {import("./lists.js").Row} */ row) =>
    [row.word, row.hint].map((text) => wordsIn(text).join(" "));
  if (!name) return undefined;
  return (
    rows.find((row) => texts(row)[0] === name) ??
    rows.find((row) => texts(row)[1] === name) ??
    rows.find((row) => texts(row)[0].endsWith(` ${name}`))
  );
}

/**
 * One picture goes to the row that it lands on. Of several, each goes to the word that its file is named after, and
 * the others to the rows that have none, from there down.
 * @param {import("./lists.js").List} list
 * @param {{ name: string, photo: import("./lists.js").StoredImage }[]} pictures
 * @param {string | null} landedOn The id of a row.
 * @returns {import("./lists.js").Edit[]}
 */
export function placing(list, pictures, landedOn) {
  const below = landedOn ? rowsFrom(list, landedOn) : list.rows;
  if (landedOn && pictures.length === 1) return filling(below, [{ photo: pictures[0].photo }]);
  /** @type {Record<string, Partial<import("./lists.js").Row>>} */
  const named = {};
  const others = [];
  for (const { name, photo } of pictures) {
    const row = rowNamed(
      list.rows.filter(({ id }) => !named[id]),
      name,
    );
    if (row) named[row.id] = { photo };
    else others.push({ photo });
  }
  return [
    { kind: "cells", rows: named },
    ...filling(
      below.filter((row) => !row.photo && !named[row.id]),
      others,
    ),
  ];
}
