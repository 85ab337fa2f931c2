"""The sidebar panel, and the settings that it shows."""

from typing import Any

import bpy

from .panel import (
    VIEW3D_PT_tilesplat,
    VIEW3D_PT_tilesplat_performance,
    VIEW3D_PT_tilesplat_render,
    VIEW3D_PT_tilesplat_scan,
    VIEW3D_PT_tilesplat_statistics,
)
from .properties import TilesplatRender, TilesplatScan, TilesplatSettings, TilesplatViewport

CLASSES = (
    TilesplatRender,
    TilesplatViewport,
    TilesplatSettings,
    TilesplatScan,
    VIEW3D_PT_tilesplat_scan,
    VIEW3D_PT_tilesplat,
    VIEW3D_PT_tilesplat_render,
    VIEW3D_PT_tilesplat_performance,
    VIEW3D_PT_tilesplat_statistics,
)
HANDLERS = ()
_TYPES: Any = bpy.types


def register() -> None:
    _TYPES.Scene.tilesplat = bpy.props.PointerProperty(type=TilesplatSettings)
    _TYPES.Object.tilesplat = bpy.props.PointerProperty(type=TilesplatScan)


def unregister() -> None:
    del _TYPES.Scene.tilesplat, _TYPES.Object.tilesplat
