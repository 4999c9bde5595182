// @ts-check
// node compile.mjs PYODIDE FOLDER: runs `compile.py` in the Python that the browser will run.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(String(pathToFileURL(`${runtime}/pyodide.mjs`)));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/work", folder);
pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
