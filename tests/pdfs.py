import re
import subprocess

from pypdf import PdfReader

from tests.helpers import program


def poppler(tool, *arguments):
    return subprocess.check_output([program(tool, package="poppler-utils"), *map(str, arguments)])


def poppler_lines(path):
    """Each page's lines, without the marks that poppler puts around right-to-left text."""
    text = re.sub("[\u202a-\u202c]", "", poppler("pdftotext", "-enc", "UTF-8", path, "-").decode())
    return [list(filter(None, page.splitlines())) for page in text.split("\f")[:-1]]


def pypdf_lines(path):
    return [page.extract_text().splitlines() for page in PdfReader(path, strict=True).pages]


def word_boxes(path, *, page):
    """Each word with its left, top, right and bottom, in points."""
    xml = poppler("pdftotext", "-enc", "UTF-8", "-bbox", "-f", page, "-l", page, path, "-").decode()
    found = re.findall(r'xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.+?)</word>', xml)
    return {word: tuple(map(float, box)) for *box, word in found}


def pages_as_images(path, *, dpi):
    numbers = range(1, len(PdfReader(path).pages) + 1)
    return [poppler("pdftoppm", "-png", "-r", dpi, "-f", n, "-l", n, path) for n in numbers]
