"""Following a proposal, and keeping an account of it. The notes and `--explain` both show that."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from gallery.problems import Phrase, Place, Problem, Report, failure, phrase
from gallery.read.apply import Aside, apply, body
from gallery.read.drafts import Draft
from gallery.read.fields import plain_name
from gallery.read.guess_rows import join_rows
from gallery.read.reading import Proposal, Reading
from gallery.read.sheets.row import Row
from gallery.read.sheets.sheet import Sheet
from gallery.rules.game import LONGEST_WORD

MOST_GAMES = 100_000
GAMES_SHOWN = 3
MOST_ASIDES = 200_000


class Option(NamedTuple):
    reading: Reading
    first_game: Draft | None

    def start(self, beside: Reading | None = None) -> Phrase:
        """How the list begins if it is read in this way. Beside another, it repeats no header."""
        values = self.first_game.values if self.first_game else {}
        texts = {name: value.text for name, value in values.items()}
        if "word" not in texts:
            return phrase("no-game")
        if "guesses" in texts:
            game = phrase("word-with-guesses", word=texts["word"], guesses=texts["guesses"])
        elif "hint" in texts:
            game = phrase("word-with-hint", word=texts["word"], hint=texts["hint"])
        else:
            game = phrase("word-alone", word=texts["word"])
        if self.reading.is_side_by_side:
            return phrase("in-side-by-side", game=game, count=len(self.reading.lists))
        header = self.reading.header
        is_news = not beside or beside.is_side_by_side or beside.header != header
        return phrase("below-header", game=game, header=header.text) if header and is_news else game


@dataclass
class Account:
    place: Place
    proposal: Proposal | None = None  # None for our own YAML, which leaves nothing to infer
    options: list[Option] = field(default_factory=list)  # its readings, the likeliest first
    names: set[str] = field(default_factory=set)  # of the headers and keys that were met
    columns: list[str] = field(default_factory=list)  # each one's header, or its first cell
    first_games: list[Draft] = field(default_factory=list)
    asides: list[Aside] = field(default_factory=list)
    left_out: Problem | None = None  # why it was not read at all
    games: int = 0
    pairs: int = 0  # typed lines that were split into word and hint

    def count(self, draft: Draft) -> Draft:
        self.games += 1
        if self.games <= GAMES_SHOWN:
            self.first_games.append(draft)
        return draft


class Ledger:
    """The accounts of one run, and its report."""

    def __init__(self, report: Report, most_games: int = MOST_GAMES) -> None:
        self.report, self.most_games = report, most_games
        self.accounts: list[Account] = []
        self._noted: set[tuple[Place, str]] = set()

    def open(self, sheet: Sheet, proposal: Proposal) -> Account:
        readings = (proposal.reading, *proposal.others)
        first, *others = (Option(one, _first_game(sheet, one)) for one in readings)
        others.sort(key=lambda option: not option.first_game)  # then it is no help
        account = Account(sheet.place, proposal, [first, *others])
        account.columns = _column_names(sheet, proposal.reading)
        if header := proposal.reading.header:
            account.names.update(map(plain_name, header.cells))
        self.accounts.append(account)
        return account

    def leave_out(self, sheet: Sheet, proposal: Proposal, reason: Problem) -> None:
        self.open(sheet, proposal).left_out = reason
        self.report.add(reason)

    def refuse(self, sheet: Sheet, proposal: Proposal, *, is_alone: bool) -> None:
        """Beside a sheet that can be read, an unclear one is left out with a warning."""
        first, *others = self.open(sheet, proposal).options
        place = first.first_game.place if first.first_game else sheet.place
        if not is_alone:
            self.report.warn("sheet-left-out", place, game=first.start(), flags=first.reading.flags)
        elif others:
            other = others[0]
            self.report.error(
                "reading-unclear",
                place,
                game=first.start(),
                flags=first.reading.flags,
                other_game=other.start(first.reading),
                other_flags=other.reading.flags,
            )
        else:
            self.report.problems += proposal.problems

    def drafts(self, sheet: Sheet, proposal: Proposal) -> Iterator[Draft]:
        account, reading = self.open(sheet, proposal), proposal.reading
        for problem in proposal.problems:
            self.report.add(problem)
        if proposal.certainty == "likely":
            self._note_reading(account.options)
        drafts = self._sorted_out(apply(sheet, reading), account)
        if "guess" in reading.columns:
            drafts = iter(join_rows(drafts, self.most_games, self.report))
        elif reading.is_side_by_side:
            drafts = iter(
                sorted(islice(drafts, self.most_games + 1), key=lambda one: one.list_number)
            )
        return map(account.count, drafts)

    def _note_reading(self, options: Sequence[Option]) -> None:
        """Once for a sheet, and once for all the like lists of a document."""
        first, other = options[:2]
        place = first.first_game.place if first.first_game else None
        if place and (key := (place.at(0), first.reading.flags)) not in self._noted:
            self._noted.add(key)
            self.report.note(
                "reading-assumed",
                place,
                game=first.start(),
                other_game=other.start(first.reading),
                other_flags=other.reading.flags,
            )

    def _sorted_out(
        self, read: Iterator[Draft | Aside | Problem], account: Account
    ) -> Iterator[Draft]:
        unused = None  # a heading is one only once a game stands below it
        for one in read:
            if isinstance(one, Draft):
                if unused:
                    self._set_aside(unused, account)
                    unused = None
                account.pairs += one.is_typed_pair
                yield one
            elif isinstance(one, Problem):
                self.report.add(one)
            else:
                if unused and one.role in ("section", "heading", "bare heading"):
                    self._set_aside(unused._replace(role="title"), account)
                    unused = None
                if one.role in ("heading", "bare heading"):
                    unused = one
                else:
                    self._set_aside(one, account)
        if unused:
            self._set_aside(unused._replace(role="title"), account)

    def _set_aside(self, aside: Aside, account: Account) -> None:
        place = account.place.at(aside.line)
        account.asides.append(aside)
        if len(account.asides) > MOST_ASIDES:
            raise failure("too-many-other-lines", place, limit=MOST_ASIDES)
        match aside.role:
            case "no word":
                self.report.warn("row-without-word", place, text=aside.text)
            case "too long":
                self.report.warn("row-too-long", place, text=aside.text, limit=LONGEST_WORD)
            case "title":
                self.report.note("title-left-out", place, text=aside.text)
            case "remark":
                self.report.note("remark-left-out", place, text=aside.text)
            case "people" if aside.text:
                self.report.warn("rows-of-people", place, header=aside.text)
            case "bare heading":
                self.report.note("read-as-heading", place, text=aside.text)


def _first_game(sheet: Sheet, reading: Reading) -> Draft | None:
    """Where only some have a hint, the first of those shows more."""
    drafts = (one for one in islice(apply(sheet, reading), 60) if isinstance(one, Draft))
    first = None
    for draft in (one for one in drafts if "word" in one.values):
        if "hint" in draft.values or "hint" not in reading.columns or reading.header:
            return draft
        first = first or draft
    return first


def _column_names(sheet: Sheet, reading: Reading) -> list[str]:
    rows = [row for row in islice(body(sheet, reading, Counter()), 60) if isinstance(row, Row)]
    rows = [reading.header, *rows] if reading.header else rows
    width = max((len(row.cells) for row in rows), default=0)
    return [next(filter(None, (row.cell(at) for row in rows)), "") for at in range(width)]
