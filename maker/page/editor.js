// The teacher's list and choices: kept in this browser, and sent to Python after each change.
"use strict";

async function mountEditor({ python, say, locale, onOverview, onTrouble }) {
  const [LARGEST_FILE, LARGEST_ZIP] = [20e6, 100e6];
  const isPicture = (file) => file.type.startsWith("image/");
  const byId = (id) => document.getElementById(id);
  const perSheet = () => ({ columns: {}, has_header: null, picked_sheet: null });
  const perList = () => ({ ...perSheet(), part: 0, unticked: [], pointed: "" });
  const state = { text: "", file: null, title: "", photos: {}, choices: {}, ...perList() };
  const photoUrls = new Map();
  const nothing = { rows: [], problems: [], count: 0 };
  let overview = nothing;
  let textRead = ""; // the typed text that `overview` is of
  let isAsking = false;
  let picturesByName = new Map(); // those that came along with a file, until a word asks for them

  const request = () => JSON.stringify({ ...state, locale, untitled: say("untitled") });
  const without = (object, key) => Object.fromEntries(Object.entries(object).filter(([name]) => name !== key));
  const idsInUse = () => [...Object.values(state.photos), ...(state.file ? [state.file.id] : [])];

  const showTable = mountTable({
    say,
    photoUrl: (id) => photoUrls.get(id),
    onTick: (key, isOn) => change({ unticked: [...state.unticked.filter((one) => one !== key), ...(isOn ? [] : [key])] }),
    onPoint: (key) => key !== state.pointed && change({ pointed: key }),
    onRemovePhoto: (key) => change({ photos: without(state.photos, key) }),
    onPhoto: takePhoto,
  });

  function takePhoto(key, file, more = { pointed: key }) {
    preparePhoto(file).then(
      (photo) => change({ photos: { ...state.photos, [key]: store(photo) }, ...more }),
      () => onTrouble("bad_picture"),
    );
  }

  function hand(id, { data, width = 0, height = 0 }) {
    python("keep", id, data, width, height);
    if (width) photoUrls.set(id, URL.createObjectURL(new Blob([data], { type: "image/jpeg" })));
  }

  function store(thing) {
    const id = Math.random().toString(36).slice(2);
    shelf.put(id, thing);
    hand(id, thing);
    return id;
  }

  function change(changes) {
    const before = idsInUse();
    Object.assign(state, changes);
    for (const id of before) if (!idsInUse().includes(id)) shelf.remove(id);
    shelf.put("state", state);
    showSource();
    refresh();
  }

  // One question at a time. What is typed meanwhile goes into the next one.
  async function refresh() {
    if (isAsking) return;
    isAsking = true;
    for (let asked; asked !== request(); ) {
      asked = request();
      const [before, text] = [overview, state.file ? "" : state.text];
      const trouble = { ...nothing, problems: [{ code: "unreadable", severity: "error", line: 0, text: say("unreadable") }] };
      overview = state.file || state.text.trim() ? await python("overview", asked).catch(() => trouble) : nothing;
      if (textRead && text !== textRead) followEdit(before.rows, overview.rows);
      textRead = text;
    }
    isAsking = false;
    takeNamedPictures();
    byId("title").placeholder = overview.title ?? say("untitled");
    showSource();
    showTable(overview, state);
    onOverview(overview);
  }

  // A word that is corrected keeps its picture and its tick. A whole new list starts afresh.
  function followEdit(before, after) {
    const [old, now] = [before, after].map((rows) => new Set(rows.map(({ key }) => key)));
    const [gone, come] = [[...old].filter((key) => !now.has(key)), [...now].filter((key) => !old.has(key))];
    if (gone.length === 1 && come.length === 1 && !state.file) {
      const renamed = (key) => (key === gone[0] ? come[0] : key);
      const photos = Object.fromEntries(Object.entries(state.photos).map(([key, id]) => [renamed(key), id]));
      change({ photos, unticked: state.unticked.map(renamed), pointed: renamed(state.pointed) });
    } else if (old.size > 1 && gone.length === old.size) {
      const wasExample = textRead === say("example_list");
      change({ ...perSheet(), choices: wasExample ? { ...state.choices, language: "" } : state.choices });
      showChoices();
    }
  }

  function showSource() {
    // Beside a file that cannot be read, there must be room to paste its words.
    const isRefused = !overview.rows.length && overview.problems.length > 0;
    byId("text").hidden = Boolean(state.file) && !isRefused;
    byId("file").hidden = !state.file;
    byId("file-name").textContent = state.file?.name ?? "";
    byId("try-example").hidden = Boolean(state.file || state.text.trim());
    byId("clear").hidden = !byId("try-example").hidden;
  }

  function showChoices() {
    for (const field of byId("choices").elements) {
      const chosen = state.choices[field.name];
      if (chosen === undefined) continue;
      if (field.matches("[type=radio], [type=checkbox]")) field.checked = [chosen].flat().includes(field.value);
      else field.value = chosen;
    }
  }

  async function takeFiles(chosen) {
    const files = (await Promise.all(chosen.map(unzipped))).flat();
    const list = files.find((file) => !isPicture(file)) ?? files[0];
    picturesByName = new Map(files.filter(isPicture).map((file) => [file.name, file]));
    // One byte too many is enough for Python to tell that it is too large.
    const data = new Uint8Array(await list.slice(0, LARGEST_FILE + 1).arrayBuffer());
    change({ file: { name: list.name, id: store({ data }) }, ...perList() });
  }

  async function unzipped(file) {
    if (!/\.zip$/i.test(file.name) || file.size > LARGEST_ZIP) return [file];
    const members = await python("unzipped", new Uint8Array(await file.arrayBuffer())).catch(() => ({}));
    const files = Object.entries(members).map(
      ([path, data]) => new File([data], path.split("/").pop(), { type: path.endsWith(".jpg") ? "image/jpeg" : "" }),
    );
    return files.length ? files : [file];
  }

  // Each only once, so that a picture that is removed stays away.
  function takeNamedPictures() {
    const rows = overview.rows.filter(({ image }) => picturesByName.has(image));
    for (const { key, image } of rows) takePhoto(key, picturesByName.get(image), {});
    for (const { image } of rows) picturesByName.delete(image);
  }

  function takeTen() {
    const keys = overview.rows.filter((row) => row.isUsable).map(({ key }) => [Math.random(), key]);
    change({ unticked: keys.sort(([a], [b]) => a - b).slice(10).map(([, key]) => key), pointed: "" });
  }

  function pickForSheet(picks) {
    const { sheet } = overview.columns;
    change({ ...(sheet === state.picked_sheet ? {} : perSheet()), ...picks, picked_sheet: sheet });
  }

  function pickColumn(field, index) {
    const { word, hint } = overview.columns;
    const [own, other] = field === "word" ? [word, hint] : [hint, word];
    const otherField = field === "word" ? "hint" : "word";
    if (index === other && index >= 0 && own < 0 && field === "hint") return refresh();
    pickForSheet({ columns: { [field]: index, [otherField]: index === other && index >= 0 ? (own ?? -1) : other } });
  }

  function setText(text, more = {}) {
    byId("text").value = text;
    change({ text, ...perList(), ...more });
    showChoices();
  }

  const on = (id, name, listener) => byId(id).addEventListener(name, ({ target }) => listener(target));
  on("text", "input", ({ value }) => change({ text: value, file: null, ...(value.trim() && !state.file ? {} : perList()) }));
  on("title", "input", ({ value }) => change({ title: value }));
  on("try-example", "click", () => setText(say("example_list"), { choices: { ...state.choices, language: locale } }));
  on("clear", "click", () => {
    if (state.file) return change({ file: null, ...perList() });
    // By the browser's own command, so that its Undo brings the list back.
    byId("text").select();
    if (!document.execCommand("delete")) setText("");
  });
  on("chooser", "change", (chooser) => chooser.files.length && takeFiles([...chooser.files]).then(() => (chooser.value = "")));
  on("part", "change", ({ value }) => change({ part: Number(value) }));
  on("word-column", "change", ({ value }) => pickColumn("word", Number(value)));
  on("hint-column", "change", ({ value }) => pickColumn("hint", Number(value)));
  on("swap", "click", () => pickColumn("word", overview.columns.hint));
  on("has-header", "change", ({ checked }) => pickForSheet({ has_header: checked }));
  on("ten", "click", takeTen);
  on("all", "click", () => change({ unticked: [] }));
  on("choices", "input", ({ name, type, value, form }) => {
    const chosen = type === "checkbox" ? new FormData(form).getAll(name) : value;
    change({ choices: { ...state.choices, [name]: chosen } });
  });
  byId("choices").addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  document.addEventListener("drop", (event) => {
    const files = [...event.dataTransfer.files];
    if (!files.length) return;
    event.preventDefault();
    // A picture is for the word that it lands on, or else for the one in the preview.
    const key = event.target.closest("[data-key]")?.dataset.key ?? overview.previewed;
    if (key && files.every(isPicture)) takePhoto(key, files[0]);
    else takeFiles(files);
  });

  const kept = await shelf.get("state");
  if (kept && !byId("text").value) {
    Object.assign(state, kept);
    for (const id of idsInUse()) hand(id, (await shelf.get(id)) ?? { data: new Uint8Array() });
    byId("text").value = state.text;
    byId("title").value = state.title;
    showChoices();
  }
  change({ text: byId("text").value });
  return { request, hasPhotos: () => overview.rows.some(({ key }) => state.photos[key] && !state.unticked.includes(key)) };
}
