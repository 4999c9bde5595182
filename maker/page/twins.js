// @ts-check
// Whether a list that arrives is here already.
import { isEmpty } from "./lists.js";

/**
 * @typedef {import("./arrivals.js").Arrival} Arrival
 * @typedef {import("./lists.js").List} List
 */

/** @param {Arrival} list */
const filledRows = ({ rows }) => rows.filter((row) => !isEmpty(row));

/** @param {Arrival} list */
const filesOf = (list) => [...filledRows(list).map(({ photo }) => photo), list.logo?.plain, list.font, ...list.stages];

/** @param {Arrival} list */
function essenceOf(list) {
  const words = filledRows(list).map(({ word, hint, isOn, own }) => [word, hint, isOn, Object.entries(own).sort()]);
  return JSON.stringify([words, Object.entries(list.choices).sort(), filesOf(list).map(Boolean)]);
}

/**
 * @param {Arrival} arrival
 * @param {List[]} lists
 * @param {(id: string) => Promise<Uint8Array[]>} formsOf The bytes of a thing that arrives.
 * @param {(id: string) => Promise<Uint8Array | undefined>} keptAs The bytes of one that is here.
 */
export async function twinOf(arrival, lists, formsOf, keptAs) {
  /** @param {List} list */
  async function hasSameFiles(list) {
    const here = filesOf(list);
    for (const [place, file] of filesOf(arrival).entries()) {
      if (!file) continue;
      const [forms, kept] = await Promise.all([formsOf(file.id), keptAs(here[place]?.id ?? "")]);
      if (!forms.some((form) => form.length === kept?.length && form.every((byte, at) => byte === kept[at])))
        return false;
    }
    return true;
  }

  const essence = essenceOf(arrival);
  for (const list of lists) {
    // It was given a number if its name was taken.
    const isNamesake = [list.name, list.name.replace(/ \(\d+\)$/, "")].includes(arrival.name);
    if (isNamesake && list.draft.includes(arrival.draft) && essenceOf(list) === essence && (await hasSameFiles(list)))
      return list;
  }
  return null;
}
