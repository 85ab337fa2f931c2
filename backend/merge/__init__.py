"""Splats into a rendered picture of meshes: edges, see-through surfaces and colour."""

from .colour import ViewTransform
from .edges import Mist, Plate, Split, find_edges
from .merging import Merged, merge
from .sheets import Sheets, opened_by_alpha, split_at_sheets

__all__ = [
    "Merged",
    "Mist",
    "Plate",
    "Sheets",
    "Split",
    "ViewTransform",
    "find_edges",
    "merge",
    "opened_by_alpha",
    "split_at_sheets",
]
