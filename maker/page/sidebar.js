// @ts-check
// "My lists", which of them are ticked, and those that were deleted.
import { allWithin, byId, element, fromTemplate, nameOf, say, within } from "./dom.js";
import { isBlank, isEmpty, newId } from "./lists.js";
import { showView } from "./views.js";

/** @typedef {ReturnType<typeof mountSidebar>} Ticks */

const ENDS = 24; // characters

/**
 * Names wrap, and a very long one loses its middle, since lists mostly differ at their ends.
 * @param {string} name
 */
function withBothEnds(name) {
  const { Segmenter } = /** @type {any} */ (Intl);
  if (name.length <= 2 * ENDS || !Segmenter) return name;
  const signs = [...new Segmenter().segment(name)].map(({ segment }) => segment);
  return signs.length > 2 * ENDS + 1 ? [...signs.slice(0, ENDS), "…", ...signs.slice(-ENDS)].join("") : name;
}

/** @param {string} name */
const nameElement = (name) => element("bdi", { title: name }, withBothEnds(name));

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./table.js").Table} table
 */
export function mountSidebar(desk, table) {
  let shown = "";
  /** @type {Set<string>} */
  let ticked = new Set();
  const tickedLists = () => desk.lists().filter(({ id }) => ticked.has(id));

  /** @param {string} id */
  function open(id) {
    desk.open(id);
    showView("words");
  }

  /** @param {string[]} ids */
  function tick(ids) {
    const all = desk.lists().map(({ id }) => id);
    ticked = new Set(ids.filter((id) => all.includes(id)));
    for (const box of allWithin(byId("lists"), "input")) box.checked = ticked.has(box.value);
    const isAll = ticked.size === all.length;
    Object.assign(byId("all-lists"), { checked: isAll, indeterminate: ticked.size > 0 && !isAll });
    byId("ticking").hidden = !all.length;
    byId("tick-help").hidden = ticked.size > 0;
    byId("ticked").hidden = !ticked.size;
    byId("ticked-count").textContent = say("lists_ticked", { n: ticked.size });
  }

  /** @param {{ id: string, name: string, count: number, isOpen: boolean, isKept: boolean }} list */
  function listItem({ id, name, count, isOpen, isKept }) {
    const item = fromTemplate("list");
    const [box, button] = [within(item, "input"), within(item, "button")];
    Object.assign(box, { value: id, disabled: !isKept }).setAttribute("aria-label", say("tick_list", { name }));
    button.prepend(nameElement(name));
    within(item, "small").textContent = say("words", { n: count });
    Object.assign(button, { value: id, onclick: () => open(id) }).setAttribute("aria-current", String(isOpen));
    return item;
  }

  /** @param {{ id: string, name: string }} list */
  function binItem({ id, name }) {
    const onclick = () => desk.change({ [id]: [{ kind: "set", values: { deletedAt: 0 } }] }, { open: id });
    const button = element("button", { type: "button", onclick }, say("restore"));
    button.setAttribute("aria-label", `${say("restore")}: ${name}`);
    return element("li", {}, nameElement(name), button);
  }

  desk.watch(() => {
    const current = desk.list();
    const lists = [...desk.shelf.all(), ...(isBlank(current) ? [current] : [])].map((list) => ({
      id: list.id,
      name: nameOf(list),
      count: list.rows.filter((row) => !isEmpty(row)).length,
      isOpen: list.id === current.id,
      isKept: !isBlank(list),
      isDeleted: list.deletedAt > 0,
    }));
    if (shown === (shown = JSON.stringify(lists))) return;
    const focused = within(byId("lists"), ":focus");
    byId("lists").replaceChildren(...lists.filter((one) => !one.isDeleted).map(listItem));
    byId("deleted").replaceChildren(...lists.filter((one) => one.isDeleted).map(binItem));
    byId("bin").hidden = !lists.some((one) => one.isDeleted);
    byId("same-everywhere").hidden = desk.lists().length < 2;
    tick([...ticked]);
    const button = within(byId("lists"), "[aria-current=true]");
    const { scrollTop, clientHeight } = byId("lists");
    byId("lists").scrollTop = Math.min(
      button.offsetTop,
      Math.max(scrollTop, button.offsetTop + button.offsetHeight - clientHeight),
    );
    if (focused) (within(byId("lists"), `${focused.localName}[value="${focused.value}"]`) ?? button).focus();
  });

  byId("lists").addEventListener("change", ({ target }) => {
    tick(allWithin(byId("lists"), ":checked").map(({ value }) => value));
    /** @type {Element} */ (target).scrollIntoView({ block: "nearest" }); // the actions take room from the lists
  });
  byId("all-lists").addEventListener("change", () =>
    tick(byId("all-lists").checked ? desk.lists().map(({ id }) => id) : []),
  );
  byId("new-list").addEventListener("click", () => {
    open(isBlank(desk.list()) ? desk.list().id : newId());
    table.focus(null);
  });
  return { lists: tickedLists, clear: () => tick([]) };
}
