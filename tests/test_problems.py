"""The catalogue has the words for every problem that the source can raise, and for no other."""

import ast
import pickle
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import pytest

from gallery.problems import BadValueError, Place, Report, failure, phrase, problem
from maker.bridge.advice import MENDED_BY
from maker.bridge.imports import SHOWN_AS_LINES
from maker.pages import PAGES
from tests.helpers import ROOT

PLACE = Place("a.csv", 2)
# `tell` is the name for whichever of `warn` and `note` applies.
PROBLEM_CALLS = ("problem", "failure", "BadValueError", "error", "warn", "warning", "note", "tell")
NAMESAKES = ("warnings.warn", "file.tell")
FLAG = re.compile(r"(?<![\w-])--?[a-z]")


class Wording(NamedTuple):
    entries: dict[str, dict]
    phrases: dict[str, str]


class Use(NamedTuple):
    path: Path
    code: str
    values: set[str]
    is_phrase: bool


def wording_in(path):
    tables = tomllib.loads(path.read_text("utf-8"))
    phrases = tables.pop("phrases")
    return Wording(tables, phrases)


def uses_in(path):
    for call in ast.walk(ast.parse(path.read_text("utf-8"))):
        if not isinstance(call, ast.Call) or ast.unparse(call.func) in NAMESAKES:
            continue
        name = ast.unparse(call.func).rpartition(".")[2]
        if name in (*PROBLEM_CALLS, "phrase", "Problem", "Phrase"):
            code, values = call.args[0], {keyword.arg for keyword in call.keywords}
            if ast.unparse(code) in ("code", "self.code"):  # it passes on what it was given
                continue
            assert isinstance(code, ast.Constant), f"{path}:{call.lineno} must spell out its code"
            yield Use(path, code.value, values, is_phrase=name.lower() == "phrase")


def fields_of(*templates):
    parsed = (Formatter().parse(template) for template in templates if template)
    return {field for parts in parsed for _, field, _, _ in parts if field is not None}


TRANSLATIONS = {
    one.parent.name: wording_in(one) for one in ROOT.glob("gallery/locales/*/problems.toml")
}
ENGLISH = TRANSLATIONS.pop("en")
SOURCES = [*ROOT.glob("gallery/**/*.py"), *ROOT.glob("maker/**/*.py")]
USES = [use for path in SOURCES for use in uses_in(path)]
IN_THE_MAKER = {code for code, entry in ENGLISH.entries.items() if entry.get("maker")}
# The remedies of `same-path`, which its `maker` does not use.
COMMAND_PHRASES = {"rename-one", "give-folders", "rename-or-give-folders"}


@pytest.fixture(scope="module")
def uses_in_the_maker():
    """In all that its bridge loads, and in all of the core, which it may load later."""
    bridge = [f"maker.bridge.{path.stem}" for path in ROOT.glob("maker/bridge/[a-z]*.py")]
    script = (
        f"import sys, {', '.join(bridge)}\n"
        "for module in list(sys.modules.values()): print(getattr(module, '__file__', ''))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    loaded = set(map(Path, printed.splitlines()))
    assert ROOT / "gallery/settings.py" in loaded
    folders = ("read", "rules", "draw", "language", "export", "site")
    core = {path for folder in folders for path in ROOT.glob(f"gallery/{folder}/**/*.py")}
    paths = loaded | core
    return [use for use in USES if use.path in paths]


def test_every_code_is_in_the_catalogue_and_every_entry_is_used():
    assert {use.code for use in USES if not use.is_phrase} == ENGLISH.entries.keys()
    assert {use.code for use in USES if use.is_phrase} == ENGLISH.phrases.keys()
    assert {*MENDED_BY, *SHOWN_AS_LINES} <= IN_THE_MAKER


def test_every_entry_has_its_cause_and_both_remedies():
    for code, entry in ENGLISH.entries.items():
        assert entry.keys() == {"says", "command", "maker"}, code
        assert entry["says"] and entry["command"], code
        assert entry["maker"] is False or entry["maker"].strip(), code


def test_codes_are_kebab_case():
    codes = [*ENGLISH.entries, *ENGLISH.phrases]
    assert [code for code in codes if not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", code)] == []


def test_each_call_gives_the_values_that_any_language_asks_for():
    for use in USES:
        for entries, phrases in (ENGLISH, *TRANSLATIONS.values()):
            texts = [phrases.get(use.code)] if use.is_phrase else entries.get(use.code, {}).values()
            assert fields_of(*texts) <= use.values, use


def test_whatever_the_maker_can_raise_has_a_remedy_there(uses_in_the_maker):
    assert {use.code for use in uses_in_the_maker if not use.is_phrase} == IN_THE_MAKER


def test_each_language_of_the_page_has_its_problems():
    assert PAGES.keys() <= {"en", *TRANSLATIONS}


@pytest.mark.parametrize("locale", TRANSLATIONS)
def test_a_translation_has_all_that_the_maker_can_show(locale, uses_in_the_maker):
    entries, phrases = TRANSLATIONS[locale]
    assert entries.keys() == IN_THE_MAKER
    for code, entry in entries.items():
        assert entry.keys() == {"says", "maker"} and all(entry.values()), code
    shown = {use.code for use in uses_in_the_maker if use.is_phrase} - COMMAND_PHRASES
    assert phrases.keys() == shown


@pytest.mark.parametrize("locale", ["en", *TRANSLATIONS])
def test_the_maker_names_no_flag(locale):
    entries, phrases = TRANSLATIONS.get(locale, ENGLISH)
    texts = [entries[code][part] for code in IN_THE_MAKER for part in ("says", "maker")]
    texts += [text for code, text in phrases.items() if code not in COMMAND_PHRASES]
    assert [text for text in texts if FLAG.search(text)] == []


def test_the_command_prints_the_place_the_cause_and_the_remedy():
    found = problem("word-without-letter", Place("a.xlsx", 3, "Week 1"), word="123")
    assert str(found) == (
        'a.xlsx:3: error: in sheet "Week 1": the word "123" has no letter to guess; add one'
    )


def test_users_text_is_never_a_template():
    keys = [phrase("name", name="{0}"), phrase("misspelt-name", name="{near}\n", near="hint")]
    assert problem("unknown-keys", PLACE, keys=keys).cause() == (
        'unknown keys are ignored: "{0}", "{near}\\n" (did you mean "hint"?)'
    )


def test_phrases_and_numbers_follow_the_language_and_an_unknown_one_is_english():
    found = problem("too-long", PLACE, field=phrase("note"), text="a" * 50, limit=2000)
    assert found.cause("nl") == f'de opmerking "{"a" * 40}..." heeft meer dan 2.000 tekens'
    assert found.cause("xx") == f'the note "{"a" * 40}..." is over the limit of 2,000 characters'


def test_a_problem_can_be_the_cause_of_another():
    cause = BadValueError("image-too-large", megabytes=100).at(PLACE)
    assert problem("image-left-out", PLACE, name="c" * 50, cause=cause).message == (
        f'the image "{"c" * 50}" is over the limit of 100 MB; scale it down; '
        "for now this game has no image"
    )


def test_errors_survive_the_way_back_from_a_worker():
    bad = BadValueError("bad-setting", name="html", expected=phrase("yes-or-no"), text="x")
    assert str(pickle.loads(pickle.dumps(bad))) == 'html must be yes or no, not "x"; correct it'
    error = pickle.loads(pickle.dumps(failure("no-match", PLACE)))
    assert error.args == (problem("no-match", PLACE),)


def test_a_skipped_game_keeps_its_code():
    report = Report(keep_going=True)
    report.reject_game(problem("word-missing", PLACE))
    (skipped,) = report.problems
    assert skipped.code == "word-missing"
    assert str(skipped).startswith("a.csv:2: warning: game skipped: the word is missing; ")


def test_problems_are_muted_and_summarised_by_their_code():
    report = Report()
    report.muted.add("garbled-word")
    for line in range(1, 14):
        report.warn("garbled-word", PLACE.at(line), word="cafÃ©")
        report.warn("numbered-word", PLACE.at(line), word=f"{line}. cat")
    report.warn("hint-spoils", PLACE.at(14), word="cat")
    shown = report.summarised()
    assert [one.code for one in shown] == [*["numbered-word"] * 10, "more-problems", "hint-spoils"]
    assert str(shown[10]).startswith('a.csv:11: warning: 3 more of this kind (the word "11. cat" ')


def test_the_catalogue_is_not_loaded_until_a_problem_is_worded():
    script = "import sys, gallery.hangman; print('tomllib' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
