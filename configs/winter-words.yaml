# yaml-language-server: $schema=../docs/transcript.schema.json
title: Winter words
layout: slide
picture: snowman
games:
  - word: penguin
    hint: A bird that swims but cannot fly
    guesses:
      - {guess: e, note: E is the most common letter in English}
      - a
      - {guess: n, note: One guess can fill two tiles}
      - s
      - t
      - i
      - g
      - penguin
  - word: blizzard
    hint: A storm full of snow
    lives: 5
    guesses: EATOIRNS
  - word: hot chocolate
    hint: It warms you up after sledging
    guesses: EOASTCNHL
  - word: hibernation
    hint: A very long sleep
