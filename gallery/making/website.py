"""The site that `gallery build` makes of some transcripts, read and planned by the same code."""

from collections.abc import Mapping

from gallery.build.inputs import read_inputs
from gallery.build.options import Options
from gallery.build.plan import Plan
from gallery.draw.look import Look
from gallery.photo import Photo
from gallery.problems import Report
from gallery.read.source import Source


def site_files(
    transcripts: Mapping[str, bytes], photos: Mapping[str, Photo], options: Options, look: Look
) -> dict[str, bytes]:
    """`photos` has the images that they name, by path and in order. Raises `GalleryError`."""

    def stages_named(name: str) -> tuple[Photo, ...]:
        return tuple(one for path, one in photos.items() if path.startswith(name))

    sources = (
        Source(path, data, photo_of=lambda name: photos[str(name)], stages_named=stages_named)
        for path, data in transcripts.items()
    )
    inputs = read_inputs(sources, options, report := Report(), look)
    report.stop_on_errors()
    return {output.path: output.make() for output in Plan(inputs, options).outputs}
