"""From the scene's stored settings to the backend's."""

import bpy

from ...backend import PixelFilter, Settings
from ...backend.model.pixel_filter import MAX_WIDTH
from ..common.runtime import runtime
from ..common.types import cycles_of
from .identify import settings_of
from .scene_settings import TilesplatRender, TilesplatSettings, TilesplatViewport

# Of a view that has stopped. Nearly every single capture has fewer, and so shows exactly.
_AUTO_BUDGET = 8_000_000
# In pixels. EEVEE allows a filter of no width at all.
_NARROWEST = 0.01


def settings_from(scene: bpy.types.Scene, quality: TilesplatViewport | TilesplatRender) -> Settings:
    """quality: its stored settings' `viewport` or `render`."""
    stored = settings_of(scene)
    return Settings(
        sh_degree=quality.sh_degree,
        tile_size=None if stored.tile_size == "AUTO" else int(stored.tile_size),
        budget={"BUDGET": quality.budget, "AUTO": _AUTO_BUDGET}.get(quality.lod),
        detail=0 if quality.lod == "OFF" else quality.detail,
        fast=isinstance(quality, TilesplatViewport) and quality.quality == "FAST",
        filter=stored.filter.lower(),
        pixel_filter=pixel_filter_of(scene),
    )


def pixel_filter_of(scene: bpy.types.Scene) -> PixelFilter:
    """That of its render engine. Each counts a filter's width in a way of its own."""
    shape, width = "blackman_harris", 2 * scene.render.filter_size
    if scene.render.engine == "CYCLES":
        cycles = cycles_of(scene)
        shape = cycles.pixel_filter_type.lower()
        stated = cycles.filter_width
        width = {"blackman_harris": 2 * stated, "gaussian": 1.5 * stated, "box": 1}[shape]
    return PixelFilter(shape, min(max(width, _NARROWEST), MAX_WIDTH))


def backend_from(stored: TilesplatSettings) -> str | None:
    return None if stored.backend == "AUTO" else stored.backend.lower()


def compile_ahead(scene: bpy.types.Scene) -> None:
    """Not without a window, where a script may never draw, and would wait for it at its end."""
    if not bpy.app.background:
        runtime().warm_up(backend_from(settings_of(scene)))
