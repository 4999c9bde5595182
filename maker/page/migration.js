// @ts-check
// Brings over what the first maker kept: one list, in a database of its own. That is only read.
import { FOLDER, openDatabase, resultOf } from "./database.js";
import { say } from "./dom.js";
import { isBlank, newRow } from "./lists.js";
import { tell } from "./news.js";

/** @returns {Promise<Map<string, any>>} Its "state", and each photo or file as `data`, with a photo's size. */
async function firstStore() {
  const database = await openDatabase(`gallery maker ${FOLDER}`, ({ transaction }) => transaction?.abort());
  const store = database.transaction("things").objectStore("things");
  const [names, things] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
  database.close();
  return new Map(names.map((name, place) => [String(name), things[place]]));
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 */
export async function migrate(desk, python) {
  const kept = await firstStore().catch(() => new Map());
  const state = kept.get("state");
  if (!(state?.file || state?.text.trim())) return;
  // If a tab with the first maker changes it later, it comes over again. Two tabs at once give the same ids.
  const name = `0-${crc32(new TextEncoder().encode(JSON.stringify({ ...state, pointed: "" })))}`;
  if (await desk.shelf.note(name).catch(() => false)) return;
  tell(say("migrating"), { stays: true });
  /** @type {import("./arrivals.js").NewList[]} */
  const lists = await python(
    "migrate",
    [state],
    state.file ? { [state.file.id]: kept.get(state.file.id)?.data ?? new Uint8Array() } : {},
  );
  /** @type {import("./shelf.js").Things} */
  const things = {};

  /** @param {string} id */
  function photoNamed(id) {
    const { data, width, height } = kept.get(id) ?? {};
    if (data) things[id] = data;
    return data ? { id, width, height } : null;
  }

  const changes = lists.map((list, number) => {
    const rows = list.rows.map(({ image, ...row }, place) =>
      newRow({ ...row, id: `${name}-${place}`, photo: photoNamed(image) }),
    );
    const values = { name: list.name, draft: list.draft, choices: list.choices };
    return [
      `${name}-${String(number).padStart(4, "0")}`,
      [
        { kind: "set", values },
        { kind: "insert", rows, before: null },
      ],
    ];
  });
  desk.shelf.edit(Object.fromEntries(changes), things, { [name]: true });
  const [shown = desk.list().id] = changes[Math.min(state.part, changes.length - 1)] ?? [];
  desk.open(isBlank(desk.list()) ? String(shown) : desk.list().id);
  tell(lists.length ? say("migrated", { n: lists.length }) : "");
}
