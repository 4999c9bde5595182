// @ts-check
// Where what is pasted, dropped or chosen goes.
import { askWhichHints, askWhichWord } from "./asking.js";
import { isFont } from "./controls.js";
import { byId, isolated, onFiles, page, say, showValue } from "./dom.js";
import { inOrderOfName, isPicture, preparePhoto } from "./images.js";
import { createImporter } from "./importing.js";
import { MOST_ROWS, filling, idAfter, isEmpty, rowsFrom } from "./lists.js";
import { onPress, tell, tellOfFailure, tellOfStep } from "./news.js";
import { placing, rowNamed } from "./placing.js";
import { pythonStarted } from "./python.js";
import { rowIdAt } from "./table.js";

/** @param {string} text */
const withPlainBreaks = (text) => text.replace(/\r\n?/g, "\n");

/** @param {string} text */
const hasCells = (text) => /[\n\t]/.test(text.trim());

/** @param {string} text */
const onOneLine = (text) => text.trimEnd().replace(/\s*\n\s*/g, " ");

/**
 * A spreadsheet puts quotes around a cell of several lines.
 * @param {string} text
 */
const cellsInColumn = (text) =>
  [...text.trimEnd().matchAll(/^(?:"((?:[^"\n]|"")*\n(?:[^"]|"")*)"|.*)$/gm)]
    .slice(0, MOST_ROWS)
    .map(([line, quoted]) => onOneLine(quoted?.replaceAll('""', '"') ?? line).trim());

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 * @param {(files: File[]) => unknown} takeFont
 */
export function mountIntake(desk, python, takeFont) {
  const importFiles = createImporter(desk, python);
  const box = byId("draft");
  let hasPython = false;
  /** @type {string | null} */
  let photoRow = null;
  /** @type {Map<string, Promise<void>>} What is on its way from the box, by its list and its text. */
  const underWay = new Map();
  pythonStarted.then((hasStarted) => (hasPython = hasStarted));

  /**
   * @param {string} id
   * @param {string} draft
   */
  function keepDraft(id, draft) {
    desk.shelf.edit({ [id]: [{ kind: "set", values: { draft } }] });
    desk.open(desk.list().id);
  }

  /**
   * While Python is not there, the text waits in the box, where a reload does not lose it.
   * @param {string} text
   * @param {{ before?: string | null, isAdding?: boolean, isInBox?: boolean }} how
   */
  async function takeText(text, { before = null, isAdding = true, isInBox = false } = {}) {
    const { id, draft } = desk.list();
    const read = () => importFiles([new File([text], "")], { id, before, isAdding });
    if (hasPython && !isInBox) return void (await read());
    const key = `${id} ${text.trim()}`;
    if (underWay.has(key)) return underWay.get(key);
    if (!isInBox) keepDraft(id, draft ? `${draft}\n${text}` : text);

    /** @param {Promise<void>[]} earlier */
    async function takeFromBox(earlier) {
      tell(say("reading"), { stays: true });
      await Promise.allSettled([pythonStarted, ...earlier]);
      // Meanwhile it may have been corrected, or taken with another text. What is left waits for the button.
      const inBox = () => `\n${desk.shelf.list(id).draft}\n`;
      const lines = `\n${text}\n`;
      if (!inBox().includes(lines)) return earlier.length ? undefined : tell("");
      if (!(await read())) return;
      const rest = inBox().replace(lines, "\n").slice(1, -1);
      keepDraft(id, rest.trim() ? rest : "");
    }

    const taking = takeFromBox([...underWay.values()]).finally(() => underWay.delete(key));
    underWay.set(key, taking);
    return taking;
  }

  /** What is on its way goes first, and the button takes the rest. */
  async function takeDraft() {
    const { id, draft } = desk.list();
    if (!underWay.has(`${id} ${draft.trim()}`)) await Promise.allSettled(underWay.values());
    if (desk.list().id === id && desk.list().draft.trim()) await takeText(desk.list().draft, { isInBox: true });
  }

  /**
   * @param {File[]} files
   * @param {string | null} row
   */
  async function takePictures(files, row) {
    const [{ id }, things] = [desk.list(), {}];
    const pictures = [];
    const refused = [];
    for (const file of inOrderOfName(files)) {
      const photo = await preparePhoto(file, things).catch(() => null);
      if (photo) pictures.push({ name: file.name, photo });
      else refused.push(isolated(file.name));
    }
    if (!row && pictures.length === 1 && !rowNamed(desk.shelf.list(id).rows, pictures[0].name)) {
      row = await askWhichWord(desk.shelf.list(id), pictures[0].name);
      if (!row) return;
    }
    if (pictures.length) desk.change({ [id]: placing(desk.shelf.list(id), pictures, row) }, { things });
    if (refused.length) tell(say("bad_picture", { name: refused.join(", ") }), { isTrouble: true });
    else if (!row || pictures.length > 1) tellOfStep(desk, say("pictures_added", { n: pictures.length }));
  }

  /**
   * @param {File[]} files
   * @param {string | null} row
   */
  function takeFiles(files, row) {
    if (files.every(isPicture)) return takePictures(files, row);
    if (files.every(isFont)) return takeFont(files);
    return importFiles(files, { id: desk.list().id, before: null, isAdding: false }).catch(tellOfFailure);
  }

  /**
   * As in a spreadsheet, a column of hints goes beside the words. But its lines may also be one hint.
   * @param {string} text
   * @param {string} rowId
   * @param {HTMLTextAreaElement} cell
   */
  async function pasteHints(text, rowId, { value, selectionStart, selectionEnd }) {
    const [{ id }, hints] = [desk.list(), cellsInColumn(text)];
    const below = () => rowsFrom(desk.shelf.list(id), rowId);
    const fill = (/** @type {string[]} */ texts) =>
      desk.change({ [id]: filling(below(), texts.map((hint) => ({ hint }))) });
    const inserted = hints.length > 1 ? onOneLine(text) : hints[0];
    const fillCell = () => fill([(value.slice(0, selectionStart) + inserted + value.slice(selectionEnd)).trim()]);
    if (hints.length === 1) return fillCell();
    const reached = below().slice(0, hints.length);
    const replaced = reached.filter(({ hint }) => hint.trim()).length;
    const way = replaced || reached.length < hints.length ? await askWhichHints(hints.length, replaced) : "column";
    if (way === "cell") fillCell();
    if (way !== "column") return;
    fill(hints);
    function asOneHint() {
      desk.undo();
      fillCell();
    }
    tellOfStep(desk, say("hints_added", { n: hints.length }), { one_hint: asOneHint });
  }

  /**
   * @param {string} text
   * @param {string} id
   * @param {Element} cell
   * @returns {boolean} False where it is just the text of that cell.
   */
  function pasteInTable(text, id, cell) {
    const below = rowsFrom(desk.list(), id);
    const isFree = !below.length || isEmpty(below[0]);
    if (!hasCells(text) && !(isFree && cell.matches(".word") && / = |[,;].+[,;]/.test(text))) return false;
    if (cell.matches(".hint") && !text.includes("\t")) pasteHints(text, id, /** @type {HTMLTextAreaElement} */ (cell));
    else takeText(text, { before: isFree ? id : idAfter(desk.list(), id) }).catch(tellOfFailure);
    return true;
  }

  // A phone's keyboard inserts from its clipboard with no paste event, and so does text that is dragged.
  byId("rows").addEventListener("beforeinput", (event) => {
    const [text, row] = [withPlainBreaks(event.data ?? ""), rowIdAt(event.target)];
    if (event.cancelable && row && hasCells(text) && pasteInTable(text, row, /** @type {Element} */ (event.target)))
      event.preventDefault();
  });
  // Where that could not be stopped, the lines are taken out of the cell again before the table stores them.
  byId("rows").addEventListener(
    "input",
    (event) => {
      const [cell, id] = [event.target, rowIdAt(event.target)];
      if (!(id && cell instanceof HTMLTextAreaElement)) return;
      const { value } = cell;
      const old = rowsFrom(desk.list(), id)[0]?.[cell.matches(".word") ? "word" : "hint"] ?? "";
      const end = cell.selectionEnd;
      const start = old.length - (value.length - end);
      const isInserted = start >= 0 && value.slice(0, start) + value.slice(end) === old;
      const text = isInserted ? value.slice(start, end) : hasCells(old) ? "" : value;
      if (!hasCells(text)) return;
      event.stopPropagation();
      cell.value = old;
      cell.setSelectionRange(isInserted ? start : 0, isInserted ? start : old.length);
      pasteInTable(text, id, cell);
    },
    { capture: true },
  );

  const isBusy = () => Boolean(document.querySelector("dialog[open], .playing"));

  document.addEventListener("paste", (event) => {
    const { clipboardData, target } = event;
    const [text, files, row] = [
      withPlainBreaks(clipboardData?.getData("text/plain") ?? ""),
      [...(clipboardData?.files ?? [])],
      rowIdAt(target),
    ];
    const field = target instanceof Element ? target.closest("textarea, [type=text]") : null;
    if (isBusy() || !(text.trim() || files.length)) return;
    // Excel puts a picture of its cells beside their text.
    if (!/[\n\t]/.test(text) && files.length) takeFiles(files, row);
    else if (field === box && !box.value.trim() && /\S[\n\t]+\s*\S/.test(text)) {
      keepDraft(desk.list().id, text);
      takeText(text, { isInBox: true }).catch(tellOfFailure);
    } else if (!field) takeText(text, { isAdding: false }).catch(tellOfFailure);
    else if (!(row && pasteInTable(text, row, field))) return;
    event.preventDefault();
  });

  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("is-dropping", !isBusy());
  });
  document.addEventListener(
    "dragleave",
    ({ relatedTarget }) => relatedTarget || document.body.classList.remove("is-dropping"),
  );
  document.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    document.body.classList.remove("is-dropping");
    if (!files.length) return;
    event.preventDefault();
    if (!isBusy()) takeFiles(files, rowIdAt(event.target));
  });

  byId("rows").addEventListener("click", ({ target }) => {
    if (!(/** @type {Element} */ (target).closest(".photo"))) return;
    photoRow = rowIdAt(target);
    byId("photo-files").click();
  });
  onFiles("photo-files", (files) => takePictures(files, photoRow));
  onFiles("list-files", (files) => takeFiles(files, null));
  box.addEventListener("input", () => keepDraft(desk.list().id, box.value));
  onPress(byId("add-draft"), takeDraft);
  // As a saved list, so that its name and its language come, and go, with its words.
  onPress(byId("try-example"), async () => takeFiles([new File([page.example], "example.yaml")], null));

  desk.watch(() => {
    const { draft } = desk.list();
    showValue(box, draft);
    byId("add-draft").hidden = !draft.trim();
  });
}
