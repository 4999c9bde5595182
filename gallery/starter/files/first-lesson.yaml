# yaml-language-server: $schema=../transcript.schema.json
title: First lesson
layout: slide
picture: snowman
games:
  # A game that was played: one slide for each guess.
  - word: penguin
    hint: A bird that swims
    guesses: [e, a, {guess: n, note: It comes twice}, s, i, penguin]
  # No guesses: a puzzle, to be played in class.
  - word: hot chocolate
    hint: Warms you up
    lives: 6
