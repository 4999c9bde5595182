// @ts-check
// A lesson as a file that `gallery build` reads: a transcript, zipped with its pictures if it has any.
"use strict";

/**
 * @typedef {object} SavedRound
 * @property {string} transcript A YAML document of one game.
 * @property {{ name: string, dataUrl: string } | null} photo
 */

/**
 * @param {{ name: string, title: string }} collection
 * @param {SavedRound[]} rounds
 * @returns {[string, Blob]} The file's name and content.
 */
function savedLesson({ name, title }, rounds) {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  const items = rounds.map(({ transcript, photo }) => {
    const fields = transcript.split("\n").filter((line) => line && line !== "---");
    if (photo) {
      const path = `pictures/${photo.name}.jpg`;
      fields.push(`image: "${path}"`);
      files.set(path, Uint8Array.from(atob(photo.dataUrl.split(",")[1]), (byte) => byte.charCodeAt(0)));
    }
    return `  - ${fields.join("\n    ")}\n`;
  });
  const text = `title: ${JSON.stringify(title)}\ngames:\n${items.join("")}`;
  if (!files.size) return [`${name}.yaml`, new Blob([text], { type: "application/yaml" })];
  files.set(`${name}.yaml`, new TextEncoder().encode(text));
  return [`${name}.zip`, new Blob([storedZip(files)], { type: "application/zip" })];
}

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/**
 * Without compression, which gains nothing on JPEGs.
 * @param {Map<string, Uint8Array>} files
 */
function storedZip(files) {
  const [VERSION, UTF8_NAMES, STORED, MIDNIGHT, FIRST_DAY] = [20, 0x800, 0, 0, 0x21];
  const short = (/** @type {number[]} */ ...numbers) => new Uint16Array(numbers);
  const long = (/** @type {number[]} */ ...numbers) => new Uint32Array(numbers);
  const entries = [];
  const index = [];
  let offset = 0;
  for (const [path, bytes] of files) {
    const name = new TextEncoder().encode(path);
    const facts = new Blob([
      short(VERSION, UTF8_NAMES, STORED, MIDNIGHT, FIRST_DAY),
      long(crc32(bytes), bytes.length, bytes.length),
      short(name.length, 0),
    ]);
    const entry = new Blob(["PK\x03\x04", facts, name, bytes.slice()]);
    entries.push(entry);
    index.push("PK\x01\x02", short(VERSION), facts, short(0, 0, 0), long(0, offset), name);
    offset += entry.size;
  }
  const directory = new Blob(index);
  const end = ["PK\x05\x06", short(0, 0, files.size, files.size), long(directory.size, offset), short(0)];
  return new Blob([...entries, directory, ...end]);
}
