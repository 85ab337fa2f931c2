"""Splats into a rendered picture of meshes: edges, see-through surfaces and colour."""

from .colour import ViewTransform
from .edges import Mist, Plate, Split, find_edges
from .merging import Merged, merge, without_splats
from .transparency import (
    TransparentSurfaces,
    split_at_transparent_film,
    split_at_transparent_surfaces,
)

__all__ = [
    "Merged",
    "Mist",
    "Plate",
    "Split",
    "TransparentSurfaces",
    "ViewTransform",
    "find_edges",
    "merge",
    "split_at_transparent_film",
    "split_at_transparent_surfaces",
    "without_splats",
]
