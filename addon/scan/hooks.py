"""Register the stored settings, the importers, the exporter and their menu entries."""

from typing import Any

import bpy

from .exporter import EXPORT_SCENE_OT_tilesplat
from .importer import (
    IMPORT_SCENE_OT_tilesplat,
    IMPORT_SCENE_OT_tilesplat_cameras,
    TILESPLAT_FH_scan,
)
from .scan_options import TilesplatCrop, TilesplatScan
from .scene_settings import TilesplatRender, TilesplatSettings, TilesplatViewport
from .tools import (
    OBJECT_OT_tilesplat_add_sample,
    OBJECT_OT_tilesplat_adopt,
    OBJECT_OT_tilesplat_convert,
    OBJECT_OT_tilesplat_relink,
    OBJECT_OT_tilesplat_turn_over,
)

CLASSES = (
    TilesplatRender,
    TilesplatViewport,
    TilesplatSettings,
    TilesplatCrop,
    TilesplatScan,
    IMPORT_SCENE_OT_tilesplat,
    IMPORT_SCENE_OT_tilesplat_cameras,
    EXPORT_SCENE_OT_tilesplat,
    OBJECT_OT_tilesplat_convert,
    OBJECT_OT_tilesplat_turn_over,
    OBJECT_OT_tilesplat_adopt,
    OBJECT_OT_tilesplat_relink,
    OBJECT_OT_tilesplat_add_sample,
    TILESPLAT_FH_scan,
)
HANDLERS = ()
_TYPES: Any = bpy.types
_SCAN_ENTRY = "Splat Scan (.ply, .sog, .spz, ...)"


def _import_entries(menu: Any, _context: Any) -> None:
    menu.layout.operator(IMPORT_SCENE_OT_tilesplat.bl_idname, text=_SCAN_ENTRY)
    menu.layout.operator(IMPORT_SCENE_OT_tilesplat_cameras.bl_idname, text="Splat Training Cameras")


def _export_entry(menu: Any, _context: Any) -> None:
    menu.layout.operator(EXPORT_SCENE_OT_tilesplat.bl_idname, text=_SCAN_ENTRY)


def register() -> None:
    _TYPES.Scene.tilesplat = bpy.props.PointerProperty(type=TilesplatSettings)
    _TYPES.Object.tilesplat = bpy.props.PointerProperty(type=TilesplatScan)
    _TYPES.TOPBAR_MT_file_import.append(_import_entries)
    _TYPES.TOPBAR_MT_file_export.append(_export_entry)


def unregister() -> None:
    _TYPES.TOPBAR_MT_file_import.remove(_import_entries)
    _TYPES.TOPBAR_MT_file_export.remove(_export_entry)
    del _TYPES.Scene.tilesplat, _TYPES.Object.tilesplat
