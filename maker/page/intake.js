// @ts-check
// Where what is pasted, dropped or chosen goes.
import { isFont } from "./controls.js";
import { byId, isolated, onFiles, page, say, showValue } from "./dom.js";
import { inOrderOfName, isPicture, preparePhoto } from "./images.js";
import { createImporter } from "./importing.js";
import { MOST_ROWS, filling, idAfter, isEmpty, rowsFrom } from "./lists.js";
import { onPress, tell, tellOfFailure, tellOfStep } from "./news.js";
import { placing } from "./placing.js";
import { pythonStarted } from "./python.js";
import { rowIdAt } from "./table.js";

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
    const waits = !isInBox && !hasPython;
    if (waits) keepDraft(id, draft ? `${draft}\n${text}` : text);
    const isTaken = await importFiles([new File([text], "")], { id, before, isAdding });
    if (isTaken && (waits || isInBox)) keepDraft(id, desk.shelf.list(id).draft.replace(text, "").trim());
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
   * @param {string} text
   * @param {string} id
   * @param {Element} cell
   * @returns {boolean} False where it is just the text of that cell.
   */
  function pasteInTable(text, id, cell) {
    const below = rowsFrom(desk.list(), id);
    const isFree = !below.length || isEmpty(below[0]);
    if (!/[\n\t]/.test(text.trim()) && !(isFree && cell.matches(".word") && / = |[,;].+[,;]/.test(text))) return false;
    if (cell.matches(".hint") && !text.includes("\t")) {
      // As in a spreadsheet, a column of hints goes beside the words.
      desk.edit(
        filling(
          below,
          text
            .trimEnd()
            .split(/\r?\n/, MOST_ROWS)
            .map((hint) => ({ hint: hint.trim() })),
        ),
      );
    } else {
      takeText(text, { before: isFree ? id : idAfter(desk.list(), id) }).catch(tellOfFailure);
    }
    return true;
  }

  const isBusy = () => Boolean(document.querySelector("dialog[open], .playing"));

  document.addEventListener("paste", (event) => {
    const { clipboardData, target } = event;
    const [text, files, row] = [
      clipboardData?.getData("text/plain") ?? "",
      [...(clipboardData?.files ?? [])],
      rowIdAt(target),
    ];
    const field = target instanceof Element ? target.closest("textarea, [type=text]") : null;
    if (isBusy() || !(text.trim() || files.length)) return;
    // Excel puts a picture of its cells beside their text.
    if (!/[\n\t]/.test(text) && files.length) takeFiles(files, row);
    else if (field === box && !box.value.trim() && /\S[\n\t]+\s*\S/.test(text.replace(/\r/g, ""))) {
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
  onPress(byId("add-draft"), () => takeText(desk.list().draft, { isInBox: true }));
  // As a saved list, so that its name and its language come, and go, with its words.
  onPress(byId("try-example"), async () => takeFiles([new File([page.example], "example.yaml")], null));

  desk.watch(() => {
    const { draft } = desk.list();
    showValue(box, draft);
    byId("add-draft").hidden = !draft.trim();
  });
}
