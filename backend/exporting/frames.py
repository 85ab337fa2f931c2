"""Write the frames of an animation as numbered files."""

import re
from pathlib import Path

import numpy as np

from ..model.splats import Splats
from .writers import Writer

# As Blender numbers the frames of a render.
_DIGITS = 4
_PLACEHOLDER = re.compile("#+")


def frame_path(path: Path, writer: Writer, frame: int) -> Path:
    """The number goes where the name has #, or else at its end. A format that fills a folder gets
    a numbered folder for each frame.
    """
    if writer.fills_a_folder:
        return path.parent / f"{frame:0{_DIGITS}}" / path.name
    stem, ending = path.name[: -len(writer.ending)], path.name[-len(writer.ending) :]
    if not _PLACEHOLDER.search(stem):
        stem += "_" + "#" * _DIGITS
    return path.with_name(
        _PLACEHOLDER.sub(lambda marks: f"{frame:0{len(marks[0])}}", stem) + ending
    )


def blank_frame() -> Splats:
    """One splat that nobody sees. Not every format can hold none, and a gap would be an error."""
    return Splats([(0, 0, 0)], [(1e-6, 1e-6, 1e-6)], [(1, 0, 0, 0)], [0], np.zeros((1, 1, 3)))
