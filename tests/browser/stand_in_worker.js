// @ts-check
// Takes the place of the maker's worker.js, and has the test's own Python answer each question.
/* global self, postMessage */

/** @param {Uint8Array} bytes */
const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/**
 * What Pyodide would hand over: bytes as an array, and None as undefined.
 * @param {any} value
 * @returns {any}
 */
function unpacked(value) {
  if (value === null || typeof value !== "object") return value ?? undefined;
  if (Array.isArray(value)) return value.map(unpacked);
  if ("$bytes" in value) return Uint8Array.from(atob(value.$bytes), (one) => one.charCodeAt(0));
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, unpacked(one)]));
}

/** @param {{ id: number, question: string, things: Record<string, Uint8Array> }} message */
async function answer({ id, question, things }) {
  const packed = Object.entries(things).map(([name, bytes]) => [name, base64(bytes)]);
  const body = JSON.stringify({ question, things: Object.fromEntries(packed) });
  const response = await fetch("answer", { method: "POST", body });
  postMessage({ id, ...unpacked(await response.json()) });
}

// Like Python, it takes one question at a time.
let earlier = Promise.resolve();
self.onmessage = ({ data }) => {
  if (data.pyodide) postMessage({ isReady: true });
  if (!data.question) return;
  earlier = earlier.then(() => answer(data)).catch((error) => postMessage({ id: data.id, error: String(error) }));
};
