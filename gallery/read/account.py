"""Following a reading, and keeping an account of it for the notes, `--explain` and the maker."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from gallery.problems import GalleryError, Phrase, Place, Problem, Report, failure, phrase
from gallery.read.apply import ReadLine, apply
from gallery.read.drafts import Draft
from gallery.read.fields import plain_name
from gallery.read.guess_rows import join_rows
from gallery.read.infer import Inferred, infer
from gallery.read.infer.advice import advice_on
from gallery.read.infer.doubt import Doubt, doubt_about
from gallery.read.infer.sample import Sample
from gallery.read.reading import Form, Reading

MOST_GAMES = 100_000
GAMES_SHOWN, _LINES_SEARCHED = 3, 100
MOST_ASIDES = 200_000


class Option(NamedTuple):
    """A reading that is offered."""

    told: Reading  # what has to be told to get it, beside what already was
    form: Form
    first_games: list[Draft]

    def start(self, count: int = 1, beside: Form | None = None) -> Phrase:
        """How the list begins if it is read in this way. Beside another, it repeats no header."""
        if not self.first_games:
            return phrase("no-game")
        games = phrase("games", games=list(map(_worded, self.first_games[:count])))
        if self.form.names:
            return phrase("in-side-by-side", game=games, count=len(self.form.lists))
        header = self.form.header
        is_news = not beside or beside.names or beside.header != header
        return (
            phrase("below-header", game=games, header=header.text) if header and is_news else games
        )


def _worded(draft: Draft) -> Phrase:
    texts = {name: value.text for name, value in draft.values.items()}
    if "guesses" in texts:
        return phrase("word-with-guesses", word=texts["word"], guesses=texts["guesses"])
    if "hint" in texts:
        return phrase("word-with-hint", word=texts["word"], hint=texts["hint"])
    return phrase("word-alone", word=texts["word"])


@dataclass
class Table:
    """A sheet, or one table of a document, with its reading."""

    sample: Sample
    told: Reading
    inferred: Inferred

    @classmethod
    def of(cls, sample: Sample, told: Reading) -> "Table":
        """Raises `GalleryError`."""
        sample.sheet.is_html |= told.html
        return cls(sample, told, infer(sample, told))

    @property
    def form(self) -> Form:
        return self.inferred.form

    @cached_property
    def doubt(self) -> Doubt:
        return doubt_about(self.inferred, self.told, self.sample.sheet)

    def options(self) -> Iterator[Option]:
        """Its own reading, and then the others that give games, the likeliest first."""
        yield Option(self.doubt.own, self.form, self._first_games(self.form))
        seen = [self.form.reading]
        for other in self.doubt.others:
            with suppress(GalleryError):
                form = infer(self.sample, self.told.with_said(other)).form
                if form.reading not in seen and (games := self._first_games(form)):
                    seen.append(form.reading)
                    yield Option(other, form, games)

    def _first_games(self, form: Form) -> list[Draft]:
        """Where only some have a hint, those show more."""
        lines = islice(apply(self.sample.sheet, form), _LINES_SEARCHED)
        games = [draft for line in lines for draft in line.drafts if "word" in draft.values]
        games.sort(key=lambda one: (one.list_number, "hint" not in one.values and not form.header))
        return games[:GAMES_SHOWN]


@dataclass
class Account:
    place: Place
    table: Table | None = None  # None for our own YAML, which leaves nothing to infer
    names: set[str] = field(default_factory=set)  # of the headers and keys that were met
    first_games: list[Draft] = field(default_factory=list)
    lines: list[ReadLine] = field(default_factory=list)  # those that gave no game
    left_out: Problem | None = None  # why it was not read at all
    games: int = 0
    pairs: int = 0  # typed lines that were split into word and hint

    def count(self, draft: Draft) -> Draft:
        self.games += 1
        self.pairs += draft.is_typed_pair
        if self.games <= GAMES_SHOWN:
            self.first_games.append(draft)
        return draft


class Ledger:
    """The accounts of one run, and its report."""

    def __init__(self, report: Report, most_games: int = MOST_GAMES) -> None:
        self.report, self.most_games = report, most_games
        self.accounts: list[Account] = []
        self._noted: set[tuple[Place, str]] = set()

    def open(self, table: Table) -> Account:
        account = Account(table.sample.sheet.place, table)
        if header := table.form.header:
            account.names.update(map(plain_name, header.cells))
        self.accounts.append(account)
        return account

    def leave_out(self, table: Table, reason: Problem) -> None:
        self.open(table).left_out = reason
        self.report.add(reason)

    def ask(self, table: Table, *, is_alone: bool) -> None:
        """Beside a sheet that can be read, one in doubt is left out with a warning."""
        first, *others = islice(table.options(), 2)
        sheet, flags = self.open(table).place, first.told.flags
        place, games = (
            first.first_games[0].place if first.first_games else sheet,
            first.start(GAMES_SHOWN),
        )
        if not is_alone:
            self.report.warn("sheet-left-out", place, game=first.start(), flags=flags)
        elif table.doubt.question == "two readings" and others:
            other_games, other_flags = (
                others[0].start(GAMES_SHOWN, first.form),
                others[0].told.flags,
            )
            self.report.error(
                "reading-unclear",
                place,
                game=games,
                flags=flags,
                other_game=other_games,
                other_flags=other_flags,
            )
        else:
            self.report.error("not-a-list", place, game=games, flags=flags)

    def drafts(self, table: Table) -> Iterator[Draft]:
        account, form = self.open(table), table.form
        lines = table.sample.records(form.reading)
        advice = advice_on(table.inferred, table.told, lines, account.place)
        for one in advice:
            self.report.add(one)
        if any(one.severity == "error" for one in advice):
            return iter(())
        if not table.doubt.is_plain:
            self._note_reading(list(islice(table.options(), 2)))
        drafts = self._drafts_in(apply(table.sample.sheet, form), account)
        if "guess" in form.columns:
            drafts = iter(join_rows(drafts, self.most_games, self.report))
        elif form.names:
            drafts = iter(sorted(islice(drafts, self.most_games + 1), key=lambda d: d.list_number))
        return map(account.count, drafts)

    def _note_reading(self, options: Sequence[Option]) -> None:
        """Once for a sheet, and once for all the like lists of a document."""
        if len(options) < 2 or not options[0].first_games:
            return
        first, other = options
        place = first.first_games[0].place
        if (key := (place.at(0), first.form.reading.flags)) not in self._noted:
            self._noted.add(key)
            self.report.note(
                "reading-assumed",
                place,
                game=first.start(),
                other_game=other.start(1, first.form),
                other_flags=other.told.flags,
            )

    def _drafts_in(self, lines: Iterator[ReadLine], account: Account) -> Iterator[Draft]:
        spare_pictures = first_line = 0
        for line in lines:
            if not line.drafts:
                self._keep(line, account)
            for one in line.problems:
                self.report.add(one)
            if line.row.pictures and (
                spare := len(line.row.pictures) - sum(bool(one.pasted) for one in line.drafts)
            ):
                spare_pictures, first_line = spare_pictures + spare, first_line or line.row.line
            yield from line.drafts
        if spare_pictures:
            self.report.note("pictures-not-used", account.place.at(first_line), n=spare_pictures)

    def _keep(self, line: ReadLine, account: Account) -> None:
        place, text = account.place.at(line.row.line), line.row.text
        account.lines.append(line)
        if len(account.lines) > MOST_ASIDES:
            raise failure("too-many-other-lines", place, limit=MOST_ASIDES)
        match line.role:
            case "title":
                self.report.note("title-left-out", place, text=text)
            case "remark":
                self.report.note("remark-left-out", place, text=text)
            case "people's header":
                self.report.warn("rows-of-people", place, header=text)
            case "bare heading":
                self.report.note("read-as-heading", place, text=text)
