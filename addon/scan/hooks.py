"""Register the stored settings, the importers, the exporter and their menu entries."""

import bpy

from ..common.types import Context
from .exporter import EXPORT_SCENE_OT_tilesplat
from .importer import (
    IMPORT_SCENE_OT_tilesplat,
    IMPORT_SCENE_OT_tilesplat_cameras,
    TILESPLAT_FH_scan,
)
from .obstacle import forget_obstacle
from .operators import (
    OBJECT_OT_tilesplat_add_sample,
    OBJECT_OT_tilesplat_adopt,
    OBJECT_OT_tilesplat_convert,
    OBJECT_OT_tilesplat_hide_obstacle,
    OBJECT_OT_tilesplat_relink,
    OBJECT_OT_tilesplat_turn_over,
)
from .scan_options import TilesplatCrop, TilesplatScan
from .scene_settings import TilesplatRender, TilesplatSettings, TilesplatViewport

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
    OBJECT_OT_tilesplat_hide_obstacle,
    TILESPLAT_FH_scan,
)
HANDLERS = (("load_pre", forget_obstacle),)
_STORED_NAME = "tilesplat"
_STORED = (bpy.types.Scene, TilesplatSettings), (bpy.types.Object, TilesplatScan)
_SCAN_ENTRY = "Splat Scan (.ply, .sog, .spz, ...)"


def _import_entries(menu: bpy.types.Menu, _context: Context) -> None:
    menu.layout.operator(IMPORT_SCENE_OT_tilesplat.bl_idname, text=_SCAN_ENTRY)
    menu.layout.operator(IMPORT_SCENE_OT_tilesplat_cameras.bl_idname, text="Splat Training Cameras")


def _export_entry(menu: bpy.types.Menu, _context: Context) -> None:
    menu.layout.operator(EXPORT_SCENE_OT_tilesplat.bl_idname, text=_SCAN_ENTRY)


MENU_ENTRIES = (
    ("TOPBAR_MT_file_import", _import_entries),
    ("TOPBAR_MT_file_export", _export_entry),
)


def register() -> None:
    for owner, group in _STORED:
        setattr(owner, _STORED_NAME, bpy.props.PointerProperty(type=group))


def unregister() -> None:
    for owner, _ in _STORED:
        delattr(owner, _STORED_NAME)
