// The table of what was read, and the controls above it.
"use strict";

function mountTable({ say, photoUrl, onTick, onPoint, onPhoto, onRemovePhoto }) {
  const byId = (id) => document.getElementById(id);
  const body = byId("rows");

  function problemItem({ severity, text }) {
    const item = document.createElement("li");
    item.textContent = text;
    item.dataset.severity = severity;
    return item;
  }

  function newRow(key) {
    const element = byId("row").content.firstElementChild.cloneNode(true);
    element.dataset.key = key;
    const [tick, chooser] = element.querySelectorAll("input");
    tick.addEventListener("change", () => onTick(key, tick.checked));
    chooser.addEventListener("change", () => {
      if (chooser.files.length) onPhoto(key, chooser.files[0]);
      chooser.value = "";
    });
    element.querySelector(".remove").addEventListener("click", () => onRemovePhoto(key));
    for (const name of ["click", "focusin"]) element.addEventListener(name, () => onPoint(key));
    return element;
  }

  function fill(element, { key, word, hint, isUsable, problems }, state, previewed) {
    const [tick, chooser] = element.querySelectorAll("input");
    const photo = photoUrl(state.photos[key]);
    Object.assign(tick, { checked: isUsable && !state.unticked.includes(key), disabled: !isUsable });
    tick.setAttribute("aria-label", say("use_word", { word }));
    chooser.setAttribute("aria-label", say("add_picture", { word }));
    element.querySelector(".remove").setAttribute("aria-label", say("remove_picture", { word }));
    element.querySelector(".word").textContent = word;
    element.querySelector(".hint").textContent = hint;
    element.querySelector(".problems").replaceChildren(...problems.map(problemItem));
    element.querySelector(".picture").style.backgroundImage = photo ? `url(${photo})` : "";
    element.classList.toggle("has-photo", Boolean(photo));
    element.classList.toggle("is-off", !tick.checked);
    element.classList.toggle("is-previewed", key === previewed);
  }

  // Rows that stay keep their elements, and with them the focus.
  function showRows({ rows, previewed }, state) {
    const keys = new Set(rows.map(({ key }) => key));
    for (const element of [...body.children]) if (!keys.has(element.dataset.key)) element.remove();
    const kept = new Map([...body.children].map((element) => [element.dataset.key, element]));
    rows.forEach((row, place) => {
      const element = kept.get(row.key) ?? newRow(row.key);
      fill(element, row, state, previewed);
      if (body.children[place] !== element) body.insertBefore(element, body.children[place] ?? null);
    });
  }

  function showMenu(id, options, chosen) {
    byId(id).replaceChildren(...options.map(([value, text]) => new Option(text, value)));
    byId(id).value = chosen;
  }

  function showColumns(columns) {
    byId("columns").hidden = !columns;
    if (!columns) return;
    const named = columns.names.map((name, index) => [index, `${index + 1}: ${name.slice(0, 24)}`]);
    showMenu("word-column", [...named, [-1, say("every_column")]], columns.word);
    showMenu("hint-column", [...named, [-1, say("no_column")]], columns.hint);
    byId("hint-column").disabled = columns.word < 0;
    byId("swap").disabled = !(columns.word >= 0) || columns.hint < 0;
    byId("has-header").checked = Boolean(columns.has_header);
    byId("header-choice").hidden = typeof columns.has_header !== "boolean";
    // A first strong isolate, so that a Hebrew or Arabic word leaves the sentence in order.
    byId("header-help").textContent = say("header_help", { word: `\u2068${columns.names[columns.word]?.slice(0, 24)}\u2069` });
  }

  // Each word is two stops for the Tab key.
  byId("skip").addEventListener("click", () => {
    document.querySelector("#words .actions button:not([hidden]), #choices :checked").focus();
  });

  return (overview, state) => {
    const { rows, problems, count, parts = [], part, columns } = overview;
    byId("problems").replaceChildren(...problems.map(problemItem));
    byId("words").hidden = !rows.length && !columns;
    byId("count").textContent = say("count", { n: count, total: rows.length });
    byId("ten").hidden = rows.length <= 10;
    byId("all").hidden = !rows.some(({ key }) => state.unticked.includes(key));
    byId("part").parentElement.hidden = parts.length < 2;
    showMenu("part", [...parts.entries()], part);
    showColumns(columns);
    showRows(overview, state);
  };
}
