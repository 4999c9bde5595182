// @ts-check
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const script = readFileSync(new URL("../../gallery/site/inline/speech.js", import.meta.url), "utf8");

/** @type {(name: string, lang: string, more?: object) => object} */
const voice = (name, lang, more = {}) => ({ name, voiceURI: name, lang, localService: true, default: false, ...more });

/**
 * The name of the voice that says a word, or null if the page offers no speech.
 * @param {object[]} voices
 * @param {string} tag
 * @param {string[]} languages The user's.
 */
function speaker(voices, tag, languages = ["nl"]) {
  let name = null;
  const speak = (/** @type {any} */ utterance) => (name = utterance.voice.name);
  const speech = runInNewContext(`${script}; createSpeech(() => {})`, {
    window: { speechSynthesis: { getVoices: () => voices, cancel() {}, speak } },
    navigator: { languages },
    SpeechSynthesisUtterance: class {},
  });
  speech.say("WORD", tag);
  assert.equal(speech.canSay(tag), name !== null);
  return name;
}

test("the words' region outweighs the device's default and the user's own region", () => {
  const voices = [voice("Lisbon", "pt-PT", { default: true }), voice("Rio", "pt_BR"), voice("Taipei", "zh-TW")];
  const tags = ["pt-BR", "pt-PT", "pt", "pt-AO", "zh-Hant-TW", "es-MX", ""];
  assert.deepEqual(
    tags.map((tag) => speaker([voice("Beijing", "zh-CN"), ...voices], tag, ["pt-PT"])),
    ["Rio", "Lisbon", "Lisbon", "Lisbon", "Taipei", null, null],
  );
});

test("where every voice is a default, an ordinary one of the user's region speaks", () => {
  const voices = [
    voice("Albert", "en-US"),
    voice("Bulles", "en-US", { voiceURI: "com.apple.speech.synthesis.voice.Bubbles" }),
    voice("Eddy (English (UK))", "en-GB"),
    voice("Samantha", "en-US"),
    voice("Daniel", "en-GB"),
  ].map((one) => ({ ...one, default: true }));
  assert.equal(speaker(voices, "en"), "Samantha");
  assert.equal(speaker(voices, "en", ["fr-US", "en-GB"]), "Daniel");
  assert.equal(speaker(voices, "en-US", ["en-GB"]), "Samantha");
  assert.equal(speaker(voices.slice(0, 3), "en"), "Eddy (English (UK))");
  assert.equal(speaker(voices.slice(0, 2), "en"), null);
});

test("a voice on a server is not used, even if it alone has the region", () => {
  assert.equal(speaker([voice("Rio", "pt-BR", { localService: false }), voice("Lisbon", "pt-PT")], "pt-BR"), "Lisbon");
});
