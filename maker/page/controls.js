// @ts-check
// The controls for a list's look and settings. A control shows what is played, and nothing else decides that.
import { adviceItem, allWithin, byId, element, isolated, onFiles, page, say, showValue } from "./dom.js";
import { MOST_STAGES, prepareStages, showImage } from "./images.js";
import { languageName, nameTheLanguages } from "./languages.js";
import { choosing, newId } from "./lists.js";
import { prepareLogo } from "./logo.js";
import { tell, tellOfFailure, tellOfStep } from "./news.js";

const LARGEST_FONT = 30e6;
const LANGUAGES = ["language", "hint_language"];

/** @param {File} file */
export const isFont = ({ name }) => /\.(ttf|otf|ttc|woff2?)$/i.test(name);

/**
 * @param {File} file
 * @param {import("./shelf.js").Things} things
 * @param {import("./python.js").Python} python
 * @returns {Promise<import("./lists.js").List["font"]>} Null if it is none.
 */
export async function prepareFont(file, things, python) {
  const id = newId();
  if (file.size > LARGEST_FONT) return null;
  const own = { [id]: new Uint8Array(await file.arrayBuffer()) };
  if (!(await python("is_font", [id], own))) return null;
  Object.assign(things, own);
  return { id, name: file.name.replace(/.*\//, "") };
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 */
export function mountControls(desk, python) {
  const fields = allWithin(document, "[data-choice] [name], [data-choice][name]");
  /** @type {import("./lists.js").List | undefined} */
  let shown;

  /**
   * @param {string} name
   * @param {string} text
   */
  function choose(name, text) {
    const edits = choosing(desk.list(), { [name]: text === page.starts[name] ? null : text });
    desk.edit(name === "picture" ? [...edits, { kind: "set", values: { stages: [] } }] : edits, {
      key: `choice ${name}`,
    });
  }

  /** @param {HTMLInputElement} field */
  function textOf({ name, type, value }) {
    if (type !== "checkbox") return value;
    return fields.flatMap((one) => (one.name === name && one.checked ? [one.value] : [])).join(", ") || "none";
  }

  /**
   * @param {HTMLInputElement} field
   * @param {import("./lists.js").List} list
   */
  function show(field, { choices, stages }) {
    const { name, type, value } = field;
    const text = choices[name] ?? (type === "text" ? "" : (page.starts[name] ?? ""));
    if (type === "checkbox") field.checked = text.split(", ").includes(value);
    else if (type === "radio")
      field.checked = value.toLowerCase() === text.toLowerCase() && !(name === "picture" && stages.length);
    else if (type === "color") showValue(field, /^#[0-9a-f]{6}$/i.test(text) ? text.toLowerCase() : field.defaultValue);
    else showValue(field, text);
    // A file may name a language that the menu lacks.
    if (LANGUAGES.includes(name) && field.value !== text)
      field.append(element("option", { value: text, selected: true }, languageName(text)));
  }

  /**
   * The list that was open when a file was chosen gets it, however long that takes.
   * @param {string} name
   * @param {(things: import("./shelf.js").Things) => Promise<Partial<import("./lists.js").List> | null>} prepare
   * @param {string} refusal
   */
  async function takeFile(name, prepare, refusal) {
    const [list, things] = [desk.list(), {}];
    const values = await prepare(things);
    if (!values) return tell(say(refusal, { name: isolated(name), n: MOST_STAGES }), { isTrouble: true });
    desk.change(
      { [list.id]: [{ kind: "set", values }, ...(values.stages ? choosing(list, { picture: null }) : [])] },
      { things },
    );
  }

  /** @param {File[]} files */
  const takeFont = ([file]) =>
    takeFile(
      file.name,
      (things) => prepareFont(file, things, python).then((font) => font && { font }),
      "bad_font",
    ).catch(tellOfFailure);

  function useEverywhere() {
    const { id, choices, logo, font, stages } = desk.list();
    const others = desk.lists().filter((list) => list.id !== id);
    const changes = others.map((list) => {
      // A list that has its languages keeps them.
      const names = Object.keys({ ...list.choices, ...choices }).filter(
        (name) => !(LANGUAGES.includes(name) && list.choices[name]),
      );
      const values = Object.fromEntries(names.map((name) => [name, choices[name] ?? null]));
      return [list.id, [...choosing(list, values), { kind: "set", values: { logo, font, stages } }]];
    });
    desk.change(Object.fromEntries(changes));
    tellOfStep(desk, say("used_everywhere", { n: others.length }));
  }

  nameTheLanguages();
  for (const field of fields) field.addEventListener("input", () => choose(field.name, textOf(field)));
  onFiles("logo-file", ([file]) =>
    takeFile(
      file.name,
      (things) =>
        prepareLogo(file, things).then(
          (logo) => ({ logo }),
          () => null,
        ),
      "bad_picture",
    ),
  );
  onFiles("font-file", takeFont);
  onFiles("stages-file", (files) => {
    if (files.length > MOST_STAGES) return tell(say("too_many_stages", { n: MOST_STAGES }), { isTrouble: true });
    const names = files.map(({ name }) => name).join(", ");
    takeFile(
      names,
      (things) =>
        prepareStages(files, things).then(
          (stages) => ({ stages }),
          () => null,
        ),
      "bad_picture",
    );
  });
  for (const name of ["logo", "font"])
    byId(`no-${name}`).addEventListener("click", () => desk.edit([{ kind: "set", values: { [name]: null } }]));
  byId("same-everywhere").addEventListener("click", useEverywhere);

  desk.watch(() => {
    const [list, before] = [desk.list(), shown];
    shown = list;
    if (list.choices !== before?.choices || list.stages !== before.stages)
      for (const field of fields) show(field, list);
    showImage(byId("logo"), list.logo?.onLight, desk.shelf);
    showImage(byId("own-picture"), list.stages[0], desk.shelf);
    byId("font").textContent = list.font?.name ?? "";
    byId("no-logo").hidden = !list.logo;
    byId("no-font").hidden = !list.font;
  });

  return {
    takeFont,
    /** @param {import("./dom.js").Advice[]} advice */
    showAdvice(advice) {
      for (const place of allWithin(document, "[data-advice]")) {
        const own = advice.filter(({ at, isRepeat }) => at === place.dataset.advice && !isRepeat);
        if (place.textContent !== own.map(({ text }) => text).join("")) place.replaceChildren(...own.map(adviceItem));
      }
    },
  };
}
