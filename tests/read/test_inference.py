"""What is inferred where a file does not say how to read it, and how that is corrected."""

import json

import pytest

from tests.helpers import read, reading
from tests.workbooks import xlsx


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("kat;dier\nwoord;taal\nhond;dier", "[kat/dier|woord/taal|hond/dier]"),
        ("kat, cat\nhond, dog", "[kat/cat|hond/dog]"),
        ("kat\nhond\nvis;zwemt", "[kat|hond|vis/zwemt]"),
        ("1;trein\n2;geit", "[trein|geit]"),
        ("der,Löffel\ndie,Gabel\ndas,Messer", "[Löffel|Gabel|Messer]"),
        ("w01,n.,chat,cat\nw02,v.,lire,read", "[chat/cat|lire/read]"),
        (
            "pets,cat,kat\npets,dog,hond\npets,hen,kip\nfood,fig,vijg",
            "[cat/kat|dog/hond|hen/kip|fig/vijg]",
        ),
        ("cat,/kæt/,kat\nfish,/fɪʃ/,vis", "[cat/kat|fish/vis]"),
        ("cat,cat.png,kat\ndog,dog.png,hond", "[cat/kat|dog/hond]"),
        ("rex,king; ruler\nvia,road; way", "[rex/king; ruler|via/road; way]"),
        ("Who barks?,dog\nWho purrs?,cat", "[dog/Who barks?|cat/Who purrs?]"),
        ("perro,dog,,rojo,red\ngato,cat,,azul,blue", "[perro/dog|gato/cat|rojo/red|azul/blue]"),
        ("```tsv\nchat\tcat\nchien\tdog\n```", "[chat/cat|chien/dog]"),
        (
            "cat\t\t\tkat\nrabbit\t\tkonijn\nguinea pig\tcavia",
            "[cat/kat|rabbit/konijn|guinea pig/cavia]",
        ),
        ("cat\t\t: kat\nrabbit\t: konijn ; haas", "[cat/kat|rabbit/konijn ; haas]"),
        (
            "rex,regis - king\namo,amare,amavi - love, like",
            "[rex,regis/king|amo,amare,amavi/love, like]",
        ),
        ("猫,ねこ,cat\n犬,いぬ,dog", "[猫/cat|犬/dog]"),
        ("アイス,aisu,hielo\nアート,aato,arte", "[アイス/hielo|アート/arte]"),
        ("猫,māo,cat\n狗,gǒu,dog", "[猫/cat|狗/dog]"),
        ("猫,māo\n狗,gǒu", "[猫/māo|狗/gǒu]"),
        (
            "kana,kanji,meaning\nねこ,猫,cat\nこれ,-,this\nいぬ,犬,dog",
            "[ねこ/cat|これ/this|いぬ/dog]",
        ),
        (
            "ant, ape, asp, auk, axolotl, ass\nbat, bee, boa, bug, bull",
            "[ant|ape|asp|auk|axolotl|ass|bat|bee|boa|bug|bull]",
        ),
        ("one,1\ntwo,2", "[one|two]"),
        (
            "English,Romaji,Kanji\neye,me,目\nsorry,gomen,\near,mimi,耳",
            "[eye/me|sorry/gomen|ear/mimi]",
        ),
        (
            "A small animal that purrs when it is stroked\tcat",
            "[cat/A small animal that purrs when it is stroked]",
        ),
    ],
)
def test_columns_are_judged_by_what_they_hold(text, expected):
    assert reading(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("In het Frans;NL\nchat;kat", "[chat/kat]"),
        ("de,en\nHund,dog", "[Hund/dog]"),
        ("Nr;Dictee;Zin\n1;trein;Hij rijdt", "[trein/Hij rijdt]"),
        ("Definition,Term\npurrs,cat", "[cat/purrs]"),
        ("french_word,eng_word,french_line\nlire,to read,Je lis", "[lire/to read]"),
        ("# japanese|reading|english\n猫|ねこ|cat\n犬|いぬ|dog", "[猫/cat|犬/dog]"),
        ("Phrasal-Verb,Traduzione-IT,Esempio\nadd up,quadrare,It adds", "[add up/quadrare]"),
        ("Palavra,Categoria\nMESA,SALA", "[MESA/SALA]"),
        ("Look,Cover,Write\nbecause,,\nfriend,,", "[because|friend]"),
        ("See www.example.org\n\nword\ncat", "[cat]"),
        (
            "of,tl,english,topic\ngerman,hoch,high,words\ngerman,tief,deep,words",
            "[hoch/high|tief/deep]",
        ),
        ("cat,kat,Dutch\ndog,hond,Dutch\nhen,kip,Dutch", "[cat/kat|dog/hond|hen/kip]"),
        ("key,value\ncat,purrs", "[cat/purrs]"),
        ("Hanzi,Pinyin,English\n猫,māo,cat", "[猫/cat]"),
        ("Left,Right\nchat,cat\nchien,dog", "[chat/cat|chien/dog]"),
        ("left,right\nкот,cat\nпёс,dog", "[кот/cat|пёс/dog]"),
        ("Class 4,\n\nFrench,English\nchat,cat", "[chat/cat]"),
        ("Words\nchat,cat\nchien,dog\nrat,rat2", "[chat/cat|chien/dog|rat/rat2]"),
        ("word,definition\ncat,purrs", "[cat/purrs]"),
        ("Front,Back\ncat - it,kat\ndog - it,hond", "[cat - it/kat|dog - it/hond]"),
        ("Week 1\nwoord\nkat", "[kat]"),
        ("Vocabulary\nharvest", "[harvest]"),
        ("English,Engels\nFrench,Frans", "[English/Engels|French/Frans]"),
        ("French toast,wentelteefje\nsoup,soep", "[French toast/wentelteefje|soup/soep]"),
        ("Haus,house\nBaum,tree\nWeg,road", "[Haus/house|Baum/tree|Weg/road]"),
        ("term,Begriff\nhouse,Haus", "[term/Begriff|house/Haus]"),
        ("New York\ncat\ndog", "[New York|cat|dog]"),
    ],
)
def test_a_header_is_told_from_a_first_word(text, expected):
    assert reading(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a = b = c\nd = e", "[a/b = c|d/e]"),
        ("a - b\nc - d\ne - f\ng - h\ni\nj - k", "[a/b|c/d|e/f|g/h|i|j/k]"),
        ("a - b\nc - d\ne - f\ng\nh\ni - j", "[a - b|c - d|e - f|g|h|i - j]"),
        ("cat–kat\ndog—hond", "[cat/kat|dog/hond]"),
        ("e-mail - post\nx-ray - scan", "[e-mail/post|x-ray/scan]"),
        ("e-mail\nx-ray", "[e-mail|x-ray]"),
        ("at 10:30\nat 11:45", "[at 10:30|at 11:45]"),
        (
            "der Tisch, -e = table\ndie Frau, -en = woman",
            "[der Tisch, -e/table|die Frau, -en/woman]",
        ),
        ("wie // ako\nwo // kde\nwas // co", "[wie/ako|wo/kde|was/co]"),
        ("ice cream 冰淇淋\ndog 狗", "[ice cream/冰淇淋|dog/狗]"),
        ("はさみ\u3000剪刀\nパソコン\u3000电脑", "[はさみ/剪刀|パソコン/电脑]"),
        ("apple苹果\ndog狗", "[apple/苹果|dog/狗]"),
        (
            "fare 票价\nbar\nox\nmess 混乱\nhen\ndose 剂量",
            "[fare/票价|bar|ox|mess/混乱|hen|dose/剂量]",
        ),
        ("CD プレーヤー\nねこ\nいぬ\nとり", "[CD プレーヤー|ねこ|いぬ|とり]"),
        ("abate v. to lessen\ngive up (verb) stop", "[abate/v. to lessen|give up/(verb) stop]"),
        ("cat [kæt] n.猫\ndog [dog] n.狗", "[cat/[kæt] n.猫|dog/[dog] n.狗]"),
        ("cat\n// not sure of these\ndog", "[cat|dog]"),
        ("Name: _____  Date: _____\n\n1. cat\n2. dog", "[cat|dog]"),
        ("Week 1: cat, hat, mat\nWeek 2: dog, log, fog", "Week 1[cat|hat|mat] Week 2[dog|log|fog]"),
        ("== Pets ==\ncat = kat\n--- Food ---\nfig = vijg", "Pets[cat/kat] Food[fig/vijg]"),
        ("-Maze\n-west\n- east", "[Maze|west|east]"),
        ("-tion\n-ment\n-ness", "[-tion|-ment|-ness]"),
        ("cat\nFrom https://example.org/?a=b\ndog", "[cat|dog]"),
        ("Apollo 13\nRoute 66", "[Apollo 13|Route 66]"),
        ("Unit 4: the farm\ncow = koe\npig = varken", "[cow/koe|pig/varken]"),
        ("Week 1\ncat\ndog\nWeek 2\nfig\nnut", "Week 1[cat|dog] Week 2[fig|nut]"),
        (
            "Pets,\nchat,cat\nchien,dog\nFood,\noeuf,egg\nnoix,nut",
            "Pets[chat/cat|chien/dog] Food[oeuf/egg|noix/nut]",
        ),
        (
            "Week 1,,Week 2\nword,hint,word,hint\nchat,cat,noix,nut",
            "Week 1[chat/cat] Week 2[noix/nut]",
        ),
    ],
)
def test_marks_and_headings(text, expected):
    assert reading(text) == expected


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ({"dog": "hond", "cat": "kat"}, "[dog/hond|cat/kat]"),
        ([["dog", "hond"], ["cat", "kat"]], "[dog/hond|cat/kat]"),
        ([{"dog": "hond"}, {"cat": "kat"}, "hen"], "[dog/hond|cat/kat|hen]"),
        ([{"dog": "hond"}, {"cat": "kat"}], "[dog/hond|cat/kat]"),
        ([{"id": 7, "meaning": ["hond", "reu"], "term": "dog"}], "[dog/hond, reu]"),
        ([{"word": "dog", "definition": "barks"}], "[dog/barks]"),
        ({"dog": {"nl": "hond"}, "cat": {"nl": "kat"}}, "[dog/hond|cat/kat]"),
        (
            {"la vista": {"definitions": ["view"]}, "oso": {"definitions": ["bear"]}},
            "[la vista/view|oso/bear]",
        ),
        ([{"dutch": "hond", "categories": ["Noun"], "meaning": "dog"}], "[hond/dog]"),
        ({"Pets": {"dog": "hond"}, "Food": {"fig": "vijg"}}, "Pets[dog/hond] Food[fig/vijg]"),
        ([{"label": "Pets", "pairs": [{"en": "dog", "nl": "hond"}]}], "Pets[dog/hond]"),
    ],
    ids=range(11),
)
def test_another_programs_json(data, expected):
    assert reading(json.dumps(data), "a.json") == expected


def test_one_record_with_many_meanings_is_no_category():
    pairs = [("avis", "ave"), ("via", "camino"), ("rex", "rey")]
    records = [{"la": word, "spanishMeaning": hint, "more": []} for word, hint in pairs]
    records.append({"la": "res", "spanishMeaning": "cosa", "more": list("abcde")})
    assert reading(json.dumps(records), "a.json") == "[avis/ave|via/camino|rex/rey|res/cosa]"


def test_a_key_is_the_word_also_where_one_record_has_a_headword():
    data = {"oso": {"en": "bear"}, "pez": {"en": "fish"}, "ave": {"en": "bird", "headword": "Av"}}
    assert [game.word for game in read("a.json", json.dumps(data))[0]] == ["oso", "pez", "ave"]


def test_a_dictionary_may_hold_the_word_word():
    words = {"word": "Wort", "title": "Titel"} | {f"a{'b' * n}": f"c{'d' * n}" for n in range(30)}
    games, _ = read("a.json", json.dumps(words))
    assert (len(games), games[1].word, games[1].hint) == (32, "title", "Titel")


def test_a_document_for_each_record():
    text = "French: chat\nEnglish: cat\n---\nFrench: chien\nEnglish: dog"
    assert reading(text, "a.yaml") == "[chat/cat|chien/dog]"


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        ("chat,cat\nchien,dog", {"header": True}, "[chien/dog]"),
        ("French,English\nchat,cat", {"header": False}, "[French/English|chat/cat]"),
        ("word\nwork", {"header": False}, "[word|work]"),
        ("mine\nwork", {"header": True}, "[work]"),
        ("My own words\n\ncat\ndog", {"header": False}, "[My own words|cat|dog]"),
        ("a,b\nchat,cat", {"header": True, "column": ["word=2"]}, "[cat]"),
        ("perro-dog\ngato-cat", {"split": "-"}, "[perro/dog|gato/cat]"),
        ("e-mail - post\ngato-cat", {"split": "-"}, "[e-mail/post|gato/cat]"),
        ("via,road, way\nrex,king", {"split": ","}, "[via/road, way|rex/king]"),
        ("go - went = gaan\nsee - saw = zien", {"split": "="}, "[go - went/gaan|see - saw/zien]"),
        ("a (.*) b\nc", {"split": "(.*)"}, "[a/b|c]"),
        ("word\ncat = kat", {"split": "="}, "[cat/kat]"),
        ("Ja, graag\nNee, dank je", {"split": "none"}, "[Ja, graag|Nee, dank je]"),
        ("x = y\nAlien: two", {"split": "none"}, "[x = y|Alien: two]"),
        ("word,hint\nsum,a = b", {"split": "="}, "[sum/a = b]"),
        ("Week 1,Week 2\ncat,kat", {"side_by_side": False}, "[cat/kat]"),
        ("cat,dog\npig,hen", {"side_by_side": True, "header": False}, "[cat|pig|dog|hen]"),
        ("perro big dog\ngato cat", {"split": " "}, "[perro/big dog|gato/cat]"),
        ("cat\ndog", {"side_by_side": True}, "[cat|dog]"),
    ],
)
def test_what_is_told_is_not_inferred(text, flags, expected):
    assert reading(text, **flags) == expected


@pytest.mark.parametrize("text", ["cat\ndog", "cat = kat\ndog = hond", "word,hint\ncat,kat"])
def test_a_plain_reading_needs_no_note(text):
    assert read("a.txt", text)[1] == ""


def test_an_inferred_reading_has_one_note_with_the_next_likeliest():
    assert read("a.txt", "chat\tcat\nchien\tdog")[1] == (
        'a.txt:1: note: the first game is read as the word "chat" with the hint "cat"; with '
        '--column word=2 --column hint=1 it is the word "cat" with the hint "chat"'
    )


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("cat,dog,cow\npig,hen,fox", "--no-header --side-by-side"),
        ("gato - cat\nperro - dog\ncaballo\nvaca\ncerdo", '--split "-"'),
        ("perro-dog\ngato-cat", '--split "-"'),
        ("\n".join(f"perro{letter} dog" for letter in "abcdefghij"), '--split " "'),
    ],
)
def test_what_may_be_meant_instead_is_offered(text, flags):
    assert flags in read("a.txt", text)[1]


def test_two_likely_readings_are_both_shown():
    assert read("a.csv", "Tools,Trees,Jobs\nsaw,oak,baker\naxe,elm,nurse")[1] == (
        'a.csv:2: error: this can be read in two ways, starting with the word "saw" with the hint '
        '"oak", the word "axe" with the hint "elm", below the header "Tools, Trees, Jobs"; or with '
        'the word "saw", the word "axe", the word "oak", in one of 3 lists side by side; give '
        "--column word=1 --column hint=2 for the first, or --side-by-side for the second"
    )


def test_what_comes_after_the_sample_is_read_by_the_same_rules():
    words = "".join(f"word{'s' * (n % 9)}y\n" for n in range(1300))
    assert reading(words + "\nGarden:\nspade").endswith("] Garden[spade]")
    assert reading(words + "\n# Garden\nspade").endswith("] Garden[spade]")
    assert (
        'a.txt:1301: note: this line is read as "vis" with'
        in read("a.txt", words + "vis = zwemt")[1]
    )


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("a.txt", "{}:\ncat"),
        ("a.md", "# {}\n- cat"),
        ("a.yaml", "{}: [cat]"),
        ("a.csv", "{0} 1,{0} 2\ncat,"),
    ],
)
def test_a_heading_has_a_limit(name, pattern):
    text = pattern.format("h" * 400)
    assert reading(text, name) == "h" * 300 + "[cat]"
    assert "is over the limit of 300 characters" in read(name, text)[1]


def test_a_cell_too_many_is_no_error_beyond_columns_that_are_ignored():
    games, problems = read("a.csv", "word,week\ncat,1\ndog,,2")
    assert [game.word for game in games] == ["cat", "dog"]
    assert "a.csv:3: warning: " in problems


def test_a_number_among_the_words_of_a_table_is_told_of():
    assert "a.txt:3: warning: " in read("a.txt", "the\t90\nof\t80\n1990\t7\nto\t6")[1]


def test_a_first_heading_below_words_is_told_of():
    assert read("a.txt", "cat\nshouts:\ndog")[1].startswith('a.txt:2: note: "shouts:"')
    assert read("a.txt", "Pets:\ncat\nFood:\nfig")[1] == ""


def test_a_hint_that_nobody_chose_is_cut_and_not_refused():
    games, problems = read("a.csv", "word,definition\ncat," + "purrs " * 60)
    assert games[0].hint == "purrs " * 48 + "purrs…"
    assert "a.csv:2: warning: the hint" in problems


def test_another_programs_column_may_share_the_name_of_a_setting():
    games, problems = read("a.csv", "word,language,score\napple,Inglés,3\npear,Inglés,0")
    assert [game.word for game in games] == ["apple", "pear"]
    assert 'warning: these columns are ignored: "language", "score"' in problems


@pytest.mark.parametrize(
    "text", ["word,language\npear,en\napple,English", "word,language,score\npear,en\napple,English"]
)
def test_a_slip_in_a_column_of_settings_is_an_error(text):
    assert "a.csv:3: error: language must be a language code" in read("a.csv", text)[1]


def test_a_game_with_endless_rows_is_refused_early():
    problems = read("a.csv", "word,guess\n" + "kat,x\n" * 10_101 + 'kat,"')[1]
    assert problems.startswith("a.csv:2: error: this game is far over the limit of 99 guesses")


def test_a_sheet_of_marks_beside_the_words_is_left_out():
    book = xlsx(A=[["word"], ["cat"]], Marks=[["first pupil", 7], ["second pupil", 8]])
    games, problems = read("a.xlsx", book)
    assert [game.word for game in games] == ["cat"]
    assert 'warning: in sheet "Marks": this sheet is left out' in problems


def test_a_key_that_starts_with_an_underscore_holds_no_words():
    games, problems = read("a.json", '{"_sources": ["book", "web"], "glosor": ["katt", "hund"]}')
    assert [game.word for game in games] == ["katt", "hund"]
    assert '"_sources"' in problems


@pytest.mark.parametrize(
    ("line", "cause"),
    [("...", "has no word"), ("12", "has no word"), ("very " * 30, "limit of 120")],
)
def test_a_typed_line_that_cannot_be_a_word_does_not_stop_the_others(line, cause):
    games, problems = read("a.txt", f"cat\ndog\n{line}\nhen")
    assert [game.word for game in games] == ["cat", "dog", "hen"]
    assert problems.startswith("a.txt:3: warning: ")
    assert cause in problems


def test_a_label_before_a_run_of_words_is_their_heading():
    assert (
        reading("Pets: cat, dog\nFood: fig, nut", split="commas") == "Pets[cat|dog] Food[fig|nut]"
    )


@pytest.mark.parametrize(
    "text",
    [
        "1. cat    5. fig\n2. polar bear  6. nut\n3. hen    7. pea\n4. route 66 east",
        "Spelling test\n\n1) cat 5) fig\n2) polar bear 6) nut\n3) hen 7) pea\n4) route 66 east",
        "1.cat\t5.fig\n2.polar bear\t6.nut\n3.hen\t7.pea\n4.route 66 east",
        "1,cat,,5,fig\n2,polar bear,,6,nut\n3,hen,,7,pea\n4,route 66 east,,8,",
    ],
)
def test_a_numbered_list_may_go_on_in_the_next_column(text):
    expected = "[cat|polar bear|hen|route 66 east|fig|nut|pea]"
    assert reading(text) == reading(text, side_by_side=True, header=False) == expected
    assert "in one of 2 lists side by side" in read("a.txt", text)[1]


@pytest.mark.parametrize("row", ["{};{};{};{};{};{}", "{}. {} = {}   {}. {} - {}"])
def test_items_that_are_numbered_in_columns_keep_their_hints(row):
    rows = ("1 cat kat 4 fig vijg", "2 dog hond 5 nut noot", "3 hen kip 6 pea erwt")
    text = "\n".join(row.format(*one.split()) for one in rows)
    assert reading(text) == "[cat/kat|dog/hond|hen/kip|fig/vijg|nut/noot|pea/erwt]"


@pytest.mark.parametrize("others", [(1, 2, 3), (40, 7, 12), (9, 9, 9), (12, 13, 14)])
def test_other_numbers_between_two_columns_start_no_list(others):
    text = "1,cat,{},kat\n2,dog,{},hond\n3,hen,{},kip".format(*others)
    assert reading(text) == "[cat/kat|dog/hond|hen/kip]"


@pytest.mark.parametrize("key", ["def", "desc", "tran"])
def test_the_name_of_the_meaning_may_be_cut_short(key):
    games, _ = read("a.json", f'[{{"word": "cat", "{key}": "kat"}}]')
    assert [(game.word, game.hint) for game in games] == [("cat", "kat")]


def test_phrases_that_were_cut_at_their_commas_are_offered_whole():
    text = "No pain, no gain\nEasy come, easy go"
    assert '--split none it is the word "No pain, no gain"' in read("a.txt", text)[1]
    assert "--split none" not in read("a.txt", "the cat, de kat\nthe dog, de hond")[1]


def test_a_hint_in_brackets_is_offered():
    text = "polar bear (ijsbeer)\n(to) go (gaan (te voet))\nhen"
    assert reading(text) == "[polar bear (ijsbeer)|(to) go (gaan (te voet))|hen]"
    assert '--split brackets it is the word "polar bear" with the hint' in read("a.txt", text)[1]
    assert reading(text, split="brackets") == "[polar bear/ijsbeer|(to) go/gaan (te voet)|hen]"
    assert "--split brackets" not in read("a.txt", "chat (m)\nporte (f)\nlit (m)")[1]


def test_a_typed_pair_keeps_the_commas_of_its_meaning():
    text = "cat, kat\ndog, hond, reu\nhen, kip"
    assert reading(text) == reading(text, split=",") == "[cat/kat|dog/hond, reu|hen/kip]"
    assert reading(text.replace(" ", "\xa0")) == "[cat/kat|dog/hond, reu|hen/kip]"
    assert reading("English, Dutch\n" + text) == "[cat/kat|dog/hond, reu|hen/kip]"


def test_the_hint_is_in_the_last_brackets_with_its_commas():
    text = "colour (BE) (Farbe, Ton)\ntorrid (hot, dry)."
    assert reading(text) == "[colour (BE) (Farbe, Ton)|torrid (hot, dry).]"
    assert reading(text, split="brackets") == "[colour (BE)/Farbe, Ton|torrid/hot, dry]"


def test_a_reading_that_gives_no_game_is_not_the_one_offered():
    text = "\n".join(["cat", "dog"] * 60 + ["hen;kip"])
    assert 'with --header it is the word "dog"' in read("a.txt", text)[1]


def test_uneven_rows_of_numbers_are_no_hints():
    games, _ = read("a.csv", "cat,12\ndog,7,3\nhen,40")
    assert [(game.word, game.hint) for game in games] == [("cat", ""), ("dog", ""), ("hen", "")]
