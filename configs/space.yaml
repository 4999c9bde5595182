# yaml-language-server: $schema=../docs/transcript.schema.json
# A bare word list. `example` makes up the guesses.
title: Out in space
layout: slide
case: typed
example: win
games:
  - word: Jupiter
    hint: The largest planet
    example: lose
  - word: the Milky Way
    hint: Our own galaxy
    example: close
  - word: comet
    hint: It has a tail, but no legs
