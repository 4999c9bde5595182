"""A round in the terminal, with the prompts of the assignment."""

import getpass
import sys

from gallery.locales import labels
from gallery.play.ascii_gallows import gallows
from gallery.play.round import Reply, Round, closing_lines
from gallery.problems import BadValueError
from gallery.rules.game import parse_word
from gallery.settings import Chosen, Settings
from gallery.streams import output_fault


class QuitError(Exception):
    """The player typed QQ, or the input or the output ended."""


class Terminal:
    def __init__(self, locale: str, settings: Settings, chosen: Chosen) -> None:
        self._say = labels(locale, "play")
        self._has_gallows = settings.has_gallows
        # The assignment's game has dashes and lower case, which a flag may overrule.
        self._hidden = chosen.get("hidden", "_")
        self._spelling = settings.spelling._replace(case=chosen.get("case", "lower"))

    def welcome(self) -> None:
        banner = self._say("banner" if self._has_gallows else "friendly_banner")
        self._print(self._say("welcome"), *banner.splitlines(), "")

    def ask_secret(self) -> str | None:
        while True:
            try:
                return parse_word(self._ask("ask_secret", unseen=True))
            except BadValueError:
                self._print(self._say("bad_secret"))
            except QuitError:
                return None

    def play(self, played: Round) -> None:
        if played.game.hint:
            self._print(self._say("hint", hint=played.game.hint))
        self._show_dashes(played)
        try:
            while not played.is_over:
                self._report(played, self._turn(played))
        except QuitError:
            pass
        if played.is_won:
            self._show_dashes(played)
        self._print(*closing_lines(played, self._cased(played.game.word), self._say))

    def _turn(self, played: Round) -> Reply:
        if played.awaits_word:
            self._print(self._say("all_letters_found"))
            return played.guess(self._ask("ask_word"))
        typed = self._ask("ask_letter")
        if typed != "?":
            return played.guess_letter(typed)
        self._print(self._say("want_to_try"))
        return played.guess(self._ask("ask_word"))

    def _report(self, played: Round, reply: Reply) -> None:
        if reply not in ("right", "wrong"):
            self._print(self._say(reply))
            return
        settings, errors = played.game.settings, played.frame.errors
        if reply == "wrong" and self._has_gallows:
            self._print(*gallows(settings.stage(errors)), *([] if played.is_over else [""]))
        elif reply == "wrong":
            self._print(
                f"{self._say('wrong')}. {self._say('lives_left', n=settings.lives - errors)}."
            )
        if not played.is_over:
            letters = self._cased((" " if settings.digraphs else "").join(played.right_letters))
            self._print(self._say("right_letters", letters=letters))
            self._show_dashes(played)

    def _show_dashes(self, played: Round) -> None:
        if not played.blind:
            self._print(" ".join(self._cased(text) or self._hidden for text in played.frame.shown))

    def _cased(self, text: str) -> str:
        return "".join(letter.text for letter in self._spelling.singles(text))

    def _ask(self, key: str, *, unseen: bool = False) -> str:
        if output_fault():
            raise QuitError
        prompt = f" {self._say(key)}"
        at_a_terminal = sys.stdin.isatty()
        try:
            typed = (getpass.getpass if unseen and at_a_terminal else input)(prompt).strip()
        except EOFError:
            print()
            raise QuitError from None
        if not at_a_terminal:  # nothing has echoed the answer, or ended the line
            print("" if unseen else typed)
        if typed.upper() == "QQ":
            raise QuitError
        return typed

    def _print(self, *lines: str) -> None:
        for line in lines:
            print(f" {line}".rstrip())
