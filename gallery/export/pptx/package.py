"""Slides packed into a PowerPoint file, with the same bytes on every run."""

import io
import posixpath
import zipfile
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from gallery.draw.layouts.slide import HEIGHT, WIDTH
from gallery.draw.logo import slide_logo
from gallery.draw.theme import Theme
from gallery.export.deck import Deck
from gallery.export.pptx.languages import fonts_for, tag_of
from gallery.export.pptx.shapes import EMU_PER_PIXEL, Written, master_image
from gallery.export.pptx.xml import macros
from gallery.photo import Photo

_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_OFFICE = "application/vnd.openxmlformats-officedocument"
_LONGEST_PROPERTY = 255
_COMPRESSION_LEVEL = 1
_TOO_SMALL_TO_PACK = 1000  # bytes; starting the compressor is then most of the work

_PRESENTATION = "ppt/presentation.xml"
_PROPERTIES = "docProps/core.xml"
_MASTER = "ppt/slideMasters/slideMaster1.xml"
_LAYOUT = "ppt/slideLayouts/slideLayout1.xml"
_NOTES_MASTER = "ppt/notesMasters/notesMaster1.xml"
_THEME, _NOTES_THEME = "ppt/theme/theme1.xml", "ppt/theme/theme2.xml"


class SlidePart(NamedTuple):
    shapes: Sequence[Written]  # from the bottom up
    notes: str = ""
    background: str = ""  # a colour of the theme, if it is not the master's
    timing: Markup = Markup()  # with it, a click beside its shapes does not leave the slide
    links: Sequence[int] = ()  # the slides that its shapes lead to


class _Link(NamedTuple):
    id: str
    kind: str
    path: str


def presentation(deck: Deck, pages: Iterable[SlidePart]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        package = _Package(archive)
        slides = [
            package.add_page(page, number, deck.locale) for number, page in enumerate(pages, 1)
        ]
        package.add_masters(deck)
        package.finish(deck, slides)
    return file.getvalue()


class _Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._xml = macros("parts.xml")
        self._types: dict[str, str] = {}

    def add_page(self, page: SlidePart, number: int, locale: str) -> _Link:
        own = _slide_link(number)
        links = [_Link("layout", "slideLayout", _LAYOUT), *map(_slide_link, page.links)]
        links += dict.fromkeys(self._add_photo(one.photo) for one in page.shapes if one.photo)
        if page.notes:
            path = f"ppt/notesSlides/notesSlide{number}.xml"
            notes = self._xml.notesSlide(page.notes.split("\n"), tag_of(locale))
            self._add(
                path, "notesSlide", notes, [_Link("master", "notesMaster", _NOTES_MASTER), own]
            )
            links.append(_Link("notes", "notesSlide", path))
        shapes = Markup("".join([shape.xml for shape in page.shapes]))
        self._add(own.path, "slide", self._xml.slide(shapes, page.background, page.timing), links)
        return own

    def add_masters(self, deck: Deck) -> None:
        xml, games = self._xml, [section.game for section in deck.sections]
        text = deck.title + "".join(game.word + game.title + game.hint for game in games)
        fonts = fonts_for(text, [game.settings.language for game in games], deck.look)
        for path in (_THEME, _NOTES_THEME):
            self._write(path, xml.theme(_colour_scheme(deck.look.theme), fonts))
            self._types[path] = f"{_OFFICE}.theme+xml"
        links = [_Link("layout", "slideLayout", _LAYOUT), _Link("theme", "theme", _THEME)]
        logo = slide_logo(deck.look)
        links += [self._add_photo(logo.photo)] if logo else []
        self._add(
            _MASTER, "slideMaster", xml.slideMaster(master_image(logo) if logo else ""), links
        )
        self._add(
            _LAYOUT, "slideLayout", xml.slideLayout(), [_Link("master", "slideMaster", _MASTER)]
        )
        self._add(
            _NOTES_MASTER, "notesMaster", xml.notesMaster(), [_Link("theme", "theme", _NOTES_THEME)]
        )

    def finish(self, deck: Deck, slides: list[_Link]) -> None:
        links = [
            _Link("master", "slideMaster", _MASTER),
            _Link("notesMaster", "notesMaster", _NOTES_MASTER),
            _Link("theme", "theme", _THEME),
        ]
        for kind in ("presProps", "viewProps", "tableStyles"):
            links.append(_Link(kind, kind, f"ppt/{kind}.xml"))
            self._add(links[-1].path, kind, getattr(self._xml, kind)())
        size = (WIDTH * EMU_PER_PIXEL, HEIGHT * EMU_PER_PIXEL)
        listing = self._xml.presentation(range(1, len(slides) + 1), *size)
        self._add(_PRESENTATION, "presentation.main", listing, links + slides)
        self._write(_PROPERTIES, self._xml.properties(deck.title[:_LONGEST_PROPERTY], deck.locale))
        self._types[_PROPERTIES] = "application/vnd.openxmlformats-package.core-properties+xml"
        deck_link = _Link("deck", "officeDocument", _PRESENTATION)
        self._relate("", [deck_link, _Link("about", "metadata/core-properties", _PROPERTIES)])
        self._write("[Content_Types].xml", self._xml.content_types(self._types))

    def _add_photo(self, photo: Photo) -> _Link:
        path = f"ppt/media/{photo.digest}.{'png' if photo.is_png else 'jpg'}"
        if path not in self._archive.NameToInfo:
            self._store(path, photo.data)
        return _Link(f"photo{photo.digest}", "image", path)

    def _add(self, path: str, kind: str, xml: str, links: Sequence[_Link] = ()) -> None:
        self._types[path] = f"{_OFFICE}.presentationml.{kind}+xml"
        self._write(path, xml)
        if links:
            self._relate(path, links)

    def _relate(self, path: str, links: Sequence[_Link]) -> None:
        folder, name = posixpath.split(path)
        relative = [_Link(id, kind, _seen_from(folder, target)) for id, kind, target in links]
        self._write(
            posixpath.join(folder, "_rels", f"{name}.rels"), self._xml.relationships(relative)
        )

    def _write(self, path: str, xml: str) -> None:
        self._store(path, _DECLARATION.encode() + xml.encode())

    def _store(self, path: str, data: bytes) -> None:
        entry = zipfile.ZipInfo(path)  # which has no time of its own
        entry.create_system = 0
        method = zipfile.ZIP_DEFLATED if len(data) > _TOO_SMALL_TO_PACK else zipfile.ZIP_STORED
        self._archive.writestr(entry, data, method, _COMPRESSION_LEVEL)


def _seen_from(folder: str, path: str) -> str:
    """Whatever has links, but for the package itself, is under ppt/ and links to within that."""
    return "../" * folder.count("/") + path.removeprefix("ppt/") if folder else path


def _slide_link(number: int) -> _Link:
    return _Link(f"slide{number}", "slide", f"ppt/slides/slide{number}.xml")


def _colour_scheme(theme: Theme) -> dict[str, str]:
    """In the order that the format prescribes, and to match `THEME_SLOTS`."""
    accents = [
        theme.accent,
        theme.highlight,
        theme.good,
        theme.bad,
        theme.danger_paper,
        theme.accent_ink,
    ]
    return {
        "dk1": theme.ink,
        "lt1": theme.card,
        "dk2": theme.muted,
        "lt2": theme.paper,
        **{f"accent{number}": colour for number, colour in enumerate(accents, 1)},
        "hlink": theme.accent_ink,
        "folHlink": theme.muted,
    }
