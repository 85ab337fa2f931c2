"""The sidebar panel, and the settings that it shows."""

from typing import Any

import bpy

from .panel import VIEW3D_PT_tilesplat, VIEW3D_PT_tilesplat_performance, VIEW3D_PT_tilesplat_render
from .properties import TilesplatQuality, TilesplatSettings

CLASSES = (
    TilesplatQuality,
    TilesplatSettings,
    VIEW3D_PT_tilesplat,
    VIEW3D_PT_tilesplat_render,
    VIEW3D_PT_tilesplat_performance,
)
HANDLERS = ()
_SCENE: Any = bpy.types.Scene


def register() -> None:
    _SCENE.tilesplat = bpy.props.PointerProperty(type=TilesplatSettings)


def unregister() -> None:
    del _SCENE.tilesplat
