// @ts-check
// "My lists", those that were deleted, and how safe they are in this browser.
import { byId, element, fromTemplate, nameOf, say, within } from "./dom.js";
import { isBlank, isEmpty, newId } from "./lists.js";
import { showView } from "./views.js";

let hasAskedToKeep = false;

/** @param {import("./shelf.js").Keeping} state */
export async function showKeeping(state) {
  const root = document.documentElement;
  // It stays failed while the next try is under way.
  if (state !== "keeping" || root.dataset.keeping !== "failed") root.dataset.keeping = state;
  // Firefox asks the teacher, so this waits until there is something to keep.
  const asks = state === "keeping" && !hasAskedToKeep;
  if (!asks && root.dataset.lasting) return;
  hasAskedToKeep ||= asks;
  root.dataset.lasting ??= "no";
  const isLasting = await (asks ? navigator.storage?.persist?.() : navigator.storage?.persisted?.())?.catch(
    () => false,
  );
  if (isLasting) root.dataset.lasting = "yes";
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./table.js").Table} table
 */
export function mountSidebar(desk, table) {
  let shown = "";

  /** @param {string} id */
  function open(id) {
    desk.open(id);
    showView("words");
  }

  /** @param {{ id: string, name: string, count: number, isOpen: boolean }} list */
  function listItem({ id, name, count, isOpen }) {
    const item = fromTemplate("list");
    within(item, "bdi").textContent = name;
    within(item, "small").textContent = say("words", { n: count });
    Object.assign(within(item, "button"), { value: id, onclick: () => open(id) }).setAttribute(
      "aria-current",
      String(isOpen),
    );
    return item;
  }

  /** @param {{ id: string, name: string }} list */
  function binItem({ id, name }) {
    const onclick = () => desk.change({ [id]: [{ kind: "set", values: { deletedAt: 0 } }] }, { open: id });
    const button = element("button", { type: "button", onclick }, say("restore"));
    button.setAttribute("aria-label", `${say("restore")}: ${name}`);
    return element("li", {}, element("bdi", {}, name), button);
  }

  desk.watch(() => {
    const current = desk.list();
    const lists = [...desk.shelf.all(), ...(isBlank(current) ? [current] : [])].map((list) => ({
      id: list.id,
      name: nameOf(list),
      count: list.rows.filter((row) => !isEmpty(row)).length,
      isOpen: list.id === current.id,
      isDeleted: list.deletedAt > 0,
    }));
    if (shown === (shown = JSON.stringify(lists))) return;
    const hadFocus = byId("lists").contains(document.activeElement);
    byId("lists").replaceChildren(...lists.filter((one) => !one.isDeleted).map(listItem));
    byId("deleted").replaceChildren(...lists.filter((one) => one.isDeleted).map(binItem));
    byId("bin").hidden = !lists.some((one) => one.isDeleted);
    byId("several").hidden = byId("same-everywhere").hidden = desk.lists().length < 2;
    byId("backup").hidden = !desk.lists().length;
    const button = within(byId("lists"), "[aria-current=true]");
    const { scrollTop, clientHeight } = byId("lists");
    byId("lists").scrollTop = Math.min(
      button.offsetTop,
      Math.max(scrollTop, button.offsetTop + button.offsetHeight - clientHeight),
    );
    if (hadFocus) button.focus();
  });

  byId("new-list").addEventListener("click", () => {
    open(isBlank(desk.list()) ? desk.list().id : newId());
    table.focus(null);
  });
}
