import random
import string
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gallery.draw.frames import frame_svg
from gallery.language.alphabets import LANGUAGE_ALPHABETS, RARER_LETTERS, SCRIPT_ALPHABETS
from gallery.language.text import characters, clean_word, script_of
from gallery.rules.game import Progress, answer_frame, parse_guess, replay
from gallery.rules.keyboard import keyboard_for
from gallery.settings import Settings
from tests.helpers import board_and_frames, built, game_of, games_in, write


def last(word, guesses, **settings):
    frame = replay(game_of(word, guesses, **settings))[-1]
    return frame.masked("?"), " ".join(frame.wrong), frame.errors


@pytest.mark.parametrize(
    ("word", "guesses", "settings", "expected"),
    [
        ("kat", "xxaa", {}, ("?A?", "X", 1)),
        ("R2-D2's", "d", {}, ("?2-D2'?", "", 0)),
        ("élève", "e", {}, ("É?È?E", "", 0)),
        ("élève", "é", {}, ("É????", "", 0)),
        ("eleve", "é", {}, ("?????", "É", 1)),
        ("e\u0301le\u0300ve", ["é"], {"accents": "strict"}, ("É????", "", 0)),
        ("łódź", "lo", {}, ("ŁÓ??", "", 0)),
        ("łódź", "lo", {"language": "pl"}, ("????", "L O", 2)),
        ("bär", "a", {"language": "de"}, ("???", "A", 1)),
        ("canción", "o", {"language": "es"}, ("?????Ó?", "", 0)),
        ("tiếng", "eê", {"language": "vi"}, ("??Ế??", "E", 1)),
        ("ţară", "ța", {"language": "ro"}, ("ȚA??", "", 0)),
        ("straße", "ß", {}, ("????ẞ?", "", 0)),
        ("STRAẞE", "ẞs", {"case": "lower"}, ("s???ß?", "", 0)),
        ("ılık için", "i", {"language": "tr"}, ("???? İ?İ?", "", 0)),
        ("ILIK", "Iİ", {"language": "tr", "case": "lower"}, ("ı?ı?", "i", 1)),
        ("ΣΟΦΟΣ", "ς", {"case": "lower"}, ("σ???ς", "", 0)),
        ("μαΐου", "ι", {}, ("??Ϊ́??", "", 0)),
        ("йод", "и", {}, ("???", "И", 1)),
        ("हिंदी", ["दी"], {}, ("?दी", "", 0)),
        ("\u1112\u1161\u11ab글", "한", {}, ("한?", "", 0)),
        ("ﬁets", "i", {}, ("?I???", "", 0)),
        ("ｋａｔ", "a", {}, ("?A?", "", 0)),
        ("ĳs", ["ij"], {"digraphs": ("IJ",)}, ("IJ?", "", 0)),
        ("school", ["sch", "s", "oe"], {"digraphs": ("sc", "sch", "oe")}, ("SCH???", "OE S", 2)),
        ("poëzie", "o", {"digraphs": ("oe",)}, ("?O????", "", 0)),
        ("\ufeffka\u00adt\u200b\u00a0\u2009op\u200e", "k", {}, ("K?? ??", "", 0)),
        ("zee-egel", ["Zee Egel!"], {}, ("ZEE-EGEL", "", 0)),
        ("café", ["cafe"], {}, ("CAFÉ", "", 0)),
        ("café", ["cafe"], {"accents": "strict"}, ("????", "", 1)),
        ("kat", ["rat", "RAT"], {}, ("???", "", 1)),
        ("q", "zéfe", {}, ("?", "E É F Z", 4)),
        ("q", "öäzåa", {"language": "sv"}, ("?", "A Z Å Ä Ö", 5)),
        ("q", "oñn", {"language": "es"}, ("?", "N Ñ O", 3)),
        ("я", "жёе", {}, ("?", "Е Ё Ж", 3)),
    ],
)
def test_letters(word, guesses, settings, expected):
    assert last(word, guesses, **settings) == expected


@pytest.mark.parametrize(
    ("lives", "threshold", "expected"),
    [(10, None, 8), (5, None, 4), (2, None, 1), (1, None, 1), (5, 8, 4), (5, 5, 5), (5, 0, 0)],
)
def test_threshold(lives, threshold, expected):
    assert Settings(lives, threshold).danger_at == expected


def test_with_five_lives_the_badge_counts_errors_and_the_picture_keeps_pace():
    board, frames = board_and_frames("kat", "bcdef", lives=5)
    svgs = [frame_svg(board, frame) for frame in frames]
    assert [svg.count("<line") + svg.count('r="6"') for svg in svgs] == [1, 3, 5, 7, 9, 11]
    assert ["#FFCCCB" in svg for svg in svgs] == [False] * 4 + [True] * 2
    assert 'fill="white">5<' in svgs[-1]
    assert [frame.outcome for frame in frames[-2:]] == ["unfinished", "lost"]


def test_the_answer_marks_what_was_never_found():
    game = game_of("kat", "a")
    answer = answer_frame(game, replay(game)[-1])
    assert (answer.masked("?"), answer.marked) == ("KAT", (0, 2))


WORDS = st.text(string.ascii_uppercase, min_size=1, max_size=40)


@given(WORDS, st.text(string.ascii_uppercase, max_size=26), st.sampled_from(["classic", "slide"]))
def test_errors_never_fall_and_no_frame_betrays_a_letter(word, guesses, layout):
    board, frames = board_and_frames(word, guesses[:9], layout=layout)
    assert [frame.errors for frame in frames] == sorted(frame.errors for frame in frames)
    # Another word with the same guessed letters must give the very same frames.
    spare = next(c for c in string.ascii_uppercase if c not in guesses[:9])
    twin = "".join(c if c in guesses[:9] else spare for c in word)
    twin_board, twin_frames = board_and_frames(twin, guesses[:9], layout=layout)
    assert frame_svg(board, frames[-1]) == frame_svg(twin_board, twin_frames[-1])
    for count, frame in enumerate(frames):
        assert set(frame.shown) <= {"", *guesses[:count]}


@given(
    st.text(st.characters(categories=["Ll", "Lu", "Lt", "Mn"]), min_size=1, max_size=8),
    st.sampled_from(["upper", "lower"]),
    st.sampled_from(["", "tr"]),
)
def test_neither_case_nor_encoding_changes_the_count(text, case, language):
    spelling = Settings(case=case, language=language).spelling
    letters = spelling.split(clean_word("a" + text))
    assert len(letters) == len(characters(clean_word("a" + text)))
    assert letters == spelling.split(clean_word(unicodedata.normalize("NFD", "a" + text)))


@pytest.mark.parametrize("language", LANGUAGE_ALPHABETS)
def test_no_letter_of_an_alphabet_reveals_another(language):
    alphabet = LANGUAGE_ALPHABETS[language]
    for case in ("upper", "lower"):
        letters = Settings(language=language, case=case).spelling.split(alphabet)
        own_keys = [[key for key in letter.keys if key in alphabet] for letter in letters]
        assert own_keys == [[key] for key in alphabet]


def test_the_keyboard_tells_nothing_but_the_script():
    assert keyboard_for(game_of("straße")) == keyboard_for(game_of("kat"))
    assert "Ñ" in keyboard_for(game_of("gato", language="es")).alphabet
    assert "Ж" in keyboard_for(game_of("кот", language="nl")).alphabet
    assert keyboard_for(game_of("漢字")).main == ()


@pytest.mark.parametrize(
    ("word", "guesses", "settings", "expected"),
    [
        ("sœur", "oe", {}, ("?Œ??", "", 0)),
        ("sœur", "o", {"accents": "strict"}, ("????", "O", 1)),
        ("sœur", ["sour", "soeur"], {}, ("SŒUR", "", 1)),
        ("cæsar", "e", {}, ("?Æ???", "", 0)),
        ("æble", ["a", "aeble"], {"language": "da"}, ("????", "A", 2)),
        ("straße", ["strase", "strasse"], {"language": "de"}, ("STRAẞE", "", 1)),
        ("straße", ["strasse"], {"accents": "strict"}, ("??????", "", 1)),
        ("מֶלֶךְ", "כמ", {}, ("מֶ?ךְ", "", 0)),
        ("מֶלֶךְ", ["מלך"], {}, ("מֶלֶךְ", "", 0)),
        ("أَسَد", "اس", {}, ("أَسَ?", "", 0)),
        ("آب", "ا", {"language": "fa"}, ("??", "ا", 1)),
        ("คืน", "ค", {}, ("คื?", "", 0)),
        ("닭과", "ㄹ", {}, ("닭?", "", 0)),
        ("닭과", "ㅗ", {}, ("?과", "", 0)),
        ("나무", ["ㄴㅁ"], {}, ("??", "", 1)),
        ("за́йка", "аи", {}, ("?А́??А", "И", 1)),
        ("Hawaiʻi", "hawi", {}, ("HAWAIʻI", "", 0)),
    ],
)
def test_a_tile_is_revealed_by_the_plain_letters_in_it(word, guesses, settings, expected):
    assert last(word, guesses, **settings) == expected


ASIDES = ("articles", "brackets")


@pytest.mark.parametrize(
    ("word", "given", "language", "expected"),
    [
        ("banaan", ("first",), "", "B?????"),
        ("het huis", ("first", "articles"), "nl", "HET H???"),
        ("het huis", ASIDES, "en", "??? ????"),
        ("hetzelfde", ASIDES, "nl", "?????????"),
        ("l’eau (f)", ASIDES, "fr", "L’??? (F)"),
        ("de l'eau", ASIDES, "fr", "DE L'???"),
        ("der/die See", ASIDES, "de", "DER/DIE ???"),
        ("to go [went] (a (b))", ASIDES, "en", "TO ?? [WENT] (A (B))"),
        ("open (end", ASIDES, "en", "???? (???"),
        ("a", ("first",), "", "?"),
        ("(kat)", ASIDES, "", "(???)"),
        ("the (x)", ASIDES, "en", "??? (X)"),
        ("cut (cut, cut)", ASIDES, "en", "??? (???, ???)"),
        ("der Hund (die Hunde)", ASIDES, "de", "DER ???? (DIE ????E)"),
        ("go (to go, gone)", ASIDES, "en", "?? (TO ??, GONE)"),
        ("un(e) ami(e)", ASIDES, "fr", "UN(E) ???(E)"),
        ("(un) ami", ("articles",), "fr", "???"),
        ("猫（ねこ）", ASIDES, "ja", "?（ねこ）"),
        ("an x", ("first", "articles"), "en", "AN ?"),
    ],
)
def test_what_is_given_shows_from_the_start(word, given, language, expected):
    assert last(word, "", given=given, language=language)[0] == expected


@pytest.mark.parametrize("guess", ["chat", "le chat", "chat (m)", "le chat m"])
def test_given_text_costs_nothing_and_may_be_left_out_of_the_word(guess):
    assert last("le chat (m)", ["e", "m", guess], given=ASIDES, language="fr") == (
        "LE CHAT (M)",
        "",
        0,
    )


MARKS = {
    "LATIN": "\u0301\u0302\u0308\u030c\u0323\u0327",
    "GREEK": "\u0301\u0308\u0313\u0342",
    "CYRILLIC": "\u0301\u0300",
    "HEBREW": "\u05b0\u05b5\u05b8\u05bc\u05c1",
    "ARABIC": "\u064e\u064f\u0651\u0652\u0654",
}
SYLLABLES = "".join(map(chr, range(0xAC00, 0xD7A4)))


@pytest.mark.parametrize(
    ("language", "letters"),
    [
        *(
            ("", usual + RARER_LETTERS.get(script, ""))
            for script, usual in SCRIPT_ALPHABETS.items()
        ),
        *LANGUAGE_ALPHABETS.items(),
        ("ko", SYLLABLES),
    ],
    ids=lambda value: value[:2],
)
def test_any_word_can_be_won_from_the_keys_and_none_of_its_letters_is_called_wrong(
    language, letters
):
    chance, script = random.Random(1), script_of(letters[0])
    letters = [letter for letter in letters if script_of(letter) == script]
    marks = ["", "", *MARKS.get(script, "")]
    for _ in range(25):
        word = "".join(chance.choice(letters) + chance.choice(marks) for _ in range(6))
        game = game_of(word, language=language, given=chance.choice([(), ("first",)]))
        keyboard, progress = keyboard_for(game), Progress(game)
        for key in keyboard.main + keyboard.more:
            progress.take(parse_guess(key, game.settings.spelling))
        frame = progress.frame()
        assert frame.outcome == "won", word
        assert not set(frame.wrong) & set(game.answer), word


def test_an_emoji_in_a_word_or_a_guess_does_not_stop_the_build():
    result = built(write("a.csv", "word,guesses\nboom🎄,b 🎄 boom🎄"), "--layout", "slide")
    assert "leave it out of the word" in result.stderr
    assert '"🎄" is no letter, so this guess is left out' in result.stderr
    assert [frame["shown"] for frame in games_in()[0]["frames"]] == ["????🎄", "B???🎄", "BOOM🎄"]


@pytest.mark.parametrize("game", ["sœur,suroxœ", "나무,ㄴㅏㅁㅜ"])
def test_a_game_that_went_on_longer_at_the_first_release_still_passes_strict(game):
    assert "a.csv:2: note:" in built(write("a.csv", f"word,guesses\n{game}"), "--strict").stderr


def test_articles_need_a_language():
    assert (
        "once you set `language`" in built(write("a.csv", "de kat"), "--given", "articles").stderr
    )


@pytest.mark.parametrize("row", ["Hawaiʻi,hawiʻ", 'ʻohana,"o,h,a,n,ʻohana"'])
def test_guesses_that_stricter_rules_needed_pass_strict(row):
    assert (
        "note: the game is already won"
        in built(write("a.csv", f"word,guesses\n{row}"), "--strict").stderr
    )


@pytest.mark.parametrize("guesses", ["cut", ["cut"], ["cut cut cut"]])
def test_a_word_that_its_brackets_repeat_is_won_as_any_other(guesses):
    assert last("cut (cut, cut)", guesses, given=ASIDES) == ("CUT (CUT, CUT)", "", 0)
