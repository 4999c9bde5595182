// @ts-check
// From pasted text or dropped files to rows. Nothing changes until the whole of it has been read.
import { changesFor, createLoader, takingBack, withOwnNames } from "./arrivals.js";
import { isFont } from "./controls.js";
import { adviceItem, byId, isolated, nameOf, say } from "./dom.js";
import { isPicture } from "./images.js";
import { languageOf } from "./languages.js";
import { MOST_ROWS } from "./lists.js";
import { onPress, tell, tellOfStep } from "./news.js";
import { PASSING } from "./python.js";
import { review } from "./reading.js";
import { twinOf } from "./twins.js";
import { showView } from "./views.js";

/**
 * @typedef {import("./arrivals.js").NewList} NewList
 * @typedef {import("./reading-table.js").Reading} Reading
 * @typedef {{ lists: NewList[], pictures: import("./arrivals.js").Pasted, readings: Reading[],
 *   problems: import("./dom.js").Advice[], isPlain: boolean }} Read
 *
 * @typedef {object} Source
 * @property {string} name Pasted text has none.
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {Record<string, import("./reading-table.js").TableState>} tables By the key of each sheet or table.
 * @property {Read} read
 *
 * @typedef {ReturnType<typeof createImport>} Import
 * @typedef {{ id: string, before: string | null, isAdding: boolean }} Place
 */

const [LARGEST_FILE, LARGEST_ZIP] = [20e6, 500e6];

/**
 * A header such as "French" also says which language its column is in.
 * @param {NewList} list
 * @param {Reading[]} readings
 * @returns {NewList}
 */
function withLanguages(list, readings) {
  const { header, roles } = readings.find(({ sheet }) => sheet === list.sheet) ?? {};
  const named = [
    ["language", "word"],
    ["hint_language", "hint"],
  ].map(([name, role]) => [name, languageOf(header?.[roles?.indexOf(role) ?? -1] ?? "")]);
  return { ...list, choices: { ...Object.fromEntries(named.filter(([, code]) => code)), ...list.choices } };
}

/**
 * @param {Source[]} sources
 * @param {() => import("./arrivals.js").Target} target
 * @param {import("./python.js").Python} python
 */
function createImport(sources, target, python) {
  const offered = () =>
    sources.flatMap(({ read }, n) =>
      read.lists.map((list) => ({ key: `${n} ${list.sheet} ${list.name}`, list: withLanguages(list, read.readings) })),
    );
  /** @type {Set<string>} The keys of the lists that are not wanted. */
  const leftOut = new Set();
  const apart = () => offered().flatMap(({ key, list }) => (leftOut.has(key) ? [] : [list]));
  const job = {
    sources,
    target,
    offered,
    leftOut,
    told: { html: false, encoding: /** @type {string | null} */ (null) },
    isJoined: false,
    canBeJoined: () => apart().flatMap(({ rows }) => rows).length <= MOST_ROWS,
    lists() {
      const lists = apart();
      return job.isJoined && job.canBeJoined() && lists.length > 1
        ? [{ ...lists[0], name: "", rows: lists.flatMap(({ rows }) => rows) }]
        : lists;
    },
    problems: () =>
      sources.flatMap(({ name, read }) =>
        read.problems.map((one) => (name ? { ...one, text: `${isolated(name)}: ${one.text}` } : one)),
      ),
    async read() {
      for (const source of sources) {
        const said = Object.entries(source.tables).filter(([, { picks }]) => Object.keys(picks).length);
        const picks = Object.fromEntries(said.map(([key, table]) => [key, table.picks]));
        source.read = await python("read", [source.name, PASSING, job.told, picks], { [PASSING]: source.bytes });
      }
    },
  };
  return job;
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./python.js").Python} python
 */
export function createImporter(desk, python) {
  let turn = Promise.resolve(false);
  /** @type {Map<string, { isInReach: () => boolean, readOtherwise: () => Promise<void> }>} By the ids of lists. */
  const corrections = new Map();
  // Reading a file again would lose what was changed by hand.
  const showCorrection = () => (byId("how-read").hidden = !corrections.get(desk.list().id)?.isInReach());
  desk.watch(showCorrection);
  onPress(byId("how-read"), async () => corrections.get(desk.list().id)?.readOtherwise());

  /**
   * @param {File} file
   * @returns {Promise<File[]>} Any other zip file stays whole, for the reader to say what it is.
   */
  async function unzipped(file) {
    if (!/\.zip$/i.test(file.name) || file.size > LARGEST_ZIP) return [file];
    const members = Object.entries(
      await python("unzipped", [PASSING], { [PASSING]: new Uint8Array(await file.arrayBuffer()) }),
    );
    return members.length ? members.map(([path, bytes]) => new File([bytes], path)) : [file];
  }

  /**
   * @param {Import} job
   * @param {File[]} companions
   */
  async function commit(job, companions) {
    const loader = createLoader(companions, Object.assign({}, ...job.sources.map(({ read }) => read.pictures)), python);
    const loaded = [];
    for (const list of job.lists()) loaded.push(await loader.loaded(list));
    // A second drop, or a backup of what is still here, makes no twins.
    const kept = job.target().isAdding ? [] : desk.lists();
    const twins = await Promise.all(loaded.map((one) => twinOf(one, kept, loader.formsOf, desk.shelf.thing)));
    const arrivals = withOwnNames(
      loaded.filter((_, place) => !twins[place]),
      desk.lists(),
    );
    showView("words");
    if (!arrivals.length) {
      const twin = /** @type {import("./lists.js").List} */ (twins[0]);
      desk.open(twin.id);
      return tell(say("already_here", { n: loaded.length, name: isolated(nameOf(twin)) }));
    }
    const changes = changesFor(job.target(), arrivals);
    desk.change(changes, { open: Object.keys(changes)[0], things: loader.things });
    const step = desk.lastStep();

    async function readOtherwise() {
      if (!(await review(job, true))) return;
      if (desk.lastStep() === step) desk.undo();
      else {
        const [id] = Object.keys(changes);
        desk.change(takingBack(changes), { open: id });
        const { before, isAdding } = job.target();
        job.target = () => ({ list: desk.shelf.list(id), before, isAdding });
      }
      await commit(job, companions);
    }

    const isCorrectable = job.sources.some(({ read }) => read.readings.length);
    const wordsNow = () => JSON.stringify(Object.keys(changes).map((id) => desk.shelf.list(id).rows));
    const asRead = wordsNow();
    const correction = { isInReach: () => wordsNow() === asRead, readOtherwise };
    for (const id of isCorrectable ? Object.keys(changes) : []) corrections.set(id, correction);
    showCorrection();

    const n = arrivals.reduce((sum, { rows }) => sum + rows.length, 0);
    const { header } = job.sources[0].read.readings[0] ?? {};
    const sentences = [
      arrivals.length > 1 ? say("lists_added", { n: arrivals.length }) : say("words_added", { n }),
      header && arrivals.length === 1
        ? say("header_left_out", { text: isolated(header.filter(Boolean).join(", ").slice(0, 60)) })
        : "",
      loaded.length > arrivals.length ? say("others_already_here", { n: loaded.length - arrivals.length }) : "",
    ];
    tellOfStep(desk, sentences.join(" ").trim());
    const names = [...loader.missing].slice(0, 5).map(isolated).join(", ");
    if (names) showProblems([{ severity: "warning", text: say("files_missing", { n: loader.missing.size, names }) }]);
  }

  /** @param {{ severity: string, text: string }[]} problems */
  function showProblems(problems) {
    byId("import-problems").replaceChildren(...problems.map(adviceItem));
    if (!problems.length) return;
    showView("words");
    byId("import-problems").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {File[]} given Pasted text is a file with no name.
   * @param {Place} place
   * @returns {Promise<boolean>} Whether its words were taken.
   */
  async function take(given, { id, before, isAdding }) {
    showProblems([]);
    tell(say("reading"), { stays: true });
    const files = (await Promise.all(given.map(unzipped))).flat();
    const isCompanion = (/** @type {File} */ file) => isPicture(file) || isFont(file) || file.name === "gallery.toml";
    const sources = files
      .filter((file) => !isCompanion(file) || files.every(isCompanion))
      .map(async (file) => ({
        name: file.name.replace(/.*\//, ""),
        // One byte too many is enough for Python to tell that it is too large.
        bytes: new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer()),
        tables: {},
        read: { lists: [], pictures: {}, readings: [], problems: [], isPlain: false },
      }));
    const job = createImport(
      await Promise.all(sources),
      () => ({ list: desk.shelf.list(id), before, isAdding }),
      python,
    );
    await job.read();
    tell("");
    const reads = job.sources.map(({ read }) => read);
    const isMendable = job.problems().some(({ code }) => code === "wrong-encoding");
    if (!isMendable && reads.every(({ lists, readings }) => !lists.length && !readings.length)) {
      showProblems(job.problems());
      return false;
    }
    const isPlain = reads.every(({ isPlain, lists, readings }) => isPlain && (lists.length === 1 || !readings.length));
    if (!isPlain && !(await review(job, false))) return false;
    await commit(job, files.filter(isCompanion));
    return true;
  }

  let openId = "";
  desk.watch(() => openId === (openId = desk.list().id) || showProblems([]));

  /**
   * One at a time, since there is one import screen.
   * @type {typeof take}
   */
  return (files, place) => (turn = turn.catch(() => false).then(() => take(files, place)));
}
