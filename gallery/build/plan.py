"""Which files a build consists of. Their paths are decided here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any
from urllib.parse import quote

from gallery.build.bases import Bases, basis_of_clue, basis_of_deck
from gallery.build.inputs import Inputs
from gallery.build.names import INDEX, Names, slug
from gallery.build.options import Options
from gallery.build.paths import collection_paths, subfolders
from gallery.build.stages import STAGE_SETTINGS, stage_frames, stage_settings
from gallery.build.titles import CollectionTitles
from gallery.draw.board import Board
from gallery.draw.frames import frame_board, frame_svg
from gallery.draw.qr import LONGEST_LINK
from gallery.draw.storyboard import Storyboard
from gallery.draw.text.installed import look_for
from gallery.export.deck import MOST_SLIDES, Deck, Section, split
from gallery.export.formats import Format
from gallery.locales import labels
from gallery.photo import OwnPicture
from gallery.problems import PROGRAM
from gallery.read.collections import Collection
from gallery.rules.game import Frame, Game, answer_frame, replay
from gallery.site import pages
from gallery.site.data import gallery_json, home_search_script, search_script
from gallery.site.entries import (
    PRACTICE,
    STATUSES,
    CollectionEntry,
    Download,
    FrameFiles,
    GameEntry,
    Site,
    Stages,
)
from gallery.site.game_page import game_page
from gallery.site.lesson import lesson_page
from gallery.site.live import kit_script
from gallery.site.palette import theme_css
from gallery.site.practice import practice_page
from gallery.site.practice.scorm import scorm_package
from gallery.site.render import asset, asset_names
from gallery.sync.output import NO_BASIS, Basis, Output, Recipe

HOME = "index.html"
MAKER = "maker/index.html"  # `make maker` puts it there
_ASSETS = "assets"


class Plan:
    """A page comes after the images and downloads that it offers, in case the build stops."""

    def __init__(
        self,
        inputs: Inputs,
        options: Options,
        *,
        versions: Callable[..., str] = lambda *libraries: "",
        has_maker: bool = False,
        practice_link: str = "",
    ) -> None:
        """`versions` is for telling whether a file on disk is current. `has_maker` links to it.

        With a `practice_link`, QR codes lead there and not to the site.
        """
        self._practice_link = practice_link
        self._options, self._look = options, inputs.look
        self._say = labels(options.locale, "site")
        self._recipes = {
            kind: Recipe(kind.make, kind.cost, f"{kind.function} {versions(*kind.libraries)}")
            for kind in options.formats
        }
        self._cheap = cache(partial(Recipe, versions=versions()))
        self.outputs: list[Output] = []
        self.notes: list[str] = []

        collections = inputs.collections
        suffixes = [kind.suffix for kind, _ in self._formats("frame")]
        self._site = Site(
            inputs.titles.site,
            inputs.look,
            HOME,
            _ASSETS,
            ["svg", *suffixes],
            MAKER if has_maker else "",
            options.practice,
        )
        self._bases = Bases(self._site)
        for name in asset_names():
            self._add(f"{_ASSETS}/{name}", self._cheap(asset), name)
        self._add(f"{_ASSETS}/theme.css", self._cheap(theme_css), inputs.look.theme)
        if logo := inputs.look.logo:
            self._add(self._site.logo, self._cheap(bytes), logo.plain.data)
        stages = self._stages(collections[0])
        paths = collection_paths(collections, folders=options.folders)
        taken = subfolders(paths)
        entries = [
            self._collection(one, titles, path, Names(taken.get(path, ())))
            for one, titles, path in zip(collections, inputs.titles.collections, paths, strict=True)
        ]
        self.self_contained = [path for one in entries for path in (one.lesson, one.practice)]
        self.game_folders = {
            one.folder: {game.page.split("/")[-2] for game in one.games} for one in entries
        }
        basis = self._bases.of_site(stages)
        self._add(INDEX, self._cheap(gallery_json), self._site, entries, basis=basis)
        self._add(self._site.search, self._cheap(home_search_script), entries, basis=basis)
        self._add(HOME, self._cheap(pages.home_page), self._site, entries, stages, basis=basis)

    def _add(self, path: str, recipe: Recipe, *arguments: object, basis: Basis = NO_BASIS) -> str:
        self.outputs.append(Output(path, recipe, arguments, basis))
        return path

    @contextmanager
    def _set_aside(self) -> Iterator[list[Output]]:
        """What is added within it goes into a list of its own."""
        planned, self.outputs = self.outputs, []
        yield self.outputs
        self.outputs = planned

    def _formats(self, scope: str) -> list[tuple[Format, Recipe]]:
        return [(kind, recipe) for kind, recipe in self._recipes.items() if kind.scope == scope]

    def _frame(
        self, folder: str, name: str, board: Board, frame: Frame, basis: Basis = NO_BASIS
    ) -> FrameFiles:
        files = FrameFiles(frame, f"{folder}/{name}.svg")
        self._add(files.svg, self._cheap(frame_svg), board, frame, basis=basis)
        for kind, recipe in self._formats("frame"):
            path = f"{folder}/{kind.file_name.format(name=name)}"
            self._add(path, recipe, board, frame, self._options.width, basis=basis.bulk_only)
        return files

    def _stages(self, first: Collection) -> Stages:
        chosen: dict[str, Any] = {}
        for name in STAGE_SETTINGS:
            # A table has no settings for the file, but its rows may all agree.
            values = {getattr(game.settings, name) for game in first.games}
            agreed = {name: values.pop()} if len(values) == 1 else {}
            given = {**self._options.defaults, **agreed, **first.chosen, **self._options.settings}
            chosen |= {name: given[name]} if name in given else {}
        if isinstance(own := chosen.get("picture"), OwnPicture):
            chosen["picture"] = own.among(game.settings.picture for game in first.games) or own
        settings = stage_settings(chosen)
        board, frames = stage_frames(settings, self._look)
        files = [self._frame("stages", f"{one.errors:02}", board, one) for one in frames]
        story = Storyboard.of_stages(board, frames, self._options.locale)
        return Stages(files, settings, list(self._sequences("stages", story)))

    def _sequences(self, folder: str, story: Storyboard) -> Iterator[Download]:
        story = story.shaped(per_row=self._options.per_row, captions=self._options.captions)
        for kind, recipe in self._formats("sequence"):
            width = [self._options.width] if kind.suffix == "png" else []
            path = self._add(f"{folder}/{kind.file_name}", recipe, story, *width)
            yield Download(f"{self._say(kind.label)} ({kind.suffix.upper()})", path)

    def _collection(
        self, collection: Collection, titles: CollectionTitles, folder: str, names: Names
    ) -> CollectionEntry:
        games, files_by_game = [], []
        for number, game in enumerate(collection.games, 1):
            with self._set_aside() as files:
                own_folder = f"{folder}/{names.claim(_game_name(game, number))}"
                games.append(self._game(game, titles.games[game.title], number, own_folder))
            files_by_game.append(files)
        more = range(2, pages.page_count(len(games)) + 1)
        page_paths = [f"{folder}/index.html", *(f"{folder}/page-{n}.html" for n in more)]
        link = self._link_to(f"{folder}/{PRACTICE}")
        with self._set_aside() as decks:
            downloads = list(self._decks(folder, titles.heading, games, link))
        scorm = Download(self._say("scorm"), f"{folder}/{folder.rpartition('/')[2]}-scorm.zip")
        downloads += [scorm] if self._options.scorm else []
        statuses = sorted({game.status for game in games}, key=STATUSES.index)
        entry = CollectionEntry(
            titles.file_name,
            folder,
            titles.heading,
            titles.full,
            titles.group,
            games,
            page_paths,
            downloads,
            statuses,
            link,
        )
        whole = self._bases.of_collection(entry)
        small = whole._replace(bulk=0)  # for what holds no more than one game's images

        def add(path: str, make: Callable[..., bytes | str], basis: Basis, *index: int) -> None:
            self._add(path, self._cheap(make), self._site, entry, *index, basis=basis)

        add(entry.kit, kit_script, small)
        # The largest files come first, before others have left their traces in memory.
        add(entry.lesson, lesson_page, whole)
        add(entry.practice, practice_page, whole)
        if self._options.scorm:
            add(scorm.path, scorm_package, whole)
        self.outputs += decks
        # Each page right after its frames, so that it is made while workers draw the next ones.
        for index, files in enumerate(files_by_game):
            self.outputs += files
            add(games[index].page, game_page, small, index)
        add(entry.search, search_script, small)
        for index, path in enumerate(page_paths):
            add(path, pages.collection_page, small, index)
        return entry

    def _link_to(self, path: str) -> str:
        """Empty where it is not known, or too long to scan."""
        base = self._options.base_url
        link = self._practice_link or (base + quote(path) if base else "")
        if len(link) > LONGEST_LINK:
            self.notes.append(f"{path} gets no QR code, because its address is too long to scan.")
        return link if len(link) <= LONGEST_LINK else ""

    def _game(self, game: Game, title: str, number: int, folder: str) -> GameEntry:
        """With spoilers, its heading may show the word. Its slides have the blanked `title`."""
        untitled = self._say("puzzle_number", n=number)
        heading = (game.title or game.answer) if game.spoilers else (title or untitled)
        # Without its place, so that a new line higher up in the file redoes nothing.
        game = game._replace(title=title, place=PROGRAM)
        board, frames = frame_board(game, self._look), replay(game)
        page = f"{folder}/index.html"
        basis = self._bases.of_game(page, game, board)
        files = [self._frame(folder, f"{n:02}", board, one, basis) for n, one in enumerate(frames)]
        revealed = answer_frame(game, frames[-1])
        answer = self._frame(folder, "answer", board, revealed, basis) if revealed else None
        downloads = [
            Download(
                self._say(kind.label),
                self._add(f"{folder}/{kind.file_name}", recipe, board, frames),
            )
            for kind, recipe in self._formats("game")
        ]
        if self._formats("sequence"):
            story = Storyboard.of_game(board, frames, self._options.locale)
            downloads += self._sequences(folder, story)
        entry = GameEntry(game, board, heading, page, files, answer, downloads)
        if photo := game.photo:
            self._add(entry.clue, self._cheap(bytes), photo.data, basis=basis_of_clue(photo))
        return entry

    def _decks(
        self, folder: str, title: str, games: list[GameEntry], link: str
    ) -> Iterator[Download]:
        if not self._formats("collection"):
            return
        name = folder.rpartition("/")[2]
        sections = tuple(Section(one.heading, one.game) for one in games)
        lettered = [*(one.game for one in games), games[0].game._replace(title=title)]
        look = look_for(lettered, self._look)
        whole = Deck(title, sections, look, self._options.paper, self._options.exercise, link)
        basis_of = cache(basis_of_deck)  # most formats get the same deck
        for kind, recipe in self._formats("collection"):
            slides = [
                len(one.all_frames) if kind.slides_per_game is None else kind.slides_per_game
                for one in games
            ]
            decks = split(whole, slides)
            sized = recipe._replace(cost=kind.cost * max(sum(slides), len(games)) / len(decks))
            for number, deck in enumerate(decks, 1):
                file_name = kind.file_name.format(name=name if number == 1 else f"{name}-{number}")
                part = f" {number}/{len(decks)}" if len(decks) > 1 else ""
                path = self._add(f"{folder}/{file_name}", sized, deck, basis=basis_of(deck))
                yield Download(self._say(kind.label) + part, path)
            if len(decks) > 1:
                self.notes.append(
                    f"{folder}/{kind.file_name.format(name=name)} is split into {len(decks)} decks "
                    f"of at most {MOST_SLIDES} slides, so that each opens quickly."
                )


def _game_name(game: Game, number: int) -> str:
    sources = (game.id, game.title, game.word) if game.spoilers else (game.id,)
    return next(filter(None, (slug(one) for one in sources if one)), f"{number:03}")
