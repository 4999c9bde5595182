// @ts-check
// Speech in the lesson. Its controls show only where the device has a voice for the words.
"use strict";

/**
 * @param {string[]} languages Those of the lesson's words.
 * @param {Say} say
 */
function mountVoice(languages, say) {
  const speech = createSpeech(offer);
  let current = { word: "", language: "", isAudible: false, showsWord: false };

  function offer() {
    lessonPart("speech-choice").hidden = !languages.some(speech.canSay);
    lessonPart("speak").hidden = !(current.isAudible && speech.canSay(current.language));
  }

  const speak = () => speech.say(current.word, current.language);

  /**
   * @param {any[]} pieces
   * @returns {any[]}
   */
  const withoutHint = (pieces) =>
    pieces.map((piece) => {
      const [kind, name, area, details] = piece;
      if (kind === "when") return [kind, name, area, withoutHint(details)];
      return name === "hint" ? [kind, name, area, details, [80, [say("listen_and_spell")], false, "left"]] : piece;
    });

  /** @type {(game: any, mode: LessonSpeech) => boolean} */
  const isDictated = (game, mode) => mode === "listen" && speech.canSay(game.language);

  lessonPart("speak").addEventListener("click", speak);
  offer();
  return {
    /** @type {(game: any, mode: LessonSpeech) => any} The game as the board is to show it. */
    forBoard: (game, mode) =>
      isDictated(game, mode) ? { ...game, hint: say("listen_and_spell"), prose: withoutHint(game.prose) } : game,

    /**
     * A word is said as it comes into view, and in "Listen and spell" also as its round opens.
     * @param {any} game Null outside a round.
     * @param {LessonSpeech} mode
     * @param {{ showsWord: boolean, isNew: boolean }} board
     */
    follow(game, mode, { showsWord, isNew }) {
      const before = current;
      const isAudible = Boolean(game) && (showsWord || isDictated(game, mode));
      current = { word: game?.typed ?? "", language: game?.language ?? "", isAudible, showsWord };
      if (isNew) speech.stop();
      if (isAudible && mode !== "off" && (isNew ? !showsWord : showsWord && !before.showsWord)) speak();
      offer();
    },
  };
}
