"""The plain letters that a reader finds in a letter, such as E in É, or ㄴ and ㅏ in 나."""

from unicodedata import lookup, name, normalize

from gallery.language.alphabets import LANGUAGE_ALPHABETS
from gallery.language.text import is_letter, script_of

# Forms of a letter that Unicode does not take apart, or takes apart along with real letters.
_FORMS = dict(zip("ךםןףץٱЀЍऩऱऴ", "כמנפצاЕИनरळ", strict=True))
# Each Indic letter that has no key of its own, and then the letter that it is a form of.
_INDIC_FORMS = "ऍए ऑआ ৎত ৰর ৱব ઍએ ઑઆ ൺണ ൻന ർര ൽല ൾള ൿക ਆਅ ਐਅ ਔਅ ਇੲ ਈੲ ਏੲ ਉੳ ਊੳ ਓੳ"
_FORMS |= {pair[0]: pair[1] for pair in _INDIC_FORMS.split()}
# One letter, as two keyboards type it: katakana and hiragana, Persian and Arabic kaf and yeh.
USUAL_TWINS = {chr(code): chr(code - 0x60) for code in range(ord("ァ"), ord("ヶ") + 1)}
USUAL_TWINS |= {"\u06a9": "\u0643", "\u06cc": "\u064a"}
_TWINS = USUAL_TWINS | {usual: other for other, usual in USUAL_TWINS.items()}
# The rows of the Ethiopic table that add a W to the consonant of the row before.
_ROWS_WITH_W = "ቈቘኈኰዀጐ"
_LIGATURES = {"Œ": "OE", "Æ": "AE", "և": "ԵՒ"}
_DOUBLE_VOWELS = {
    "ㅘ": "ㅗㅏ",
    "ㅙ": "ㅗㅐ",
    "ㅚ": "ㅗㅣ",
    "ㅝ": "ㅜㅓ",
    "ㅞ": "ㅜㅔ",
    "ㅟ": "ㅜㅣ",
    "ㅢ": "ㅡㅣ",
}


def plain_letters(key: str, language: str) -> list[str]:
    """All that reveal a letter besides itself."""
    found = _letters_within(key, language)
    return list(dict.fromkeys([*found, *(_TWINS[one] for one in [key, *found] if one in _TWINS)]))


def plain_spellings(key: str, language: str) -> list[tuple[str, ...]]:
    """The other ways to write a letter in a whole word: E for É, but O and E together for Œ."""
    ways = _plainer_spellings(key, language)
    singles = [key, *(way[0] for way in ways if len(way) == 1)]
    return [*((_TWINS[one],) for one in singles if one in _TWINS), *ways]


def plainest_spelling(key: str) -> tuple[str, ...]:
    """In no language's alphabet, and without a change of keyboard."""
    return [(key,), *_plainer_spellings(key, "")][-1]


def _letters_within(key: str, language: str) -> list[str]:
    """A letter of the language's alphabet has none."""
    if _is_own(key, language):
        return []
    found = [letter for letter in _parts(key, language) if letter != key]
    return [*found, *(more for one in found for more in _letters_within(one, language))]


def _plainer_spellings(key: str, language: str) -> list[tuple[str, ...]]:
    if key == "ẞ":
        return [("S", "S")]
    parts = [] if _is_own(key, language) else _parts(key, language)
    if len(parts) != 1:
        return [tuple(parts)] if parts else []
    return [] if parts == [key] else [(parts[0],), *_plainer_spellings(parts[0], language)]


def _is_own(key: str, language: str) -> bool:
    return len(key) == 1 and key in LANGUAGE_ALPHABETS.get(language, "")


def _parts(key: str, language: str) -> list[str]:
    """One step plainer."""
    script = script_of(key)
    if key in _LIGATURES:
        return list(_LIGATURES[key])
    if key in _FORMS:
        return [_FORMS[key]]
    if len(key) > 1:  # with points, vowel signs or a stress mark; or a cluster of consonants
        return [letter for letter in key if is_letter(letter)]
    if script in ("LATIN", "GREEK"):
        return [without_accent(key, language)]
    if script == "ARABIC":
        return [letter for letter in normalize("NFKD", key) if is_letter(letter)]
    if script in ("HIRAGANA", "KATAKANA"):
        return [_full_size(normalize("NFD", key)[0])]
    if script == "ETHIOPIC":
        return [_first_order(key)]
    return _jamo(key) if script == "HANGUL" else [key]


def without_accent(key: str, language: str) -> str:
    """E for É, but Ñ itself in Spanish."""
    if script_of(key) not in ("LATIN", "GREEK") or _is_own(key, language):
        return key
    base, *marks = list(normalize("NFD", key))
    # Vietnamese stacks a tone on a letter that has a mark already: Ế is a form of Ê.
    stacked = (normalize("NFC", base + mark) for mark in marks)
    return next((one for one in stacked if _is_own(one, language)), _without_stroke(base))


def _without_stroke(letter: str) -> str:
    """Ø and Ł do not decompose, but their names say what they are made of."""
    try:
        return lookup(name(letter, "").partition(" WITH ")[0]).upper()[0]
    except KeyError:
        return letter


def _full_size(kana: str) -> str:
    return lookup(name(kana).replace(" SMALL ", " "))


def _first_order(syllable: str) -> str:
    """Unicode has a row of eight for each Ethiopic consonant, which starts with its plain form."""
    if not "ሀ" <= syllable <= "ፗ":
        return syllable
    first = ord(syllable) // 8 * 8
    return chr(first - 8 if chr(first) in _ROWS_WITH_W else first)


def _jamo(key: str) -> list[str]:
    """As a Korean keyboard types them. Their Unicode names tell which they are."""
    if key in _DOUBLE_VOWELS:
        return list(_DOUBLE_VOWELS[key])
    names = [name(one).split(" ", 2)[-1] for one in normalize("NFD", key)]
    if len(names) == 1:  # a double consonant: SSANGKIYEOK, or RIEUL-KIYEOK
        names = names[0].removeprefix("SSANG").split("-")
    try:
        return [lookup(f"HANGUL LETTER {one}") for one in names]
    except KeyError:  # an archaic one
        return [key]
