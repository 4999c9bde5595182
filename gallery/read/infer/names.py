"""What people call their columns, in the languages that lists most often have."""

import re
import unicodedata
from typing import Literal

from gallery.read.fields import HEADERS, plain_name

Name = Literal["", "language", "word", "hint", "other"]

_LANGUAGES = """
    english french german spanish dutch italian latin portuguese polish russian ukrainian czech
    slovak hungarian romanian bulgarian serbian croatian slovenian greek turkish arabic hebrew
    persian farsi hindi urdu bengali tamil telugu thai vietnamese indonesian malay tagalog chinese
    mandarin cantonese japanese korean swedish norwegian danish finnish icelandic estonian latvian
    lithuanian irish welsh catalan swahili afrikaans esperanto georgian armenian albanian kazakh
    engels frans duits spaans nederlands latijn italiaans grieks fries pools turks arabisch
    anglais français allemand espagnol italien néerlandais englisch deutsch französisch
    spanisch italienisch latein russisch inglés español alemán francés castellano
    italiano inglese tedesco português polski angielski niemiecki česky čeština anglicky
    magyar angol română svenska engelska norsk dansk engelsk suomi englanti türkçe ingilizce
    indonesia русский английский немецкий українська ελληνικά עברית العربية فارسی हिंदी हिन्दी ไทย
    中文 英文 英语 汉语 日本語 英語 한국어 영어 eng ger deu fra spa rus ita jpn kor chn esp
"""
_CODES = "en de fr es nl it pt pl ru uk cs tr ar he fa hi zh cn ja jp ko kr vi th sv da fi el hu ro"
_NAMES: dict[Name, str] = {
    "language": _LANGUAGES,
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
        sentence usage pronunciation phonetic ipa transcription transliteration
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
_FILLERS = {*_CODES.split(), "in", "the", "het", "auf", "of", "part", "list", "my", "s", "tieng"}


def words_of(cell: str) -> list[str]:
    """Those of a header, without accents, numbers or what is in brackets."""
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*\)|\d", " ", cell) if len(cell) <= 60 else ""
    return list(filter(None, re.split(r"[_.,/:#*'’]+", _without_accents(plain_name(apart)))))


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
