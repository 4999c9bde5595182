"""A sequence or a frame as a vector figure, of a size that suits a page or a slide."""

from collections.abc import Sequence

from gallery.draw.board import Board
from gallery.draw.elements import Text
from gallery.draw.frames import frame_scene, frame_texts
from gallery.draw.scene import Scene
from gallery.draw.sequence import sequence_scene, sequence_texts
from gallery.draw.storyboard import Storyboard
from gallery.draw.svg import scene_svg
from gallery.locales import labels
from gallery.rules.game import Frame

_WIDEST, _HIGHEST = 960, 540  # in pixels: ten inches wide, which any slide holds
_POINTS_PER_PIXEL = 0.75


def sequence_svg(story: Storyboard) -> bytes:
    scene = sequence_scene(story)
    scale = _scale(scene)
    return scene_svg(scene, (round(scene.width * scale), round(scene.height * scale))).encode()


def sequence_pdf(story: Storyboard) -> bytes:
    return _pdf(sequence_scene(story), list(sequence_texts(story)), story.board, story.locale)


def frame_pdf(board: Board, frame: Frame) -> bytes:
    return _pdf(frame_scene(board, frame), frame_texts(board, frame), board, board.locale)


def _scale(scene: Scene) -> float:
    return min(1, _WIDEST / scene.width, _HIGHEST / scene.height)


def _pdf(scene: Scene, texts: Sequence[Text], board: Board, locale: str) -> bytes:
    from gallery.export.pdf.document import PdfPage, document_pdf

    page = PdfPage(scene, texts, _scale(scene) * _POINTS_PER_PIXEL)
    title = board.title or labels(locale, "common")("guess_the_word")
    return document_pdf([page], title=title, look=board.look._replace(locale=locale))
