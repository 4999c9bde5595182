// @ts-check
// Which part of the page shows. A wide screen has tabs for the three things to make, and a narrow one a bar for all.
import { allWithin, byId } from "./dom.js";

const tabs = allWithin(document, "[role=tab]");

/** @param {string} view "lists", "words", or the value of a tab. */
export function showView(view) {
  const { dataset } = document.body;
  if (dataset.view !== view && byId("views").offsetHeight) window.scrollTo(0, 0);
  dataset.view = view;
  for (const button of allWithin(byId("views"), "button"))
    button.setAttribute("aria-pressed", String(button.value === view));
  if (!tabs.some((tab) => tab.value === view)) return;
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab.value === view));
    tab.tabIndex = tab.value === view ? 0 : -1;
    byId(`${tab.value}-panel`).hidden = tab.value !== view;
  }
  byId("outputs").dispatchEvent(new Event("output"));
}

export function mountViews() {
  const more = /** @type {HTMLDetailsElement} */ (document.getElementById("more"));
  more.addEventListener("toggle", () => more.open && more.scrollIntoView({ block: "nearest" }));
  for (const button of [...tabs, ...allWithin(byId("views"), "button")])
    button.addEventListener("click", () => showView(button.value));
  tabs.forEach((tab, place) =>
    tab.addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[key];
      if (!step) return;
      const next = tabs[(place + step) % tabs.length];
      showView(next.value);
      next.focus();
    }),
  );
}
