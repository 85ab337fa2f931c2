"""The one way to draw splats, and the owner of all that drawing needs."""

from .jobs import scans_needing_trees
from .renderer import Renderer
from .runtime import Runtime

__all__ = ["Renderer", "Runtime", "scans_needing_trees"]
