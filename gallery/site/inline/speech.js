// @ts-check
// Says words with the device's own voices. One that is not `localService` sends its text to a server, so it is never used.
"use strict";

/**
 * Apple's voices that sing, bleat or whisper. Safari translates their names, but not their addresses.
 * @param {SpeechSynthesisVoice} voice
 */
const isNoveltyVoice = ({ name, voiceURI }) =>
  /(^|voice\.)(Albert|Bahh|Bells|Boing|Bubbles|Cellos|(Bad|Good) ?News|Deranged|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/m.test(
    `${name}\n${voiceURI}`,
  );

/**
 * Apple's old voices, which speak plainly but sound like a machine.
 * @param {SpeechSynthesisVoice} voice
 */
const isRoboticVoice = ({ name, voiceURI }) =>
  /^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b|\.eloquence\./m.test(
    `${name}\n${voiceURI}`,
  );

/**
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language Of the words, with or without a region.
 * @param {readonly string[]} preferred The user's own languages, which choose a region where the words do not.
 */
function voiceFor(voices, language, preferred) {
  const partsOf = (/** @type {string} */ tag) =>
    tag
      .toLowerCase()
      .replace(/^n[bn](?![a-z])/, "no")
      .split(/[-_]/);
  const codeOf = (/** @type {string} */ tag) => partsOf(tag)[0];
  const regionOf = (/** @type {string} */ tag) => partsOf(tag).find((part, place) => place && part.length < 4);
  const code = codeOf(language);
  const own = voices.filter((one) => code && one.localService && codeOf(one.lang) === code && !isNoveltyVoice(one));
  /** @type {(tag: string) => (voice: SpeechSynthesisVoice) => boolean} */
  const isFrom = (tag) => (voice) => Boolean(regionOf(tag)) && regionOf(voice.lang) === regionOf(tag);
  /** @type {((voice: SpeechSynthesisVoice) => boolean)[]} The weightiest first. */
  const wishes = [
    isFrom(language),
    (voice) => !isRoboticVoice(voice),
    (voice) => voice.default, // Safari says so of all, which leaves the choice to what follows
    ...[...preferred.filter((tag) => codeOf(tag) === code), `${code}-${code}`].map(isFrom),
  ];
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), own)[0] ?? null;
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
