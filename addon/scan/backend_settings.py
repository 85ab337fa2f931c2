"""From the scene's stored settings to the backend's."""

import bpy

from ...backend import Settings
from ..common.runtime import runtime
from .identify import settings_of
from .scene_settings import TilesplatRender, TilesplatSettings, TilesplatViewport

# Of a view that has stopped. Nearly every single capture has fewer, and so shows exactly.
_AUTO_BUDGET = 8_000_000


def settings_from(
    stored: TilesplatSettings, quality: TilesplatViewport | TilesplatRender
) -> Settings:
    """quality: the stored settings' `viewport` or `render`."""
    return Settings(
        sh_degree=quality.sh_degree,
        tile_size=None if stored.tile_size == "AUTO" else int(stored.tile_size),
        budget={"BUDGET": quality.budget, "AUTO": _AUTO_BUDGET}.get(quality.lod),
        detail=0 if quality.lod == "OFF" else quality.detail,
        fast=isinstance(quality, TilesplatViewport) and quality.quality == "FAST",
    )


def backend_from(stored: TilesplatSettings) -> str | None:
    return None if stored.backend == "AUTO" else stored.backend.lower()


def compile_ahead(scene: bpy.types.Scene) -> None:
    """Not without a window, where a script may never draw, and would wait for it at its end."""
    if not bpy.app.background:
        runtime().warm_up(backend_from(settings_of(scene)))
