"""Register the stored settings, the importers, the exporter and their menu entries."""

import bpy

from ..common.types import Context
from .exporter import EXPORT_SCENE_OT_tilesplat
from .files import after_importing, after_loading, before_saving
from .identify import is_linked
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
from .orphans import note_updates, watch_parents
from .paint_settings import TilesplatPaint
from .pixel_shape import follow_the_camera
from .scan_options import TilesplatCrop, TilesplatScan
from .scene_settings import TilesplatRender, TilesplatSettings, TilesplatViewport

CLASSES = (
    TilesplatRender,
    TilesplatViewport,
    TilesplatPaint,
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
HANDLERS = (
    ("load_pre", forget_obstacle),
    ("load_post", after_loading),
    ("blend_import_post", after_importing),
    ("save_pre", before_saving),
    ("depsgraph_update_post", note_updates),
    *((event, follow_the_camera) for event in ("depsgraph_update_post", "render_init")),
    *((event, watch_parents) for event in ("load_post", "undo_post", "redo_post", "save_pre")),
)
_STORED_NAME = "tilesplat"
_STORED = (bpy.types.Scene, TilesplatSettings), (bpy.types.Object, TilesplatScan)
_SCAN_ENTRY = "Splat Scan (.ply, .sog, .spz, ...)"


def _import_entries(menu: bpy.types.Menu, _context: Context) -> None:
    menu.layout.operator(IMPORT_SCENE_OT_tilesplat.bl_idname, text=_SCAN_ENTRY)
    menu.layout.operator(IMPORT_SCENE_OT_tilesplat_cameras.bl_idname, text="Splat Training Cameras")


def _export_entry(menu: bpy.types.Menu, _context: Context) -> None:
    menu.layout.operator(EXPORT_SCENE_OT_tilesplat.bl_idname, text=_SCAN_ENTRY)


def _packing_note(menu: bpy.types.Menu, _context: Context) -> None:
    if any(map(is_linked, bpy.data.objects)):
        menu.layout.separator()
        menu.layout.label(
            text="Packing leaves linked scans and sequences outside the .blend", icon="INFO"
        )


MENU_ENTRIES = (
    ("TOPBAR_MT_file_external_data", _packing_note),
    ("TOPBAR_MT_file_import", _import_entries),
    ("TOPBAR_MT_file_export", _export_entry),
)


def register() -> None:
    for owner, group in _STORED:
        setattr(
            owner,
            _STORED_NAME,
            bpy.props.PointerProperty(type=group, override={"LIBRARY_OVERRIDABLE"}),
        )


def unregister() -> None:
    for owner, _ in _STORED:
        delattr(owner, _STORED_NAME)
