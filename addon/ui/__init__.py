"""The sidebar panel, and the settings that it shows."""

from typing import Any

import bpy

from .panel import (
    VIEW3D_PT_tilesplat,
    VIEW3D_PT_tilesplat_performance,
    VIEW3D_PT_tilesplat_render,
    VIEW3D_PT_tilesplat_statistics,
)
from .properties import TilesplatRender, TilesplatSettings, TilesplatViewport

CLASSES = (
    TilesplatRender,
    TilesplatViewport,
    TilesplatSettings,
    VIEW3D_PT_tilesplat,
    VIEW3D_PT_tilesplat_render,
    VIEW3D_PT_tilesplat_performance,
    VIEW3D_PT_tilesplat_statistics,
)
HANDLERS = ()
_SCENE: Any = bpy.types.Scene


def register() -> None:
    _SCENE.tilesplat = bpy.props.PointerProperty(type=TilesplatSettings)


def unregister() -> None:
    del _SCENE.tilesplat
