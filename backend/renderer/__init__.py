"""The one way to draw splats, and the choice of the back end that does it."""

from .jobs import scans_needing_trees
from .renderer import Renderer, choose_backends_anew, close_renderers, shared_renderer

__all__ = [
    "Renderer",
    "choose_backends_anew",
    "close_renderers",
    "scans_needing_trees",
    "shared_renderer",
]
