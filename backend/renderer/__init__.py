"""The one way to draw splats, and the choice of the back end that does it."""

from .renderer import Renderer, close_renderers, scans_needing_trees, shared_renderer

__all__ = ["Renderer", "close_renderers", "scans_needing_trees", "shared_renderer"]
