import os
import signal
import subprocess
from pathlib import Path

import pytest

from gallery.play.ascii_gallows import gallows
from gallery.play.round import Round
from tests.helpers import BIN, built, cli, game_of, games_in, posix_only, process, read, write

ASK = " Kies een letter of kies ? om het geheime woord te raden: "
BANAAN_ROUND = f"""\
{ASK}a
 Je hebt de volgende letters goed geraden:  a
{ASK}w
 _________
 |/
 |
 |
 |
 |
 |
 |___

 Je hebt de volgende letters goed geraden:  a
{ASK}n
 Je hebt de volgende letters goed geraden:  an
{ASK}?
 Je wilt een poging doen?
 Raad het geheime woord:banaan
 Heel goed! Je hebt gewonnen!
 Geraden in 4 beurten.
"""
LOSS = rf"""{ASK}y
 _________
 |/       |
 |       ( )
 |       /|\
 |       / \
 |
 |
 |___
 Game over
 Het juiste woord was:  banaan
 Niet geraden na 5 beurten.
"""


def in_a_terminal(answers, *flags):
    """Type each answer once its prompt shows. None is Ctrl-C."""
    import pty
    import select

    ours, theirs = pty.openpty()
    command = [BIN / "gallery", "play", "--locale", "nl", "--db", "db", *flags]
    game = subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True
    )
    os.close(theirs)

    def more():
        assert select.select([ours], [], [], 60)[0]
        try:
            return os.read(ours, 4096)
        except OSError:  # how Linux says that the other side has closed
            return b""

    screen = b""
    for answer in answers:
        fresh = b""
        while not fresh.endswith((b"raden: ", b"geheime woord:", b"onzichtbaar): ")):
            chunk = more()
            assert chunk, screen + fresh
            fresh += chunk
        screen += fresh
        if answer is None:
            # Python misses a signal that comes between its prompt and its read.
            for _ in range(5):
                game.send_signal(signal.SIGINT)
                if select.select([ours], [], [], 5)[0]:
                    break
        else:
            os.write(ours, answer.encode() + b"\n")
    screen += b"".join(iter(more, b""))
    os.close(ours)
    return screen.decode().replace("\r\n", "\n"), game.wait()


def played(typed, *flags):
    result = cli("play", *flags, input=typed.replace(" ", "\n") + "\n")
    assert result.exit_code == 0, result.stderr
    return result.stdout


@posix_only
def test_the_assignments_round_in_a_terminal():
    screen, status = in_a_terminal(["banaan", "a", "w", "n", "?", "banaan"], "--blind")
    assert screen.startswith(" Welkom bij\n   ___    __    __    ___   ____  ____\n")
    assert (BANAAN_ROUND in screen, screen.count("banaan"), status) == (True, 1, 0)


@posix_only
def test_a_five_miss_loss_in_a_terminal():
    screen, status = in_a_terminal("cdefy", "--word", "banaan")
    assert (screen.endswith(LOSS), status) == (True, 0)


@posix_only
def test_ctrl_c_still_records_the_round():
    screen, status = in_a_terminal(["a", None], "--word", "banaan", "--record", "r.yaml")
    assert (status, "Traceback" in screen) == (130, False)
    assert Path("r.yaml").read_text() == '---\nword: "banaan"\nlives: 5\nguesses: ["A"]\n'


def test_piped_input():
    flags = ("--locale", "nl", "--blind", "--db", "db")
    result = process("gallery", "play", *flags, input="banaan\na\nw\nn\n?\nbanaan\n", text=True)
    assert BANAAN_ROUND in result.stdout


def test_each_mistake_gets_its_own_message_and_costs_nothing():
    lines = played("x ab 7 ! x  ? 12", "--word", "kat").splitlines()
    assert len({line for line in lines if "Type" in line or "costs nothing" in line}) == 6
    assert lines[-1] == " Not guessed after 1 turn."


def test_dashes_show_the_letters_in_place():
    assert " _ e e - e _ e _\n" in played("e QQ", "--word", "zee-egel")


@pytest.mark.parametrize(
    ("typed", "flags"), [("QQ a", ()), ("? QQ a", ("--word", "a")), ("QQ a", ("--word", "a"))]
)
def test_qq_quits_at_any_prompt(typed, flags):
    assert "won" not in played(typed, *flags)


def test_a_blind_player_names_the_word_at_no_cost():
    screen = played("t a k tak akt kat", "--word", "kat", "--blind", "--record", "r.yaml")
    assert (screen.count("not the word"), "Guessed in 3 turns" in screen) == (2, True)
    assert "_ " not in screen
    assert 'guesses: ["T", "A", "K"]' in Path("r.yaml").read_text()


def test_the_gallows_grows_with_each_miss():
    ink = [len("".join("".join(gallows(stage)).split())) for stage in range(11)]
    assert len({tuple(gallows(stage)) for stage in range(11)}) == 11
    assert ink == sorted(ink)


def test_with_a_friendly_picture_there_is_no_gallows():
    screen = played("x", "--word", "kat", "--picture", "snowman")
    assert ("|___" in screen, "H | A" in screen, "4 lives left" in screen) == (False, False, True)


def test_the_score_rewards_speed_and_few_misses():
    def score(letters, seconds):
        times = iter([0, *[seconds] * 9])
        one = Round(game_of("ab", lives=5), clock=lambda: next(times))
        for letter in letters:
            one.guess_letter(letter)
        return one.score

    assert [score("ab", 0), score("ab", 60), score("xab", 0), score("a", 0)] == [1000, 500, 800, 0]


def test_a_recorded_round_builds_into_the_frames_that_were_played():
    flags = ("--digraphs", "IJ", "--case", "lower", "--hidden", "#", "--language", "nl")
    played("ij ij x ? ijsbaan e QQ", "--word", "ijsbeer", "--record", "r.yaml", *flags)
    played("n o", "--word", "no", "--lives", 10, "--record", "r.yaml")
    assert built("r.yaml").stderr == ""
    assert [[(f["shown"], f["errors"]) for f in game["frames"]] for game in games_in()] == [
        [("######", 0), ("ij#####", 0), ("ij#####", 1), ("ij#####", 2), ("ij##ee#", 2)],
        [("??", 0), ("N?", 0), ("NO", 0)],
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_recording_keeps_what_the_file_held(encoding):
    held = "hidden: _\ngames: [café] # no newline".encode(encoding)
    played("ж", "--word", "жé", "--record", write("r.yaml", held))
    now = Path("r.yaml").read_bytes()
    assert now.startswith(held)
    games, _ = read("r.yaml", now)
    assert [(game.word, game.settings.hidden) for game in games] == [("café", "_"), ("жé", "?")]


@pytest.mark.parametrize("path", ["r.csv", "nowhere/r.yaml", "broken.yaml"])
def test_a_round_that_cannot_be_recorded_never_starts(path):
    write("broken.yaml", "games: [")
    result = cli("play", "--word", "a", "--record", path, input="a\n")
    assert (result.exit_code, result.stdout) == (1, "")


def test_random_words_come_from_the_starter_list_your_own_or_a_file():
    assert "The word was" in played("QQ", "--random")
    cli("words", "add", "zebra")
    assert "was:  zebra" in played("QQ", "--random")
    screen = played("n QQ", "--words", write("w.csv", "word,hint,language\naño,Doce meses,es"))
    assert "Hint: Doce meses" in screen and "|___" in screen


def test_a_word_from_a_file_keeps_its_settings_unless_a_flag_beats_them():
    path = write("w.yaml", "lives: 1\ngames: [kat]")
    assert "Game over" in played("x", "--words", path)
    assert "Game over" not in played("x", "--words", path, "--lives", 2)
