"""Writing scans: what each format can hold, and making one file of many instances."""

from .frames import blank_frame, frame_path
from .gathering import as_one_placed
from .writers import WRITERS, Writer, require_writer, writer_for
from .writing import commit, stage_placed, write_placed, write_splats

__all__ = [
    "WRITERS",
    "Writer",
    "as_one_placed",
    "blank_frame",
    "commit",
    "frame_path",
    "require_writer",
    "stage_placed",
    "write_placed",
    "write_splats",
    "writer_for",
]
