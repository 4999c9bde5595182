"""A round in a Tk window, showing the same frames that a build makes."""

import tkinter as tk
from functools import partial
from tkinter import simpledialog, ttk

from gallery.draw.board import board_for
from gallery.draw.frames import frame_size
from gallery.draw.look import Look
from gallery.draw.theme import Theme
from gallery.export.raster.png import frame_png
from gallery.language.text import is_letter
from gallery.locales import game_name, labels
from gallery.play.round import Reply, Round, closing_lines
from gallery.problems import PROGRAM, BadValueError, failure
from gallery.rules.game import answer_frame, parse_word
from gallery.rules.keyboard import keyboard_for
from gallery.settings import Settings

_KEYS_PER_ROW = 13
_WIDEST, _PADDING = 900, 16
_SHARE_OF_SCREEN = 0.5
_SIGNAL_CHECK_MS = 200


class Window:
    def __init__(self, settings: Settings, look: Look) -> None:
        try:
            self.root = tk.Tk()
        except tk.TclError:
            raise failure("no-display", PROGRAM) from None
        self._look, locale, theme = look, look.locale, look.theme
        self._say = labels(locale, "play")
        self.root.withdraw()
        self.root.title(game_name(locale, gallows=settings.has_gallows))
        self.root.configure(background=theme.card, padx=_PADDING, pady=_PADDING)
        self.root.resizable(False, False)
        self.root.protocol("WM_DELETE_WINDOW", self.root.quit)
        self.keys: dict[str, ttk.Button] = {}
        _style(self.root, theme)

    def welcome(self) -> None:
        """The title bar says it all."""

    def ask_secret(self) -> str | None:
        prompt = self._say("ask_secret")
        while True:
            typed = simpledialog.askstring(self.root.title(), prompt, show="•", parent=self.root)
            if typed is None or typed.strip().upper() == "QQ":
                return None
            try:
                return parse_word(typed)
            except BadValueError:
                prompt = self._say("bad_secret")

    def play(self, played: Round) -> None:
        self._round = played
        self._lay_out()
        self._show(played.game.hint or self._say("pick_a_letter"))
        self.root.deiconify()
        self.root.focus_force()
        self._let_signals_through()
        try:
            self.root.mainloop()
        finally:
            self.root.destroy()

    def _let_signals_through(self) -> None:
        """Python notices Ctrl-C only when Tk hands it control."""
        self.root.after(_SIGNAL_CHECK_MS, self._let_signals_through)

    def _lay_out(self) -> None:
        game = self._round.game
        self.picture = ttk.Label(self.root)
        self.message = ttk.Label(self.root, justify="center", wraplength=_WIDEST)
        keyboard, word_row = ttk.Frame(self.root), ttk.Frame(self.root)
        for widget in (self.picture, self.message, keyboard, word_row):
            widget.pack(pady=6)
        for number, key in enumerate(keyboard_for(game).main):
            text = game.settings.spelling.display(key)
            self.keys[text] = ttk.Button(keyboard, text=text, width=3, takefocus=False)
            self.keys[text].configure(command=partial(self._guess_letter, key))
            row, column = divmod(number, _KEYS_PER_ROW)
            self.keys[text].grid(row=row, column=column, padx=2, pady=2)
        ttk.Label(word_row, text=self._say("letter_or_word")).pack(side="left")
        self.entry = ttk.Entry(word_row, width=22, font=("TkDefaultFont", 14))
        self.entry.pack(side="left", padx=8)
        self.entry.bind("<Return>", lambda _: self._submit())
        ttk.Button(word_row, text=self._say("guess"), command=self._submit).pack(side="left")
        self.root.bind("<Key>", self._on_key)
        self.root.bind("<Escape>", lambda _: self.root.quit())

    def _on_key(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self.entry or not event.char:
            return
        if event.char == "?":
            self.entry.focus_set()
        elif is_letter(event.char):
            self._guess_letter(event.char)

    def _guess_letter(self, text: str) -> None:
        if not self._round.is_over:
            self._answer(self._round.guess_letter(text))

    def _submit(self) -> None:
        typed = self.entry.get().strip()
        self.entry.delete(0, "end")
        self.root.focus_set()
        if typed.upper() == "QQ":
            self.root.quit()
        elif not self._round.is_over:
            self._answer(self._round.guess(typed))

    def _answer(self, reply: Reply) -> None:
        played = self._round
        if played.is_over:
            self._show("   ·   ".join(closing_lines(played, played.game.answer, self._say)))
        elif played.awaits_word:
            self.entry.focus_set()
            self._show(self._say("not_yet" if reply == "not_yet" else "all_letters_found"))
        else:
            self._show(self._say(reply))

    def _show(self, message: str) -> None:
        played = self._round
        game, frame = played.game, played.frame
        if played.blind and not played.is_over:
            game = game._replace(settings=game.settings._replace(parts="drawing"))
            frame = frame._replace(outcome="unfinished")
            message += "\n" + self._say("right_letters", letters=" ".join(played.right_letters))
        elif played.is_over:
            frame = answer_frame(game, frame) or frame
        # As high as the full frame would be, so that the window keeps its height.
        full_width, height = frame_size(played.game.settings)
        scale = min(
            _WIDEST / full_width, self.root.winfo_screenheight() * _SHARE_OF_SCREEN / height
        )
        board = board_for(game, self._look)
        pixels = frame_png(board, frame, round(frame_size(game.settings)[0] * scale))
        self.image = tk.PhotoImage(master=self.root, data=pixels)
        self.picture.configure(image=self.image)
        self.message.configure(text=message)
        for text, button in self.keys.items():
            if text in played.right_letters or text in frame.wrong:
                button.configure(style=f"{'Wrong' if text in frame.wrong else 'Right'}.TButton")
                button.state(["disabled"])


def _style(root: tk.Tk, theme: Theme) -> None:
    style = ttk.Style(root)
    style.theme_use("clam")  # the one theme whose buttons take a colour on every system
    font = ("TkDefaultFont", 14, "bold")
    style.configure(".", background=theme.card, foreground=theme.ink, font=font[:2])
    style.configure("TButton", background=theme.accent, foreground=theme.card, font=font)
    style.configure("TButton", padding=(6, 8), relief="flat")
    style.map("TButton", background=[("active", theme.ink)])
    for name, fill, ink, look in (
        ("Right.TButton", theme.highlight, theme.ink, font),
        ("Wrong.TButton", theme.danger_paper, theme.bad, (*font, "overstrike")),
    ):
        style.configure(name, font=look)
        style.map(name, background=[("disabled", fill)], foreground=[("disabled", ink)])
