"""What the maker's page asks of the package, here under CPython."""

import json
import random
import re
import string
from pathlib import Path

import pytest

from gallery.settings import DECLARATIONS
from maker import bridge
from maker.pages import PAGES, labels_of, page_files
from tests.helpers import INPUTS, Page, built, games_in, read, write
from tests.workbooks import xlsx

LISTS = INPUTS.parent / "lists"
QUIZLET = "manzana\tapple\npera\tpear\nuva\tgrape\n"


def state(source, **chosen):
    """`source` is a typed list, or the path of a dropped file."""
    if isinstance(source, str):
        chosen["text"] = source
    else:
        bridge.keep("dropped", source.read_bytes())
        chosen["file"] = {"name": source.name, "id": "dropped"}
    return json.dumps({"locale": "en", "untitled": "My words", **chosen})


def overview(source, **chosen):
    return bridge.overview(state(source, **chosen))


def pairs(source, **chosen):
    return [(row["word"], row["hint"]) for row in overview(source, **chosen)["rows"]]


def games(source, **chosen):
    """Those of the transcript that the teacher downloads."""
    ((name, transcript),) = bridge.make(state(source, **chosen), "transcript").items()
    found, problems = read(name, transcript)
    assert "error" not in problems
    return found


def codes(found):
    return [one["code"] for one in found["problems"]]


def texts(found):
    return [one["text"] for one in found["problems"]]


def flat(table, prefix=""):
    for key, value in table.items() if isinstance(table, dict) else enumerate(table):
        if isinstance(value, str):
            yield f"{prefix}{key}", value
        else:
            yield from flat(value, f"{prefix}{key}.")


def test_two_columns_are_word_and_hint():
    assert overview(QUIZLET)["columns"] == {
        "names": ["manzana", "apple"],
        "word": 0,
        "hint": 1,
        "has_header": False,
        "sheet": "",
    }
    assert pairs(QUIZLET) == [("manzana", "apple"), ("pera", "pear"), ("uva", "grape")]


@pytest.mark.parametrize(
    ("columns", "first"),
    [({"word": 1, "hint": 0}, ("apple", "manzana")), ({"word": 0, "hint": -1}, ("manzana", ""))],
)
def test_the_teacher_picks_the_columns(columns, first):
    assert pairs(QUIZLET, columns=columns)[0] == first
    assert pairs(QUIZLET.replace("\t", " = "), columns=columns)[0] == first


def test_a_column_that_is_not_picked_is_not_played_as_guesses():
    table = "manzana\tapple\tred\npera\tpear\tgreen\n"
    assert [game.guesses for game in games(table)] == [(), ()]
    picked = games(table, columns={"word": 0, "hint": 2})
    assert [(game.hint, game.guesses) for game in picked] == [("red", ()), ("green", ())]


def test_a_header_of_languages_is_found_and_the_teacher_can_overrule_that():
    table = "French\tEnglish\nplage\tbeach\n"
    assert pairs(table) == [("plage", "beach")]
    assert pairs(table, has_header=False) == [("French", "English"), ("plage", "beach")]
    assert pairs(QUIZLET, has_header=True) == [("pera", "pear"), ("uva", "grape")]


def test_each_sheet_is_a_list_to_choose():
    book = write("farm.xlsx", xlsx(Birds=[["word"], ["hen"]], Beasts=[["word"], ["cow"], ["pig"]]))
    assert overview(book)["parts"] == ["Birds", "Beasts"]
    assert pairs(book) == [("hen", "")]
    assert pairs(book, part=1) == [("cow", ""), ("pig", "")]
    assert list(bridge.make(state(book, part=1), "pptx")) == ["farm-beasts.pptx"]


def test_weeks_side_by_side_are_lists_to_choose():
    weeks = "Week 1\tWeek 2\ntrein\tpauw\ngeit\tsaus\n"
    found = overview(weeks, part=1)
    assert (found["parts"], found["title"]) == (["Week 1", "Week 2"], "Week 2")
    assert pairs(weeks, part=1) == [("pauw", ""), ("saus", "")]


def test_an_unticked_word_stays_out_after_a_new_line_and_a_swap():
    unticked = [overview(QUIZLET)["rows"][1]["key"]]
    assert overview(QUIZLET, unticked=unticked)["count"] == 2
    swapped = games(f"higo\tfig\n{QUIZLET}", unticked=unticked, columns={"word": 1, "hint": 0})
    assert [game.hint for game in swapped] == ["higo", "manzana", "uva"]


def test_the_preview_is_of_the_word_pointed_at_or_else_the_first_that_is_ticked():
    first, second, third = (row["key"] for row in overview(QUIZLET)["rows"])
    assert overview(QUIZLET, unticked=[first])["previewed"] == second
    found = overview(QUIZLET, pointed=third)
    built(write("uva.txt", "uva = grape"), "--layout", "slide")
    assert found["previewed"] == third
    assert (
        found["preview"].encode() == Path("output", games_in()[0]["frames"][0]["svg"]).read_bytes()
    )


def test_a_problem_stands_beside_its_row_and_the_other_rows_can_be_used():
    found = overview(f"word,hint\ncat,It purrs\n123,Digits\nigloo,An igloo\n{'a' * 121},Long\n")
    assert [(row["isUsable"], codes(row)) for row in found["rows"]] == [
        (True, []),
        (False, ["word-without-letter"]),
        (True, ["hint-spoils"]),
        (False, ["too-long"]),
    ]
    assert (found["count"], found["problems"]) == (2, [])


def test_advice_for_the_whole_list_is_given_once_and_goes_when_it_is_followed():
    articles = "le chat = cat\nla mer = sea\n"
    assert codes(overview(articles)) == ["article-of-no-language"]
    assert codes(overview(articles, choices={"language": "fr"})) == []


def test_advice_for_the_whole_list_counts_its_words():
    assert texts(overview("le chat = cat\nla mer = sea\n")) == [
        'Line 1: "le chat" may start with an article. To show it from the start, choose the '
        "Language of the words in step 2. This holds for 2 words."
    ]


@pytest.mark.parametrize("locale", PAGES)
@pytest.mark.parametrize("name", ["hidden", "digraphs"])
def test_a_bad_choice_names_its_control(name, locale):
    found = overview("cat", choices={name: "abcdef"}, locale=locale)
    assert codes(found) == ["bad-control"]
    assert labels_of(locale)["controls"][name] in texts(found)[0]


@pytest.mark.parametrize(
    ("locale", "text"),
    [
        ("en", 'The word "123" has no letter to guess. Add one.'),
        ("nl", 'In het woord "123" staat geen letter om te raden. Voeg er een toe.'),
    ],
)
def test_a_problem_is_whole_sentences_in_the_language_of_the_page(locale, text):
    found = overview("cat\n123", locale=locale, choices={"locale": "fr"})
    assert found["rows"][1]["problems"] == [
        {"code": "word-without-letter", "severity": "error", "line": 2, "text": text}
    ]


def test_notes_on_how_a_list_was_read_are_shown_with_their_line():
    assert texts(overview("Pets\n\ndog = barks\ncat = purrs")) == [
        'Line 1: "Pets" is left out as a title. If it is a word, write it like the others.'
    ]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"lives: 5\n---\n- cat", ["settings-without-games"]),
        (b"lives: 5", ["settings-without-games", "no-games"]),
        (b"- caf\xe9\n- [", ["not-utf-8", "yaml-syntax"]),
    ],
)
def test_warnings_are_shown_even_for_a_file_that_is_refused(content, expected):
    assert codes(overview(write("a.yaml", content))) == expected


def test_a_list_that_is_too_long_for_a_link_gets_none():
    chance = random.Random(1)
    words = ["".join(chance.choices(string.ascii_lowercase, k=40)) for _ in range(300)]
    assert bridge.share(state("\n".join(words))) == ""
    assert "30 words" in bridge.shared_lesson(bridge.share(state("\n".join(words[:30]))))


@pytest.mark.parametrize(
    "fragment", ["", "en-", "en-é", "en-AAAA", "xx-eJwDAAAAAAE", "en-eJwDAAAAAAE"]
)
def test_a_damaged_or_empty_link_gives_no_lesson(fragment):
    assert bridge.shared_lesson(fragment) == ""


@pytest.mark.parametrize(
    "path",
    sorted([*LISTS.iterdir(), *INPUTS.iterdir()]),
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_any_file_gives_words_or_a_problem_that_the_page_can_say(path):
    found = overview(path)
    assert found["rows"] or found["problems"]
    assert all(row["isUsable"] or row["problems"] for row in found["rows"])
    for locale in PAGES:
        found = overview(path, locale=locale)
        said = [text for one in [found, *found["rows"]] for text in texts(one)]
        assert [text for text in said if re.search(r"--\w", text) or text[-1] != "."] == []


def test_each_language_has_the_same_labels_with_the_same_blanks():
    english, dutch = (
        {key: set(re.findall(r"{\w+}", text)) for key, text in flat(labels_of(locale))}
        for locale in ("en", "nl")
    )
    assert english == dutch


@pytest.mark.parametrize("locale", PAGES)
def test_no_label_names_a_flag(locale):
    assert [text for _, text in flat(labels_of(locale)) if re.search(r"--\w", text)] == []


@pytest.mark.parametrize("name", PAGES.values())
def test_every_setting_has_a_control(name):
    page = Page(write(name, page_files(wheels=[], runtime_bytes=1)[name]))
    controls = {found.get("name") for tag, found in page.tags if tag in ("input", "select")}
    assert {"lives", "picture", *DECLARATIONS} <= controls
    assert {"snowman.svg", "rocket.svg"} <= set(page.values("src"))
    assert len(set(page.values("id"))) == len(page.values("id"))
