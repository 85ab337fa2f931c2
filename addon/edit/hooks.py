"""Register the editing operators, their tools, their keys and their menu entry."""

import bpy

from ..common.slow import WM_OT_tilesplat_stop_early
from ..common.types import Context, current_context, untyped
from . import (
    acting,
    checking,
    cropping,
    joining,
    lighting,
    moving,
    painting,
    placing,
    pointing,
    rigging,
    select_tools,
    selecting,
    simplifying,
    surfaces,
    thumbnails,
    trimming,
)
from .keys import add_keys

CLASSES = (
    WM_OT_tilesplat_stop_early,
    pointing.VIEW3D_OT_tilesplat_click_select,
    pointing.VIEW3D_OT_tilesplat_frame,
    placing.OBJECT_OT_tilesplat_level,
    placing.VIEW3D_OT_tilesplat_level_points,
    placing.OBJECT_OT_tilesplat_set_scale,
    placing.VIEW3D_OT_tilesplat_measure,
    placing.VIEW3D_OT_tilesplat_place,
    cropping.OBJECT_OT_tilesplat_add_crop,
    cropping.OBJECT_OT_tilesplat_remove_crop,
    cropping.OBJECT_OT_tilesplat_apply_crops,
    select_tools.VIEW3D_OT_tilesplat_select,
    selecting.OBJECT_OT_tilesplat_select_all,
    selecting.OBJECT_OT_tilesplat_select_by,
    selecting.OBJECT_OT_tilesplat_select_connected,
    selecting.OBJECT_OT_tilesplat_select_more,
    acting.OBJECT_OT_tilesplat_delete,
    acting.OBJECT_OT_tilesplat_separate,
    acting.OBJECT_OT_tilesplat_hide,
    acting.OBJECT_OT_tilesplat_reveal,
    moving.OBJECT_OT_tilesplat_grab,
    moving.OBJECT_OT_tilesplat_drop,
    *moving.MACROS,
    painting.OBJECT_OT_tilesplat_paint,
    painting.VIEW3D_OT_tilesplat_paint,
    rigging.OBJECT_OT_tilesplat_bind,
    rigging.OBJECT_OT_tilesplat_unbind,
    joining.OBJECT_OT_tilesplat_join,
    checking.OBJECT_OT_tilesplat_check,
    checking.OBJECT_OT_tilesplat_clean,
    simplifying.OBJECT_OT_tilesplat_simplify,
    trimming.OBJECT_OT_tilesplat_trim,
    surfaces.OBJECT_OT_tilesplat_keep_mesh,
    surfaces.OBJECT_OT_tilesplat_make_proxy,
    lighting.SCENE_OT_tilesplat_light,
)
HANDLERS = (("save_pre", thumbnails.draw_missing_thumbnails),)
MENU_ENTRIES = ()
_keys: list[tuple[bpy.types.KeyMap, bpy.types.KeyMapItem]] = []


def _frame_entry(menu: bpy.types.Menu, context: Context) -> None:
    if pointing.VIEW3D_OT_tilesplat_frame.poll(context):
        menu.layout.operator(pointing.VIEW3D_OT_tilesplat_frame.bl_idname)


def register() -> None:
    moving.define_macros()
    bpy.app.timers.register(thumbnails.watch_assets, first_interval=1, persistent=True)
    select_tools.register_tools()
    bpy.utils.register_tool(painting.PaintTool)
    untyped(bpy.types.VIEW3D_MT_view).prepend(_frame_entry)  # at the top, near Frame Selected
    if keys := current_context().window_manager.keyconfigs.addon:
        keymap = keys.keymaps.new(name="Object Mode")
        _keys.extend((keymap, item) for item in add_keys(keymap.keymap_items))


def unregister() -> None:
    if bpy.app.timers.is_registered(thumbnails.watch_assets):
        bpy.app.timers.unregister(thumbnails.watch_assets)
    bpy.utils.unregister_tool(painting.PaintTool)
    select_tools.unregister_tools()
    untyped(bpy.types.VIEW3D_MT_view).remove(_frame_entry)
    while _keys:
        keymap, item = _keys.pop()
        keymap.keymap_items.remove(item)
