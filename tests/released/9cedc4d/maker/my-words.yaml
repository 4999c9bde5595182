title: "My words"
games:
  - word: "la nube"
    hint: "the cloud"
    lives: 10
    layout: "slide"
    given: ["articles", "brackets"]
  - word: "el río"
    hint: "the river"
    lives: 10
    layout: "slide"
    given: ["articles", "brackets"]
  - word: "la montaña"
    hint: "the mountain"
    lives: 10
    layout: "slide"
    given: ["articles", "brackets"]
