"""The playable deck, played by clicks on its own XML."""

import json
import random

import pytest
from PIL import Image
from pptx import Presentation
from pptx.enum.action import PP_ACTION

from gallery.rules.game import Progress, parse_guess
from tests.helpers import built, read, write
from tests.slide_show import Show

GAMES = [
    {"word": "banaan", "lives": 5},
    {"word": "Één crème brûlée"},
    {"word": "élève", "accents": "strict", "lives": 3},
    {"word": "ijsvrij", "digraphs": "IJ", "threshold": 0},
    {"word": "la sœur (f)", "language": "fr", "given": "first, articles, brackets"},
    {"word": "Straße", "case": "lower", "lives": 1},
    {"word": "שָׁלוֹם", "lives": 7},
    {"word": "나무"},
    {"word": "The quick brown fox jumps over a lazy dog"},
]


def slides_of(text):
    built(write("a.json", text), "--playable")
    return list(Presentation("output/games/a/a-playable.pptx").slides)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["word"])
def test_seeded_rounds_match_pythons_replay_at_every_step(game):
    slide, chance = slides_of(json.dumps(game))[1], random.Random(1)
    (game,), _ = read("a.json", json.dumps(game))
    spelling, own = game.settings.spelling, {key for letter in game.letters for key in letter.keys}
    outcomes = set()
    for luck in (0, 0.7, 1):
        show, progress = Show(slide), Progress(game)
        keys = [(key, parse_guess(key.text_frame.text, spelling)) for key in show.named("key")]
        right = [(key, guess) for key, guess in keys if guess.keys[0] in own]
        while progress.outcome == "unfinished":
            key, guess = chance.choice(right if chance.random() < luck else keys)
            progress.take(guess)
            show.click(key)
            assert bool(show.seen("miss")) == (progress.frame().event == "wrong")
            for prompt in show.seen("miss"):
                show.click(prompt)
            assert_same(show, progress.frame(), game.settings)
        outcomes.add(progress.outcome)
    assert "won" in outcomes


def assert_same(show, frame, settings):
    left, in_danger = settings.lives - frame.errors, frame.errors >= settings.danger_at
    caption = f"{'Careful! ' if in_danger else ''}{left} {'life' if left == 1 else 'lives'} left"
    struck = [key for key in show.seen("used key") if key.element.xpath(".//@strike")]
    tiles = "".join(show.texts("tile", "cover"))
    assert tiles.replace(" ", "") == frame.masked("?").replace(" ", "")
    assert {key.text_frame.text for key in struck} == set(frame.wrong)
    assert show.seen("life") == sorted(show.named("life"), key=lambda heart: heart.left)[:left]
    assert show.seen("picture") == [show.named("picture")[left]]
    assert show.texts("lives") == [caption if left else "Out of lives"]
    assert len(show.seen("tape")) == (2 if in_danger else 0)
    assert show.texts("solved", "miss") == (["Solved!"] if frame.outcome == "won" else [])


def key(show, text):
    return next(shape for shape in show.named("key") if shape.text_frame.text == text)


def test_a_miss_cannot_be_skipped_and_a_lost_game_takes_no_more_letters():
    show = Show(slides_of('{"word": "kat", "lives": 1}')[1])
    for text in "XKKA":
        show.click(key(show, text))
    assert (show.texts("lives"), show.texts("tile", "cover")) == (["Out of lives"], ["?"] * 3)


def test_without_an_alphabet_a_click_turns_a_tile_over():
    show = Show(slides_of('{"word": "人人好", "lives": 2}')[1])
    show.click(show.named("cover")[0])
    show.click(*show.named("wrong guess"))
    assert (show.texts("tile", "cover"), len(show.seen("life"))) == (["人", "人", "?"], 1)
    show.click(show.named("cover")[2])
    assert show.texts("solved") == ["Solved!"]


def test_where_every_shape_is_drawn_a_slide_shows_the_start_of_the_game():
    show = Show(slides_of('{"word": "kat", "hint": "Miauw", "guesses": "ka"}')[1])
    show.hidden.clear()
    texts = [
        shape.text_frame.text
        for shape in show.seen(*{one.name for one in show.shapes} - {"nothing"})
        if shape.has_text_frame
    ]
    assert list(filter(None, texts)) == [
        *["Puzzle 1 · 3 letters", "Miauw", "10 lives left", "?", "?", "?", "Pick a letter"],
        *"ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        *["Answer", "Finish"],
    ]


def test_buttons_lead_on_and_every_animation_names_a_shape():
    slides = slides_of('["kat", {"word": "vis (m)", "hint": "It swims"}]')
    leads = [
        [slides.index(button.click_action.target_slide) for button in Show(slide).seen("button")]
        for slide in slides[:-1]
    ]
    assert leads == [[1], [2, 3], [3], [4, 5], [5]]
    (last,) = Show(slides[5]).seen("button")
    assert last.click_action.action == PP_ACTION.END_SHOW
    assert "press F5" in Show(slides[5]).texts("rule")[0]
    assert "".join(Show(slides[4]).texts("tile")) == "VIS"
    assert [Show(slide).texts("whole word") for slide in slides[3:5]] == [[], ["vis (m)"]]
    hints = [Show(slide).named("hint")[0] for slide in slides[3:5]]
    assert len({(hint.left, hint.top, hint.width, hint.height) for hint in hints}) == 1
    for slide in slides[1:-1:2]:
        ids = slide.element.xpath(".//p:cNvPr/@id")
        assert len(ids) == len(set(ids))
        assert set(slide.element.xpath(".//@spid")) < set(ids)
        assert slide.element.xpath("p:transition/@advClick") == ["0"]


def test_animations_have_the_form_that_powerpoint_writes():
    slide = slides_of('["kat"]')[1].element
    plain = set(slide.xpath("p:cSld/p:spTree/p:sp/p:nvSpPr/p:cNvPr/@id"))
    numbered = {}
    for effect in slide.xpath(".//p:cTn[@presetID]"):
        numbered.setdefault(effect.find(".//{*}spTgt").get("spid"), []).append(effect.get("grpId"))
    assert numbered.keys() - plain and numbered.keys() & plain
    for shape, numbers in numbered.items():
        assert numbers == [str(n) if shape in plain else None for n in range(len(numbers))]
    listed = [(one.get("spid"), one.get("grpId")) for one in slide.xpath(".//p:bldP[@animBg='1']")]
    assert sorted(listed) == sorted((one, n) for one in plain for n in numbered.get(one, []))
    assert slide.xpath(".//p:sp[not(p:txBody)]") == []
    assert set(slide.xpath(".//a:alpha/@val")) == {"1000"}


def test_each_sequence_has_a_step_to_spare():
    """LibreOffice undoes a sequence once its last step has been taken."""
    show = Show(slides_of('{"word": "kat", "lives": 3}')[1])
    (speck,) = (shape.shape_id for shape in show.named("speck"))
    for shape, steps in ((key(show, "K"), 1), (key(show, "X"), 1), (*show.named("miss pane"), 3)):
        *taken, spare = show.steps[shape.shape_id]
        assert (len(taken), spare) == (steps, [(speck, False)])


def test_no_title_gives_a_word_away():
    game = {
        "word": "the sun",
        "title": "Sun",
        "guesses": "sun",
        "given": "articles",
        "language": "en",
    }
    first, puzzle, *_ = slides_of(json.dumps({"title": "Sun and rain", "games": [game]}))
    assert first.shapes.title.text == "… and rain"
    assert puzzle.shapes.title.text == "Puzzle 1 · 3 letters"
    assert Presentation("output/games/a/a-playable.pptx").core_properties.title == "… and rain"


@pytest.mark.parametrize(
    ("words", "settings", "extras"),
    [
        (["strand", "café"], {}, ""),
        (["strand", "Straße"], {}, "ÄÖẞÜ"),
        (["chat", "été"], {"language": "fr", "accents": "strict"}, "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ"),
        (["hús", "þak"], {"accents": "strict"}, "ÁÀÂÄÃÅÆÇÐÉÈÊËÍÌÎÏÑÓÒÔÖÕØŒẞÞÚÙÛÜÝŸ"),
    ],
)
def test_all_words_have_the_same_keys_and_few_rare_ones(words, settings, extras):
    slides = slides_of(json.dumps({**settings, "games": words}))
    for slide in slides[1:-1:2]:
        keys = "".join(key.text_frame.text for key in Show(slide).named("key"))
        assert keys == "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + extras


def test_a_photo_that_is_the_only_clue_is_large_and_the_game_still_plays():
    Image.new("RGB", (300, 400), "green").save("tree.png")
    slide = slides_of('{"word": "tree", "image": "tree.png"}')[1]
    (photo,) = (shape for shape in slide.shapes if hasattr(shape, "image"))
    assert photo.height.pt == 203
    show = Show(slide)
    show.click(next(key for key in show.named("key") if key.text_frame.text == "X"))
    show.click(*show.seen("miss"))
    assert len(show.seen("life")) == 9


def test_a_title_does_not_give_a_turkish_word_away():
    first, *_ = slides_of(json.dumps({"title": "Bir, iki", "language": "tr", "games": ["iki"]}))
    assert first.shapes.title.text == "Bir, …"
