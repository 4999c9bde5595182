// @ts-check
// A lesson as one transcript that `gallery build` reads.
"use strict";

/**
 * @param {string} title
 * @param {string[]} rounds A YAML document for each.
 */
function lessonTranscript(title, rounds) {
  const items = rounds.map((transcript) => {
    const fields = transcript.split("\n").filter((line) => line && line !== "---");
    return `  - ${fields.join("\n    ")}\n`;
  });
  return `title: ${JSON.stringify(title)}\ngames:\n${items.join("")}`;
}
