"""Reading and writing scans, and reading cameras. Each format has a file of its own."""

from .catalogue import FORMATS, SUFFIXES, WRITERS, writer_for
from .files import (
    link_splats,
    read_cameras,
    read_or_link,
    read_pieces,
    read_splats,
    reading_notes,
    require_writer,
    scan_format,
    scan_name,
    write_splats,
)

__all__ = [
    "FORMATS",
    "SUFFIXES",
    "WRITERS",
    "link_splats",
    "read_cameras",
    "read_or_link",
    "read_pieces",
    "read_splats",
    "reading_notes",
    "require_writer",
    "scan_format",
    "scan_name",
    "write_splats",
    "writer_for",
]
