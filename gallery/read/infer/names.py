"""What people call their columns, in the languages that lists most often have."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from gallery.read.fields import HEADERS, plain_name
from gallery.read.splits.headings import NUMBERED_TITLE

Name = Literal["", "language", "word", "hint", "other"]

# A language to a line, because "l'anglais = English" is a word and its hint.
_LANGUAGES = """
    en english engels anglais englisch inglés inglese angielski anglicky angol engelska engelsk
    en englanti ingilizce английский 英文 英语 英語 영어 eng
    fr french frans français französisch francés fra
    de german duits allemand deutsch alemán tedesco niemiecki немецкий ger deu
    es spanish spaans espagnol spanisch español castellano spa esp
    nl dutch nederlands néerlandais
    it italian italiaans italien italienisch italiano ita
    la latin latijn latein
    pt portuguese português
    pl polish pools polski
    ru russian russisch русский rus
    uk ukrainian українська
    cs czech česky čeština
    hu hungarian magyar
    ro romanian română
    el greek grieks ελληνικά
    tr turkish turks türkçe
    ar arabic arabisch العربية
    he hebrew עברית
    fa persian farsi فارسی
    hi hindi हिंदी हिन्दी
    th thai ไทย
    zh chinese mandarin 中文 汉语 chn
    ja japanese 日本語 jpn
    ko korean 한국어 kor
    sv swedish svenska
    no norwegian norsk
    da danish dansk
    fi finnish suomi
    id indonesian indonesia
"""
_OTHER_LANGUAGES = """
    slovak bulgarian serbian croatian slovenian urdu bengali tamil telugu vietnamese malay tagalog
    cantonese icelandic estonian latvian lithuanian irish welsh catalan swahili afrikaans esperanto
    georgian armenian albanian kazakh fries
"""
_CODES = "en de fr es nl it pt pl ru uk cs tr ar he fa hi zh cn ja jp ko kr vi th sv da fi el hu ro"
_QUESTIONS, _ANSWERS = "question frage vraag pregunta", "answer antwort antwoord respuesta réponse"
_LISTS = """
    vocabulary vocab wordlist spellings woordenlijst woordjes woordenschat vocabulaire vokabeln
    wortschatz vocabulario vocabolario
"""
_GROUPS = "category categorie catégorie kategorie categoría theme thème"
_NAMES: dict[Name, str] = {
    "language": re.sub(r"(?m)^ +\w\w ", "", _LANGUAGES) + _OTHER_LANGUAGES,
    "word": """
        vocabulary vocab term wordlist spelling headword lemma expression phrase front question
        source original verb infinitive idiom kanji hanzi simplified text key woordenlijst woordjes
        woordenschat begrip begrippen dictee mot vocabulaire terme wort wörter vokabel vokabeln
        wortschatz begriff palabra vocabulario parola parole vocabolario palavra vocabulário słowo
        słowa słówko slovo kelime kelimeler ord sana kata từ слово слова λέξη 单词 單字 词语 単語
        단어 glosa glose szó cuvânt 词汇 語彙 كلمة الكلمة מילה infinitiv infinitif infinitivo verbo
        verbe werkwoord entry frage vraag pregunta
    """,
    "hint": """
        definition def meaning mean translation translate trans tran gloss back value
        answer target description desc explanation betekenis vertaling uitleg omschrijving
        traduction définition sens bedeutung übersetzung significado traducción definición
        tradução traduzione significato tłumaczenie anlam anlamı arti nghĩa перевод
        значение 释义 意思 翻译 意味 뜻 의미 definitie definizione erklärung översättning betydelse
        oversettelse oversættelse käännös překlad význam znaczenie definicja jelentés
        traducere çeviri переклад определение μετάφραση 中文释义 解释 和訳 معنى المعنى ترجمة
        indice pista hinweis tipp antwort antwoord respuesta réponse
    """,
    "other": """
        no nr num number index rank frequency freq count category type class pos speech level cefr
        unit lesson chapter week topic theme tag group gender article plural past participle example
        sentence satz beispielsatz voorbeeldzin usage
        pronunciation phonetic ipa transcription transliteration
        romanization reading pinyin romaji kana hiragana furigana teacher author
        traditional audio url date difficulty synonym antonym zin voorbeeld lidwoord artikel
        pronúncia pronunciación prononciation aussprache uitspraak wymowa okunuş okunuşu
        транскрипция exemplo пример ex beispiel exemple ejemplo genre 音标 例句 序号 読み esempio
        przykład örnek lektion lección leçon kategorie catégorie categoría niveau nivel wortart 词性
        拼音 品詞
    """,
}
# What is kept about pupils, in the five languages of the interface. The first that fits counts.
_PEOPLE = {
    "password": """
        password login username wachtwoord gebruikersnaam passwort kennwort benutzername
        mot_de_passe identifiant contraseña usuario
    """,
    "e-mail": "email mail mailadres mailadresse courriel correo",
    "birth": """
        date_of_birth dob geboortedatum geburtsdatum date_de_naissance fecha_de_nacimiento
    """,
    "remark": """
        remark comment note feedback opmerking opmerkingen notitie commentaar bemerkung
        bemerkungen anmerkung anmerkungen kommentar kommentare lehrerkommentar notiz notizen
        remarque commentaire appréciation observation observación observaciones comentario
    """,
    "mark": """
        mark grade score result cijfer punten resultaat resultaten beoordeling noten punkte zensur
        zensuren ergebnis ergebnisse résultat nota calificación calificaciones resultado
    """,
    "pupil": """
        pupil student learner child surname forename first_name last_name full_name given_name
        family_name leerling leerlingen studenten voornaam achternaam roepnaam schüler schülerin
        schülerinnen vorname nachname familienname élève étudiant étudiante prénom nom_de_famille
        alumno alumna alumnado estudiante apellido
    """,
    "name": "name naam namen nom nombre",
}


def _without_accents(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


_NAME_OF = {
    _without_accents(name): kind for kind, names in _NAMES.items() for name in names.split()
}
_NAME_OF = {f"{name}s": kind for name, kind in _NAME_OF.items() if kind != "language"} | _NAME_OF
_NAME_OF |= {
    name: "word" if field == "word" else "hint" if field == "hint" else "other"
    for name, field in HEADERS.items()
}
_MEANING_OF = {
    _without_accents(name): meaning
    for meaning, *names in map(
        str.split,
        [*_LANGUAGES.strip().splitlines(), f"question {_QUESTIONS}", f"answer {_ANSWERS}"],
    )
    for name in names
}
_PEOPLE_PATTERNS = {
    meaning: re.compile(f"_(?:{'|'.join(_without_accents(names).split())})s?(?=_)")
    for meaning, names in _PEOPLE.items()
}
_ANY_PEOPLE = re.compile("|".join(one.pattern for one in _PEOPLE_PATTERNS.values()))
_QUALIFIERS = {
    *(
        "e",
        "l",
        "d",
        "a",
        "as",
        "innen",
        "van",
        "der",
        "des",
        "du",
        "del",
        "la",
        "and",
        "und",
        "et",
        "y",
        "id",
    ),
    *("parent", "address", "adres", "adresse", "docent", "lehrer", "professeur"),
    *("profesor", "completo", "complet", "test", "toets", "final", "total", "user"),
}
_SENTENCES = """
    sentence sentences example examples context usage zin zinnen voorbeeld voorbeeldzin satz satze
    beispiel beispielsatz exemple ejemplo frase oracion esempio exemplo 例句 例文
"""
_FILLERS = {*_CODES.split(), "in", "the", "het", "auf", "of", "part", "list", "my", "s", "tieng"}


def words_of(cell: str) -> list[str]:
    """Those of a header, without accents, numbers or what is in brackets."""
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*\)|\d", " ", cell) if len(cell) <= 60 else ""
    return list(filter(None, re.split(r"[_.,/:#*'’]+", _without_accents(plain_name(apart)))))


@lru_cache(maxsize=1024)  # a school's files have the same few headers
def people_in(cell: str) -> str:
    """What a header says that its column holds about pupils. "Meaning and notes" holds hints."""
    text = f"_{'_'.join(words_of(cell))}_"
    meaning = next((name for name, found in _PEOPLE_PATTERNS.items() if found.search(text)), "")
    if not meaning:
        return ""
    rest = set(_ANY_PEOPLE.sub("_", text).split("_")) - _FILLERS - _QUALIFIERS - {""}
    if meaning == "remark" and "hint" in map(_NAME_OF.get, rest):
        return ""
    # "Behaviour notes" is a header, and "What is your name" is not.
    is_a_kind = (
        meaning in ("remark", "mark") and len(rest) == 1 and text.startswith(f"_{min(rest)}")
    )
    return meaning if is_a_kind or rest <= _NAME_OF.keys() else ""


@lru_cache(maxsize=1024)
def name_of(cell: str, *, is_header: bool = False) -> Name:
    """What a cell names. Codes such as "de" are words too, so they count only in a header."""
    words = set(words_of(cell))
    if people_in(cell):
        return "other"
    if is_header and len(words) == 1 and words <= set(_CODES.split()):
        return "language"
    kinds = {_NAME_OF.get(word, "") for word in words - _FILLERS}
    if is_header and kinds == {"word", "language"}:  # one side of a card, like "French" alone
        return "language"
    # "English example" is an example. Outside a header, "French fries" is nothing.
    order: tuple[Name, ...] = ("other", "hint", "word", "language")
    order = order if is_header else ("", *order)
    return next((kind for kind in order if kind in kinds), "")


@lru_cache(maxsize=1024)
def meaning_of(cell: str) -> str:
    """What a header names, so that two names for one thing are alike. All its words have to fit."""
    words = [word for word in words_of(cell) if word not in ("l", "le", "la", "el")]
    name = name_of(cell, is_header=True)
    known = [word for word in words if word in _NAME_OF]
    if not (name and (people_in(cell) or set(words) <= {*known, *_FILLERS, *_QUALIFIERS, "notes"})):
        return ""
    if name == "other":
        return people_in(cell) or HEADERS.get(plain_name(cell), name)
    if told_apart := [_MEANING_OF[word] for word in known if word in _MEANING_OF]:
        return told_apart[0]
    return (known or words_of(cell))[0] if name == "language" else name


def names_a_list(cell: str) -> bool:
    """As "Vocabulary" does. Most other names of a column are as likely its first word."""
    return cell[:1].isupper() and plain_name(cell) in _LISTS.split()


def names_a_group(cell: str) -> bool:
    return bool(NUMBERED_TITLE.fullmatch(f"{cell} 1")) or plain_name(cell) in _GROUPS.split()


def names_sentences(cell: str) -> bool:
    return bool(set(_SENTENCES.split()) & set(words_of(cell))) and not people_in(cell)


def names_numbers(cell: str) -> bool:
    return words_of(cell) in ([], ["no"], ["nr"], ["num"], ["number"])
