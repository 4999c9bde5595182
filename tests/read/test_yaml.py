import json

import jsonschema
import pytest
import yaml

from gallery.read.schema import schema_json
from tests.helpers import ROOT, read


def summary(games):
    return [(game.answer, [guess.text for guess in game.guesses]) for game in games]


@pytest.mark.parametrize(
    "text",
    [
        "word: kat\nguesses: ka",
        "- {woord: kat, ' Letters ': 'k, a'}",
        "games:\n- secret_word: kat\n  gokken: [k, {letter: a}]",
        "games: {word: kat, guesses: k a}",
        "---\n---\nword: kat\nguesses: k;a;\nhint: null\nlives: ~\ntitle:\n...\n",
        "word: kat\rguesses: \"['k', 'a']\"\r",
        "word: kat\nguesses: |\n  k\n  a\n",
        '{\n\t"$schema": "x",\n\t"games":[{"word":"kat","guesses":["k","a"],"hint":null}]\n}',
        "<<: [{word: kat}, {word: rat, guesses: x}]\nguesses: ka",
    ],
)
def test_every_shape_reads_alike(text):
    games, problems = read("a.yaml", text)
    assert (summary(games), problems) == ([("KAT", ["K", "A"])], "")


def test_a_flag_beats_the_game_which_beats_its_document():
    text = "lives: 3\nhidden: _\ngames: [a, {word: b, lives: 4}]\n---\ngames: [c]"
    games, _ = read("a.yaml", text)
    assert [game.settings[:3:2] for game in games] == [(3, "_"), (4, "_"), (10, "?")]
    games, _ = read("a.yaml", text, lives=7)
    assert [game.settings.lives for game in games] == [7, 7, 7]


def test_every_scalar_is_text():
    games, problems = read("a.yaml", "- {word: null, hidden: ~, language: no, hint: 010, id: 1.10}")
    (game,) = games
    assert (game.word, game.hint, game.id, problems) == ("null", "010", "1.10", "")
    assert (game.settings.hidden, game.settings.language) == ("~", "no")


def test_anchors_and_merges():
    games, _ = read("a.yaml", "- &first {word: kat, lives: 3}\n- {<<: *first, word: rat}\n- *first")
    assert [(game.word, game.settings.lives) for game in games] == [
        ("kat", 3),
        ("rat", 3),
        ("kat", 3),
    ]


def test_json_may_escape_an_emoji():
    games, _ = read("a.json", json.dumps({"word": "kat", "hint": "🐈 \\ud83d"}))
    assert games[0].hint == "🐈 \\ud83d"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("word: a\nwoord: b", 'a.yaml:2: error: the key "word" is a duplicate of line 1'),
        ("word: a\nlives: 11", "a.yaml:2: error: lives must be a whole number from 1 to 10"),
        ("lives: x\ngames: [a]", "a.yaml:1: error: lives must be"),
        ("word: a\nlanguage: Dutch", "a.yaml:2: error: language must be a language code"),
        ("word: ab\nguesses:\n- a\n- 7", 'a.yaml:4: error: the guess "7" has no letter'),
        ("- a\n- 123", 'a.yaml:2: error: the word "123" has no letter'),
        ("- a\n- hint: b", "a.yaml:2: error: the word is missing"),
        ("- a\n- [b, c]", "a.yaml:2: error: a game is a word"),
        ("word: [a]", "a.yaml:1: error: `word` must be text"),
        ("kat\nhond", "a.yaml:1: error: this is loose text"),
        ("games: kat", "a.yaml:1: error: `games` must be a list"),
        ("word: a\ngames: [b]", "a.yaml:1: error: there is a `word` beside `games`"),
        (
            "word: a\nhint: !Ojo aqui",
            'a.yaml:2: error: text that starts with "!" must be in quotes',
        ),
        ("word: a\nhint: b: c", "a.yaml:2: error: this is not valid YAML"),
        ('word: a\nhint: "b\n\nlives: 3\n', "a.yaml:2: error: this is not valid YAML"),
        ("games:\n\t- a", "indent with spaces"),
        ("word: a\nhint: \x7f", "a.yaml:2: error: YAML does not allow"),
        ("- &a [*a]", "a.yaml:1: error: no anchor"),
        ("# nothing", "a.yaml:1: error: this file has no games"),
        ("--- !ruby/object:Game\nword: a", '"!ruby/object:Game" is a YAML tag from another'),
        ("%YAML 2.0\n---\nword: a", "this version of YAML is not read"),
        ("- word: ééé\n  hint: the #1 athlete", 'a.yaml:2: note: YAML takes "#1 athlete"'),
        ("word: a\nhint: #1 athlete", "put the whole hint in quotes"),
        ("dog: hond\ncat: kat", 'note: the first game is read as the word "dog" with'),
        ("- {id: 1, pos: n, term: a, meaning: b}", 'the word "a" with the hint "b"'),
        (
            "word: a\nhnit: b",
            'a.yaml:2: warning: unknown keys are ignored: "hnit" (did you mean "hint"?)',
        ),
        ("lives: 3\n---\nword: a", "a.yaml:1: warning: these settings hold for no game"),
        ("word: kat\nguesses: [ka]", 'a.yaml:2: warning: "ka" counts as a guess at the whole word'),
        ("word: wat?", "--hidden"),
        ("word: cafÃ©", "looks garbled"),
        *((f"word: a\nhidden: {sign}", "quotes") for sign in "?*-#&!|>%@:,"),
    ],
)
def test_problems_name_their_line_and_cause(text, expected):
    assert expected in read("a.yaml", text)[1]


def test_unknown_keys_get_one_warning_for_the_file():
    games, problems = read("a.yaml", "- {word: a, x: 1}\n- {word: b, x: 1, y: 2}")
    assert (len(games), problems.count("warning")) == (2, 1)


def test_the_published_schema_is_current():
    assert (ROOT / "docs/transcript.schema.json").read_text("utf-8") == schema_json(), "make schema"


def test_the_schema_accepts_the_samples_and_refuses_mistakes():
    schema = json.loads(schema_json())
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for path in [*ROOT.glob("configs/*.yaml"), ROOT / "tests/read/inputs/letters.yaml"]:
        validator.validate(yaml.safe_load(path.read_bytes()))
    for mistake in ({"lives": 11}, {"picture": "cat"}, {"gueses": "a"}, {"guesses": [{"note": 1}]}):
        assert not validator.is_valid({"games": [{"word": "a", **mistake}]})


def test_given_may_be_a_list_and_a_chosen_key_counts_as_found():
    text = "language: fr\ngiven: [articles, first]\ngames: [{mot: le chat}]"
    games, problems = read("a.yaml", text, column=["word=mot"])
    assert (games[0].settings.given, problems) == (("first", "articles"), "")


def test_json_that_is_cut_off_is_called_json():
    problems = read("a.json", '[\n{"word": "cat"},\n{"word": "do')[1]
    assert problems.startswith("a.json:3: error: this is not valid JSON (found unexpected end")
