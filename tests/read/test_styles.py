"""Known words and hints, written in many styles, come back, and no line vanishes untold."""

import csv
import io
import json
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gallery.build.options import parse_options
from gallery.cli.build import build
from gallery.problems import Report
from gallery.read.account import Ledger
from gallery.read.collections import read_collections
from gallery.read.source import Source
from tests.helpers import ROOT, read
from tests.workbooks import docx, paragraph, word_table, xlsx

WORDS = ["la mer", "élève", "zee-egel", "straße", "l'eau", "otter", "año", "polar bear", "ijsje"]
HINTS = [
    "very wet",
    "in class",
    "it pricks",
    "a road, or way",
    "to drink",
    "swims",
    "long",
    "white",
    "cold",
]
PAIRS = st.builds(
    lambda words, hints, count: list(zip(words, hints, strict=True))[:count],
    st.permutations(WORDS),
    st.permutations(HINTS),
    st.integers(3, len(WORDS)),
)
TITLES = st.sampled_from(["", "Week 3", "Words of class 5"])


@st.composite
def typed(draw, pairs):
    mark = draw(
        st.sampled_from(["=", " = ", ":", ": ", " : ", " - ", " \u2013 ", "\u2014", " // "])
    )
    bullet = draw(st.sampled_from(["", "- ", "• ", "{}. ", "{})\t"]))
    title = draw(TITLES)
    lines = [title, ""] if title else []
    lines += [bullet.format(n) + mark.join(pair) for n, pair in enumerate(pairs, 1)]
    if draw(st.booleans()):
        return "a.docx", docx(*map(paragraph, lines))
    return "a.txt", draw(st.sampled_from(["\n", "\r\n"])).join(lines)


@st.composite
def table(draw, pairs):
    rows = [list(pair) for pair in pairs]
    header = draw(
        st.sampled_from([[], ["French", "English"], ["Term", "Definition"], ["Left", "Right"]])
    )
    extras = {"Nr": str, "Code": "w{:02}".format, "Article": lambda n: ("der", "die")[n % 2]}
    for name in draw(st.sets(st.sampled_from(sorted(extras)), max_size=2).map(sorted)):
        at = draw(st.integers(0, len(rows[0])))
        for number, row in enumerate(rows, 1):
            row.insert(at, extras[name](number))
        header = [*header[:at], name, *header[at:]] if header else []
    rows = [header, *rows] if header else rows
    form = draw(st.sampled_from([",", ";", "\t", "|", "xlsx", "docx", "md", "json"]))
    if form == "docx":
        return "a.docx", docx(word_table(*rows))
    if form == "md":
        rows = rows if header else [[""] * len(rows[0]), *rows]
        return "a.md", "\n".join(
            f"|{'|'.join(row)}|" for row in [rows[0], ["-"] * len(rows[0]), *rows[1:]]
        )
    if form == "json":
        records = [dict(zip(header, row, strict=True)) for row in rows[1:]] if header else rows
        return "a.json", json.dumps(records, indent=draw(st.sampled_from([None, 1])))
    if title := draw(TITLES):
        rows = [[title], [], *rows]
    if form == "xlsx":
        return "a.xlsx", xlsx(Blad=rows)
    text = io.StringIO()
    csv.writer(text, delimiter=form).writerows(rows)
    return "a.csv", text.getvalue()


@settings(max_examples=500)
@given(PAIRS, st.data())
def test_words_and_hints_come_back_without_flags(pairs, data):
    name, content = data.draw(typed(pairs) | table(pairs))
    games, problems = read(name, content)
    assert [(game.word, game.hint) for game in games] == pairs
    assert all(": note: " in line for line in problems.splitlines())


def read_with_account(name, content, **flags):
    ledger = Ledger(Report(keep_going=True))
    data = content.encode() if isinstance(content, str) else content
    collections = read_collections([Source(name, data)], parse_options(flags).for_reading, ledger)
    return collections, ledger


def games_by(name, content, flags=""):
    given = build.make_context("build", shlex.split(flags)).params
    given = {key: value for key, value in given.items() if value not in (None, ())}
    collections, ledger = read_with_account(name, content, **given)
    games = [(one.name, game.word, game.hint) for one in collections for game in one.games]
    return games, [one.table for one in ledger.accounts if one.table and one.table.form.lists]


def assert_flags_give_their_readings(name, content):
    games, tables = games_by(name, content)
    if len(tables) != 1:
        return
    for option in tables[0].options():
        whole = option.form.reading.flags
        for flags in (whole, option.told.flags) if option.told.said else (whole,):
            if option.form is not tables[0].form or flags == whole or tables[0].doubt.question:
                again, (table,) = games_by(name, content, flags)
                assert table.form == option.form, flags
                assert option.form is not tables[0].form or again == games or not games


@settings(max_examples=100)
@given(PAIRS, st.data())
def test_the_flags_of_any_printed_reading_give_that_reading_again(pairs, data):
    assert_flags_give_their_readings(*data.draw(typed(pairs) | table(pairs)))


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/read/lists/**/*.*")), ids=lambda p: p.name)
def test_the_flags_of_each_sample_give_its_readings_again(path):
    assert_flags_give_their_readings(path.name, path.read_bytes())


# Each is also a name that a header or a title might have.
RISKY = [("English", "anglais"), ("le dos", "back"), ("mot", "word"), ("Front door", "porte")]
RISKY += [("term", "Begriff"), ("lesson", "leçon"), ("pupil", "élève"), ("Maths", "maths")]
FORMS = ["{0}", "- {0}", "{2}. {0}", "{0} = {1}", "{0} - {1}", "{0}: {1}", "{2}. {0} - {1}"]
FORMS += ["{0},{1}", "{0};{1}", "{0}\t{1}", "{2};{0};{1}", "{0} // {1}"]


@settings(max_examples=400)
@given(
    PAIRS,
    st.sampled_from(RISKY),
    st.sampled_from(FORMS),
    st.sampled_from(["", "Week 3\n\n"]),
    st.data(),
)
def test_one_more_item_never_removes_or_changes_another(pairs, added, form, title, data):
    def games_of(items):
        lines = (
            form.format(word, hint.replace(",", ""), n) for n, (word, hint) in enumerate(items, 1)
        )
        return [game[1:] for game in games_by("a.txt", title + "\n".join(lines))[0]]

    at = data.draw(st.integers(0, len(pairs)))
    before, after = games_of(pairs), games_of([*pairs[:at], added, *pairs[at:]])
    assert [word for word, _ in before] == [word for word, _ in pairs]
    assert after.pop(at)[0] == added[0] and after == before


LINES = [
    *("{}", "{} two", "{} = {}", "{} - {}", "{}: {}", "{},{}", "{};{};{}", "{}\t{}", ",{}", ",,{}"),
    *("- {}", "1. {}", "# {}", "## {}", "{}:", "Week 1 {}", "Title {}", "// {}", '"{}', "{} | {}"),
    *("", "", "word", "word,hint", "French,English", "---", "```", "-|-", "<!-- {} -->", "  - {}"),
]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(LINES), min_size=1, max_size=9), st.sampled_from(["a.txt", "a.md"]))
def test_no_line_vanishes_untold(patterns, name):
    marks = [f"{letter * 2}{letter}q" for letter in "abcdefghi"]
    lines = [pattern.replace("{}", mark) for pattern, mark in zip(patterns, marks, strict=False)]
    collections, ledger = read_with_account(name, "\n".join(lines))
    if ledger.report.count("error") or ledger.report.skipped:
        return
    games = [f"{game.word} {game.hint}" for one in collections for game in one.games]
    messages = [repr(one.values) for one in ledger.report.problems]
    shown = " ".join([*games, *(one.name for one in collections), *messages])
    told = {one.place.line for one in ledger.report.problems}
    if name == "a.md":  # which marks its headers and headings itself, so they need no message
        asides = (one for account in ledger.accounts for one in account.lines)
        told |= {one.row.line for one in asides if one.role in ("header", "section")}
    for number, (line, mark) in enumerate(zip(lines, marks, strict=False), 1):
        assert mark not in line or mark in shown or number in told
