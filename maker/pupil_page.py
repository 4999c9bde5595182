"""The page that plays a pupils' link, with no Python."""

from pathlib import Path

from markupsafe import Markup

from gallery.draw.look import PLAIN_LOOK
from gallery.draw.theme import theme_for
from gallery.locales import LOCALES, labels
from gallery.settings import PICTURES
from gallery.site.entries import PRACTICE, Site
from gallery.site.palette import theme_css
from gallery.site.practice import page_with
from gallery.site.practice.pictures import supplied_svg
from maker.bridge.pupil_link import LARGEST_UNPACKED, LONGEST_FRAGMENT
from maker.supplies import fetch_fflate


def pupil_files(cache: Path) -> dict[str, bytes]:
    data = {
        "labels": {locale: labels(locale, "practice").texts for locale in LOCALES},
        "pictures": PICTURES,
        "longestFragment": LONGEST_FRAGMENT,
        "largestUnpacked": LARGEST_UNPACKED,
        "darkStyle": theme_css(theme_for(None, dark=True)),
    }
    # Safari before 16.4 cannot inflate by itself.
    scripts = (fetch_fflate(cache) / "index.js", Path(__file__).with_name("pupil.js"))
    script = Markup(";\n".join(path.read_text("utf-8") for path in scripts))
    pictures = {f"practice/{name}.svg": supplied_svg(name).encode() for name in PICTURES}
    page = page_with(Site("", PLAIN_LOOK, "", "", [], ""), data, script)
    return {PRACTICE: b"".join(page), **pictures}
