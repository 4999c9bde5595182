// @ts-check
// Calls to the functions in `bridge/__init__.py`.
import { FOLDER } from "./database.js";
import { page, say } from "./dom.js";

/**
 * @typedef {import("./shelf.js").Things} Things
 * @typedef {(name: string, values: unknown[], things?: Things) => Promise<any>} Python
 */

/** The name of a thing that only one call needs starts with this. */
export const PASSING = "passing/";

const runtime = import("./runtime.js").catch(() => Promise.reject("script_missing"));

/** @param {string} cause The name of its paragraph in the page. */
export const failToStart = (cause) => window.dispatchEvent(new CustomEvent("makerfailure", { detail: cause }));

/** Whether Python has started, once that is known. */
export const pythonStarted = runtime
  .then(({ started }) => started)
  .then(
    () => true,
    (cause) => !failToStart(typeof cause === "string" ? cause : "python_failed"),
  );

/**
 * A font that was fetched once is there with no network too.
 * @param {string} path
 */
async function served(path) {
  const cache = await window.caches?.open(`${FOLDER} fonts`).catch(() => undefined);
  const fresh = await fetch(path).catch(() => Response.error());
  if (fresh.ok) await cache?.put(path, fresh.clone()).catch(() => {});
  const response = fresh.ok ? fresh : await cache?.match(path);
  return response && new Uint8Array(await response.arrayBuffer());
}

const LATER = "later.zip";

/** Those that only some files need. The service worker keeps them too. */
async function laterLibraries() {
  return new Uint8Array(await (await fetch(new URL(LATER, import.meta.url))).arrayBuffer());
}

/**
 * Half of an emoji cannot be written to any file.
 * @param {string} _
 * @param {unknown} value
 */
const wellFormed = (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value);

/**
 * @param {(name: string) => Promise<Things[string] | undefined>} kept Gives a picture or font that a list names.
 * @returns {Python}
 */
export function connectPython(kept) {
  /** @param {string} name */
  async function supplied(name) {
    const source = name === LATER ? laterLibraries : name.startsWith("fonts/") ? served : kept;
    const bytes = await source(name).catch(() => undefined);
    return [name, bytes ?? new Uint8Array()];
  }

  const about = {
    locale: page.locale,
    untitled: say("untitled"),
    practice: new URL("practice.html", location.href).href,
  };
  return async (name, values, given = {}) => {
    let things = given;
    const question = JSON.stringify([name, about, ...values], wellFormed);
    for (;;) {
      const { result, lacking, error } = await (await runtime).ask(question, things);
      if (error) throw new Error(error);
      if (!lacking) return result;
      things = { ...things, ...Object.fromEntries(await Promise.all(lacking.map(supplied))) };
    }
  };
}

/**
 * Python takes one question at a time. What is asked meanwhile becomes one next question.
 * @param {() => Promise<void>} work
 */
export function oneAtATime(work) {
  let [isBusy, isAskedAgain] = [false, false];
  return async () => {
    isAskedAgain = true;
    if (isBusy) return;
    isBusy = true;
    try {
      while (isAskedAgain) {
        isAskedAgain = false;
        await work();
      }
    } finally {
      isBusy = false;
    }
  };
}
