"""From the panel's settings to a Renderer and its Settings."""

from functools import cache
from typing import Any

from ..backend import Renderer, Settings, SplatError


def settings_from(panel: Any, quality: Any) -> Settings:
    """panel: scene.tilesplat. quality: its `viewport` or its `render`."""
    return Settings(
        sh_degree=quality.sh_degree,
        tile_size=None if panel.tile_size == "AUTO" else int(panel.tile_size),
        budget=quality.budget if quality.lod == "BUDGET" else None,
    )


@cache
def renderer_for(backend: str) -> tuple[Renderer, str]:
    """The renderer, and why it is not the one that was asked for, if it is not.

    All back ends draw one picture, so a file that names a GPU still renders where there is none.
    """
    try:
        return Renderer(None if backend == "AUTO" else backend.lower()), ""
    except SplatError as error:
        return Renderer("cpu"), f"{error}. Using the CPU instead"
