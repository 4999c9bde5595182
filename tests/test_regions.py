"""A language's region, from where it is typed to where it is kept."""

import pytest

from gallery.export.transcript import document
from gallery.rules.game import Game
from gallery.settings import Settings, parse_setting
from maker.bridge.choices import as_choices, checked


@pytest.mark.parametrize(
    ("typed", "code", "tag"),
    [
        ("PT_br", "pt", "pt-BR"),
        ("tr", "tr", "tr"),
        ("es-419", "es", "es-419"),
        ("zh-hant-tw", "zh", "zh-Hant-TW"),
        ("de-CH-1996", "de", "de-CH"),
        ("en-british", "en", "en"),
        ("none", "", ""),
    ],
)
def test_the_rules_get_the_code_and_a_copy_keeps_the_tag(typed, code, tag):
    settings = Settings(language=parse_setting("language", typed))._replace(lives=3)
    assert (settings.language, settings.spelling.language) == (code, code)
    assert settings.language_tag == tag


def test_a_saved_transcript_keeps_the_region():
    assert 'language: "pt-BR"\n' in document(Game("trem", Settings(language="pt-BR")))


def test_the_makers_choice_keeps_the_region():
    values, _ = checked({"language": "pt_br"})
    assert as_choices(values) == {"language": "pt-BR"}
