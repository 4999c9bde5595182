// @ts-check
// Starts the page that holds its own words.
"use strict";

(() => {
  const setup = JSON.parse(practicePart("practice-data").textContent ?? "");
  Object.assign(setup.art, JSON.parse(practicePart("photos").textContent ?? ""));
  loadFonts(setup);
  startPractice(setup);
})();
