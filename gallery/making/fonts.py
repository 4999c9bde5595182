"""Which characters need a font that the maker has yet to fetch."""

from collections.abc import Iterable

from gallery.draw.look import FontFile, InstalledFont, Look
from gallery.draw.text.fonts import font_file, typeface
from gallery.draw.text.installed import best_first, characters_of, region_of, texts_of
from gallery.rules.game import Game

__all__ = ["FontFile", "InstalledFont", "Look", "best_first", "font_file", "lacking_a_font"]


def lacking_a_font(look: Look, games: Iterable[Game]) -> set[tuple[str, str]]:
    """Each character without a font, and the region whose form it takes."""
    given = tuple(font for font in look.fonts if isinstance(font, FontFile))
    face = typeface(look._replace(fonts=given))
    # Splitting into characters is slow, so first see which games have any sign without a font.
    texts = [(game, "".join(texts_of(game))) for game in games]
    signs = set("".join(text for _, text in texts))
    unknown = {sign for sign in signs if not sign.isascii() and not face.font_for(sign)}
    lacking: set[tuple[str, str]] = set()
    for game in (game for game, text in texts if unknown and not unknown.isdisjoint(text)):
        region = region_of(game)
        lacking.update((one, region) for one in characters_of(game) if not face.font_for(one))
    return lacking
