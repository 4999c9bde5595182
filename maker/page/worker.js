// @ts-check
// Runs Python, away from the page, so that typing never waits for it.

let loaded = 0;

/** @param {Response} response */
async function count({ body }) {
  const reader = body?.getReader();
  for (let chunk; (chunk = (await reader?.read())?.value);) postMessage({ loaded: (loaded += chunk.length) });
}

// Pyodide does its own fetching, and tells neither how far it is nor that a file is missing.
const plainFetch = self.fetch;
self.fetch = async (...request) => {
  const response = await plainFetch(...request).catch(() => Response.error());
  if (response.ok) count(response.clone()).catch(() => postMessage({ failure: "download_failed" }));
  else postMessage({ failure: "download_failed" });
  return response;
};

/** @param {unknown} error */
function fail(error) {
  const isTooNew = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  const isMissing = error instanceof TypeError && /import|module/i.test(error.message);
  postMessage({ failure: isTooNew ? "too_old" : isMissing ? "script_missing" : "python_failed" });
}

/** @param {string} folder */
async function start(folder) {
  const archive = fetch("python.zip").then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const pyodide = await loadPyodide({ stdLibURL: new URL("python_stdlib.zip", import.meta.url).href });
  pyodide.FS.writeFile("/python.zip", new Uint8Array(await archive));
  pyodide.runPython(`
import sys, zipfile
zipfile.ZipFile("/python.zip").extractall("/packages")
sys.path.insert(0, "/packages")
`);
  const { answer } = pyodide.pyimport("maker.bridge");
  self.onmessage = ({ data: { id, question, things } }) => {
    const handed = pyodide.toPy(things);
    try {
      const answered = answer(question, handed);
      postMessage({ id, ...answered.toJs({ dict_converter: Object.fromEntries }) });
      answered.destroy();
    } catch (error) {
      postMessage({ id, error: String(error) });
    }
    handed.destroy();
  };
  postMessage({ isReady: true });
}

self.onmessage = ({ data }) => start(data.pyodide).catch(fail);
// Pyodide only logs some of its own failures, and then waits for ever.
self.onunhandledrejection = ({ reason }) => fail(reason);
