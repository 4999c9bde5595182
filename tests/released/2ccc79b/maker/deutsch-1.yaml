title: "Deutsch 1"
layout: "slide"
given: "articles, brackets"
picture: "balloons"
language: "de"
games:
  - {word: "der Hund, -e", hint: "the dog"}
  - {word: "bank (river)", hint: "das Ufer"}
  - {word: "big / large", hint: "groß"}
  - {word: "die Straße, -n", hint: "the street"}
  - {word: "sich freuen (auf + Akk.)", hint: "to look forward to"}
# maker 1: {}
