"""A scan as a Blender object."""

from typing import Any

import bpy

from .importer import IMPORT_SCENE_OT_tilesplat, TILESPLAT_FH_scan

CLASSES = IMPORT_SCENE_OT_tilesplat, TILESPLAT_FH_scan
HANDLERS = ()
_IMPORT_MENU: Any = bpy.types.TOPBAR_MT_file_import


def _import_menu_entry(menu: Any, _context: Any) -> None:
    menu.layout.operator(
        IMPORT_SCENE_OT_tilesplat.bl_idname, text="Splat Scan (.ply, .splat, .sog)"
    )


def register() -> None:
    _IMPORT_MENU.append(_import_menu_entry)


def unregister() -> None:
    _IMPORT_MENU.remove(_import_menu_entry)
