"""The Tilesplat tab of the 3D view's sidebar."""

import textwrap
from typing import Any

import bpy

from ..render.problems import SINGLE_LAYER
from ..scan.importer import IMPORT_SCENE_OT_tilesplat
from ..viewport import status_of

# The mean width of a character of the interface's font, in pixels at a scale of 1.
_CHARACTER_WIDTH = 7


class _Sidebar(bpy.types.Panel):
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Tilesplat"

    def split_layout(self) -> Any:
        layout: Any = self.layout
        layout.use_property_split, layout.use_property_decorate = True, False
        return layout


class VIEW3D_PT_tilesplat(_Sidebar):
    bl_label = "Viewport"

    def draw(self, context: Any) -> None:
        layout = self.split_layout()
        layout.operator(IMPORT_SCENE_OT_tilesplat.bl_idname, text="Import Scan", icon="IMPORT")
        _draw_quality(layout, context.scene.tilesplat.viewport)
        status = status_of(context.space_data.region_3d)
        if status is None:
            return
        box = layout.box().column(align=True)
        if status.backend:
            box.label(text=f"{status.splats_drawn:,} of {status.splats:,} splats drawn")
            box.label(text=f"{status.milliseconds:.0f} ms a frame ({status.backend})")
        _draw_problem(box, context, status.problem)


class VIEW3D_PT_tilesplat_render(_Sidebar):
    bl_label = "Final Render"

    def draw(self, context: Any) -> None:
        layout = self.split_layout()
        _draw_quality(layout, context.scene.tilesplat.render)
        if context.scene.render.use_single_layer:
            _draw_problem(layout.box().column(align=True), context, SINGLE_LAYER)


class VIEW3D_PT_tilesplat_performance(_Sidebar):
    bl_label = "Performance"

    def draw(self, context: Any) -> None:
        layout = self.split_layout()
        layout.prop(context.scene.tilesplat, "backend")
        layout.prop(context.scene.tilesplat, "tile_size")


def _draw_quality(layout: Any, quality: Any) -> None:
    layout.prop(quality, "sh_degree")
    layout.row().prop(quality, "lod", expand=True)
    row = layout.row()
    row.active = quality.lod == "BUDGET"
    row.prop(quality, "budget")


def _draw_problem(layout: Any, context: Any, problem: str) -> None:
    width = context.region.width / context.preferences.system.ui_scale / _CHARACTER_WIDTH - 10
    for index, line in enumerate(textwrap.wrap(problem, max(int(width), 10))):
        layout.label(text=line, icon="BLANK1" if index else "ERROR")
