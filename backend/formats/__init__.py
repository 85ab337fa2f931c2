"""Reading scans and cameras, and encoding scans. Each format has a file of its own."""

from .catalogue import FORMATS, SUFFIXES
from .files import (
    distortion_note,
    link_splats,
    read_cameras,
    read_coarse_level,
    read_or_link,
    read_pieces,
    read_splats,
    reading_notes,
    scan_name,
    up_note,
)

__all__ = [
    "FORMATS",
    "SUFFIXES",
    "distortion_note",
    "link_splats",
    "read_cameras",
    "read_coarse_level",
    "read_or_link",
    "read_pieces",
    "read_splats",
    "reading_notes",
    "scan_name",
    "up_note",
]
