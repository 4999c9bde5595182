"""The colours of pages, as variables for the stylesheets to build on."""

from gallery.draw.colour import readable_on
from gallery.draw.theme import Theme, own_accent, theme_for

_LIGHT_PAGE = {
    "page": "#faf7f0",
    "card": "#ffffff",
    "well": "#efeadd",
    "line": "#ddd6c5",
    "good-tint": "#dcf3e3",
    "bad-tint": "#ffe3e0",
    "shadow": "0 1px 2px #1c254114, 0 6px 20px -8px #1c254129",
}
_DARK_PAGE = {
    "page": "#12172a",
    "card": "#1d243d",
    "well": "#0c101f",
    "line": "#343e60",
    "good-tint": "#16392a",
    "bad-tint": "#4a2029",
    "shadow": "0 0 0 1px #ffffff12",
}


def theme_css(theme: Theme) -> str:
    """Pages are dark where the theme is, or the viewer's device. On paper they are light."""
    accent = own_accent(theme)
    light, dark = (theme_for(accent, dark=is_dark) for is_dark in (False, True))
    # These stand on each other, so they are the same in the dark.
    fixed = {"gold": light.highlight, "on-gold": light.ink}
    fixed |= {"cover": accent, "band": light.accent, "on-band": light.on_accent} if accent else {}
    media = "screen" if theme.is_dark else "screen and (prefers-color-scheme: dark)"
    by_day = _variables(_page(light, _LIGHT_PAGE) | fixed)
    by_night = "  color-scheme: dark;\n" + _variables(_page(dark, _DARK_PAGE))
    return f":root {{\n{by_day}}}\n@media {media} {{ :root {{\n{by_night}}} }}\n"


def accent_colours(theme: Theme) -> list[str]:
    """`accent`, `accent-fill` and `on-accent`, by day and by night."""
    accent = own_accent(theme)
    pages = (
        _page(theme_for(accent, dark=one is _DARK_PAGE), one) for one in (_LIGHT_PAGE, _DARK_PAGE)
    )
    return [page[name] for page in pages for name in ("accent", "accent-fill", "on-accent")]


def _page(theme: Theme, grounds: dict[str, str]) -> dict[str, str]:
    papers = [grounds[name] for name in ("page", "card", "well")]
    return grounds | {
        "ink": theme.ink,
        "muted": theme.muted,
        "accent": readable_on(theme.accent, papers, lighter=theme.is_dark),
        "accent-fill": theme.accent,
        "on-accent": theme.on_accent,
        "good": readable_on(theme.good, [grounds["good-tint"]], lighter=theme.is_dark),
        "bad": readable_on(theme.bad, [grounds["bad-tint"]], lighter=theme.is_dark),
    }


def _variables(values: dict[str, str]) -> str:
    return "".join(f"  --{name}: {value};\n" for name, value in values.items())
