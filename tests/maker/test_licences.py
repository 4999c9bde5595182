"""The licences page names who holds each work, and gives the terms in full."""

import re
import shutil

import pytest

from maker.licences import notices
from maker.supplies import fetch_wheels
from tests.helpers import ROOT, require

CACHE = ROOT / ".tools/maker"
MIT = "The above copyright notice and this permission notice shall be included"
BSD = "Redistributions in binary form must reproduce"


@pytest.fixture(scope="module")
def texts():
    require(shutil.which("npm"), "install npm")
    found = notices(CACHE)
    assert len({notice.title for notice in found}) == len(found)
    return {title: " ".join(text.split()) for title, text in found}


@pytest.mark.parametrize(
    ("title", "holder", "terms"),
    [
        ("hangman-gallery", "Copyright", MIT),
        ("Pyodide", "github.com/pyodide/pyodide", "Mozilla Public License Version 2.0"),
        ("CPython", "Stichting Mathematisch Centrum", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("Emscripten", "Copyright (c) 2010-2014 Emscripten authors", MIT),
        ("musl", "Copyright (c) 2005-2020 Rich Felker", MIT),
        ("Expat", "Thai Open Source Software Center", MIT),
        ("libmpdec", "Stefan Krah", BSD),
        ("dtoa", "Lucent Technologies", "provided that this entire notice"),
        ("bzip2", "Julian R Seward", "Redistributions of source code must retain"),
        ("zlib", "Jean-loup Gailly and Mark Adler", "must not be misrepresented"),
        ("zstd", "Meta Platforms", BSD),
        ("HarfBuzz", "Behdad Esfahbod", "UPDATES, ENHANCEMENTS, OR MODIFICATIONS."),
        ("xlrd", "Stephen John Machin", BSD),
        ("Jinja2", "Pallets", BSD),
        ("python.bidi", "Its source is on PyPI", "GNU LESSER GENERAL PUBLIC LICENSE"),
    ],
)
def test_a_work_has_its_holder_and_its_terms(texts, title, holder, terms):
    (text,) = (text for name, text in texts.items() if re.match(title, name))
    assert holder in text
    assert terms in text


def test_each_font_has_its_own_copyright_and_the_whole_open_font_license(texts):
    small = "Armenian Bengali Ethiopic Gujarati Gurmukhi Kannada Khmer Lao Malayalam Myanmar"
    holders = {
        "FiraGO": "bBox Type GmbH and HERE Europe B.V.",
        "Cascadia Mono": "© 2021 Microsoft Corporation",
        "Noto Sans": "Copyright 2015 Google Inc.",
        "Noto Sans Symbols": "Copyright 2016 Google LLC",
        "Noto Sans Symbols2": "Copyright 2017 Google Inc.",
        "Noto Sans Math": "Copyright 2018 Google LLC",
        **{f"Noto Sans {region}": "2014-2021 Adobe" for region in ("SC", "TC", "JP", "KR")},
        **{
            f"Noto Sans {script}": f"Project Authors (https://github.com/notofonts/{script.lower()})"
            for script in (*small.split(), "Oriya", "Sinhala", "Tamil", "Telugu")
        },
    }
    fonts = {title for title in texts if title.startswith("The font ")}
    assert fonts == {f"The font {name}" for name in holders}
    for name, holder in holders.items():
        text = texts[f"The font {name}"]
        assert holder in text
        assert "The goals of the Open Font License" in text
        assert text.endswith("OTHER DEALINGS IN THE FONT SOFTWARE.")


def test_every_wheel_has_a_licence(texts):
    for wheel in fetch_wheels(CACHE):
        assert len(texts[wheel.title]) > 600  # the shortest is 0BSD


def test_no_blank_of_a_standard_text_is_left_open(texts):
    assert [title for title, text in texts.items() if "(c) <year>" in text] == []


def test_a_notice_from_a_shared_file_holds_no_other(texts):
    assert "Little CMS" not in texts["HarfBuzz, in uharfbuzz"]
