// @ts-check
// Says words with the device's own voices. One that is not `localService` sends its text to a server, so it is never used.
"use strict";

/**
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language Of the words, without a region.
 * @param {readonly string[]} preferred The user's own languages, which choose among the regions.
 */
function voiceFor(voices, language, preferred) {
  const tagOf = (/** @type {string} */ tag) =>
    tag
      .toLowerCase()
      .replace("_", "-")
      .replace(/^n[bn]\b/, "no");
  const own = voices.filter(({ lang, localService }) => localService && tagOf(lang).split("-")[0] === tagOf(language));
  const regions = [...preferred.map(tagOf), `${language}-${language}`];
  const regional = regions.flatMap((region) => own.filter(({ lang }) => tagOf(lang) === region));
  return (language && (own.find((voice) => voice.default) ?? regional[0] ?? own[0])) || null;
}

/**
 * Without an aside such as "(m)". A voice would spell a word in capitals out.
 * @param {string} word
 * @param {string} language
 */
function spokenForm(word, language) {
  const bare = word.replace(/\([^)]*\)|\[[^\]]*\]/g, "").trim() || word;
  return bare === bare.toUpperCase() ? bare.toLocaleLowerCase(language) : bare;
}

/** @param {() => void} onVoices Browsers list their voices late. */
function createSpeech(onVoices) {
  /** @type {SpeechSynthesis | undefined} */
  const synthesis = window.speechSynthesis;
  const voiceOf = (/** @type {string} */ language) =>
    voiceFor(synthesis?.getVoices() ?? [], language, navigator.languages);
  if (synthesis) synthesis.onvoiceschanged = onVoices;
  synthesis?.getVoices(); // which starts the listing

  return {
    canSay: (/** @type {string} */ language) => Boolean(voiceOf(language)),
    stop: () => synthesis?.cancel(),
    /**
     * @param {string} word
     * @param {string} language
     */
    say(word, language) {
      const voice = voiceOf(language);
      if (!voice) return;
      synthesis?.cancel();
      synthesis?.speak(
        Object.assign(new SpeechSynthesisUtterance(spokenForm(word, language)), { voice, lang: voice.lang, rate: 0.9 }),
      );
    },
  };
}
