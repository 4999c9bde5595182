// @ts-check
// The page's side of the worker. The page loads this by itself, so that Python starts at once and the lists can do
// without it.

/**
 * @typedef {{ result?: any, lacking?: string[], error?: string }} Answer
 * @typedef {Answer & { id?: number, loaded?: number, isReady?: boolean, failure?: string }} Message
 */

/** @type {{ pyodide: string, runtimeBytes: number }} */
const { pyodide, runtimeBytes } = JSON.parse(document.getElementById("maker-data")?.textContent ?? "");
/** @type {Map<number, (answer: Answer) => void>} */
const waiting = new Map();
let lastId = 0;

/** @type {Promise<Worker>} It is rejected with the label of the cause. */
export const started = new Promise((resolve, reject) => {
  if (document.documentElement.dataset.failure === "too_old") throw "too_old";
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage({ pyodide: new URL(pyodide, location.href).href });
  worker.onerror = () => reject("script_missing");
  worker.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
    // Starting Python takes the last fifth.
    if (data.loaded)
      document.getElementById("progress")?.setAttribute("value", String(0.8 * Math.min(1, data.loaded / runtimeBytes)));
    if (data.isReady) resolve(worker);
    if (data.failure) reject(data.failure);
    if (data.id) waiting.get(data.id)?.(data);
  };
});
started.catch(() => {}); // the page tells of it

/**
 * @param {string} question
 * @param {import("./shelf.js").Things} things
 * @returns {Promise<Answer>}
 */
export async function ask(question, things) {
  const [worker, id] = [await started, ++lastId];
  worker.postMessage({ id, question, things });
  return new Promise((resolve) => waiting.set(id, resolve)).finally(() => waiting.delete(id));
}
