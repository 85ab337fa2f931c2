"""Reading and writing scans, and reading cameras. Each format has a file of its own."""

from .files import (
    link_splats,
    read_cameras,
    read_or_link,
    read_pieces,
    read_splats,
    reading_notes,
    scan_format,
    scan_name,
    write_splats,
    written_ending,
)

__all__ = [
    "link_splats",
    "read_cameras",
    "read_or_link",
    "read_pieces",
    "read_splats",
    "reading_notes",
    "scan_format",
    "scan_name",
    "write_splats",
    "written_ending",
]
