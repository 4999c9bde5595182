// @ts-check
// What is done to the open list as a whole.
import { byId, isSecondTap, isolated, nameOf, say, showValue } from "./dom.js";
import { isBlank, isEmpty, newId } from "./lists.js";
import { tell, tellOfStep } from "./news.js";
import { someAtRandom } from "./revision.js";

const AT_RANDOM = 10;

/** @param {import("./desk.js").Desk} desk */
export function mountToolbar(desk) {
  const filledRows = () => desk.list().rows.filter((row) => !isEmpty(row));

  /** @param {(row: import("./lists.js").Row) => boolean} isOn */
  function tick(isOn) {
    desk.edit([{ kind: "cells", rows: Object.fromEntries(filledRows().map((row) => [row.id, { isOn: isOn(row) }])) }]);
  }

  function takeTen() {
    const withWord = filledRows().filter((row) => row.word.trim());
    const drawn = someAtRandom(withWord, AT_RANDOM);
    tick((row) => drawn.includes(row));
  }

  function copy() {
    const [list, id] = [desk.list(), newId()];
    desk.change(
      { [id]: [{ kind: "set", values: { ...list, id, name: say("copy_of", { name: nameOf(list) }) } }] },
      { open: id },
    );
    byId("name").select();
  }

  function remove() {
    const name = isolated(nameOf(desk.list()));
    desk.edit([{ kind: "set", values: { deletedAt: Date.now() } }]);
    tellOfStep(desk, say("list_deleted", { name }));
  }

  desk.onDeletedElsewhere((list) => {
    // The next letters would go into the list that has taken its place.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    function bringBack() {
      desk.change({ [list.id]: [{ kind: "set", values: { deletedAt: 0 } }] }, { open: list.id });
      tell("");
    }
    const text = say("deleted_elsewhere", { name: isolated(nameOf(list)) });
    tell(text, { actions: { bring_back: bringBack }, stays: true });
  });

  // The second half of a double tap would copy the copy, delete the next list, or swap back.
  const once = { copy, delete: remove, swap: () => desk.edit([{ kind: "swap" }]) };
  for (const [id, action] of Object.entries(once))
    byId(id).addEventListener("click", (tap) => !isSecondTap(tap) && action());
  byId("undo").addEventListener("click", desk.undo);
  byId("redo").addEventListener("click", desk.redo);
  byId("ten").addEventListener("click", takeTen);
  byId("use-all").addEventListener("change", () => tick(() => byId("use-all").checked));
  byId("name").addEventListener("input", () =>
    desk.edit([{ kind: "set", values: { name: byId("name").value } }], { key: "name" }),
  );
  byId("skip").addEventListener("click", () => byId("draft").focus());

  document.addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    // The box for a whole list has the browser's own undo.
    if (
      (key !== "z" && key !== "y") ||
      event.target === byId("draft") ||
      document.querySelector("dialog[open], .playing")
    )
      return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) desk.redo();
    else desk.undo();
  });

  desk.watch(() => {
    const [list, rows] = [desk.list(), filledRows()];
    const ticked = rows.filter((row) => row.isOn).length;
    showValue(byId("name"), list.name);
    Object.assign(byId("use-all"), {
      checked: ticked > 0,
      indeterminate: ticked > 0 && ticked < rows.length,
      disabled: !rows.length,
    });
    for (const id of ["copy", "save", "delete"]) byId(id).disabled = isBlank(list);
    byId("undo").disabled = !desk.lastStep();
    byId("redo").disabled = !desk.canRedo();
    byId("swap").disabled = !rows.some((row) => row.hint.trim()) && rows.every((row) => row.word.trim());
    byId("ten").hidden = rows.length <= AT_RANDOM;
    byId("words").classList.toggle("is-empty", !rows.length);
  });
}
