"""Splats into a rendered picture of meshes: edges, what stands in front, colour and passes."""

from .colour import ViewTransform
from .edges import Mist, Plate
from .merging import Blend, merge

__all__ = ["Blend", "Mist", "Plate", "ViewTransform", "merge"]
