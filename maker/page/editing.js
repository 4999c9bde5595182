// @ts-check
// What typing, the keys and the buttons in the table do.
import { byId, isSecondTap, isolated, say } from "./dom.js";
import { idAfter, isEmpty } from "./lists.js";
import { tellOfStep } from "./news.js";
import { rowIdAt } from "./table.js";

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./table.js").Table} table
 */
export function mountEditing(desk, table) {
  const body = byId("rows");

  /** @param {Event} event */
  function located({ target }) {
    const [id, { rows }] = [rowIdAt(target) ?? "", desk.list()];
    const found = rows.findIndex((row) => row.id === id);
    const place = found < 0 ? rows.length : found;
    const field = /** @type {HTMLInputElement} */ (/** @type {Element} */ (target).closest("button") ?? target);
    return { id, place, field, row: rows[place] ?? table.blank(), above: rows[place - 1] };
  }

  /**
   * @param {import("./lists.js").Row} row
   * @param {Partial<import("./lists.js").Row>} values
   * @param {string} [key]
   */
  function write(row, values, key) {
    if (row === table.blank()) desk.edit([{ kind: "insert", rows: [{ ...row, ...values }], before: null }], { key });
    else desk.edit([{ kind: "cells", rows: { [row.id]: values } }], { key });
  }

  /**
   * @param {string} id
   * @param {-1 | 1} step
   * @param {string} [key]
   */
  function move(id, step, key) {
    const { rows } = desk.list();
    const place = rows.findIndex((row) => row.id === id);
    if (place < 0 || !rows[place + step]) return;
    desk.edit([{ kind: "move", row: id, before: rows[step < 0 ? place - 1 : place + 2]?.id ?? null }], { key });
  }

  body.addEventListener("input", (event) => {
    const { id, row, field } = located(event);
    if (field.matches(".use")) return write(row, { isOn: field.checked });
    const name = field.matches(".word") ? "word" : "hint";
    if (field.value === row[name]) return;
    // People are used to typing "word = hint".
    const goesOn =
      name === "word" && !row.hint && /** @type {InputEvent} */ (event).data === "=" && field.value.endsWith(" =");
    const text = goesOn ? field.value.slice(0, -2) : field.value;
    write(row, { [name]: row[name] ? text : text.trimStart() }, `${id} ${name}`);
    if (goesOn) table.focus(id, ".hint");
  });

  body.addEventListener("click", (event) => {
    const { id, row, field } = located(event);
    if (field.matches(".no-photo")) {
      write(row, { photo: null });
      table.focus(id, ".photo");
    } else if (field.matches(".own")) {
      write(row, { own: Object.fromEntries(Object.entries(row.own).filter(([name]) => name !== field.value)) });
    } else if (field.matches(".remove") && !isSecondTap(event)) {
      // The second half of a double tap would land on the next row.
      const next = idAfter(desk.list(), id);
      desk.edit([{ kind: "remove", rows: [id] }]);
      const text = row.word.trim() || row.hint.trim();
      if (text) tellOfStep(desk, say("row_removed", { word: isolated(text) }));
      if (!event.detail) table.focus(next, next ? ".remove" : ".word");
    }
  });

  body.addEventListener("keydown", (event) => {
    const { id, row, above, field } = located(event);
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    const cell = [".word", ".hint"].find((selector) => field.matches(selector));
    const step = event.key === "ArrowUp" ? -1 : event.key === "ArrowDown" ? 1 : 0;
    const below = row === table.blank() ? null : idAfter(desk.list(), id);
    if (step && (event.altKey || field.matches(".grip"))) move(id, step);
    else if (!cell) return;
    else if (event.key === "Enter") table.focus(below);
    else if (step > 0 && isAtEdge(field, field.value.length)) table.focus(below, cell);
    else if (step < 0 && above && isAtEdge(field, 0)) table.focus(above.id, cell);
    else if (event.key === "Backspace" && !event.repeat && above && isEmpty(row)) {
      if (row !== table.blank()) desk.edit([{ kind: "remove", rows: [id] }]);
      table.focus(above.id);
    } else return;
    event.preventDefault();
  });

  body.addEventListener("pointerdown", (start) => {
    const { id, field } = located(start);
    if (field.matches(".grip")) drag(id, `drag ${start.timeStamp}`);
  });

  /**
   * @param {string} id
   * @param {string} key
   */
  function drag(id, key) {
    const EDGE_PX = 90;
    const item = /** @type {HTMLElement} */ (body.querySelector(`[data-id="${id}"]`));
    const dragging = new AbortController();
    const { signal } = dragging;
    item.classList.add("is-dragged");
    signal.addEventListener("abort", () => item.classList.remove("is-dragged"));

    /** @param {PointerEvent} event */
    function follow({ clientY }) {
      /** @param {Element | null} other */
      const middleOf = (other) => (other ? other.getBoundingClientRect().top + other.clientHeight / 2 : NaN);
      window.scrollBy(0, clientY < EDGE_PX ? -16 : clientY > innerHeight - EDGE_PX ? 16 : 0);
      while (clientY < middleOf(item.previousElementSibling)) move(id, -1, key);
      while (idAfter(desk.list(), id) && clientY > middleOf(item.nextElementSibling)) move(id, 1, key);
    }

    document.addEventListener("pointermove", (event) => (item.isConnected ? follow(event) : dragging.abort()), {
      signal,
    });
    for (const name of ["pointerup", "pointercancel"])
      document.addEventListener(name, () => dragging.abort(), { signal });
  }
}

/**
 * In a cell of several lines, the arrows first move the caret.
 * @param {HTMLInputElement} field
 * @param {number} edge
 */
const isAtEdge = (field, edge) =>
  field.selectionStart === edge || field.scrollHeight < 2.6 * parseFloat(getComputedStyle(field).lineHeight);
