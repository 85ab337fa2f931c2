"""The Tilesplat tab of the 3D view's sidebar."""

import textwrap
from collections.abc import Sequence
from typing import Any

import bpy

from ..render.problems import SINGLE_LAYER
from ..scan.marks import is_convertible, is_scan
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


class VIEW3D_PT_tilesplat_scan(_Sidebar):
    bl_label = "Scan"

    def draw(self, context: Any) -> None:
        layout, thing = self.split_layout(), context.object
        layout.operator("import_scene.tilesplat", text="Import Scan", icon="IMPORT")
        if thing and is_convertible(thing):
            layout.operator("object.tilesplat_convert", icon="OUTLINER_OB_POINTCLOUD")
        elif thing and is_scan(thing):
            row = layout.row(align=True)
            row.operator("object.tilesplat_turn_over")
            row.operator("import_scene.tilesplat_cameras", text="Cameras...")
            row.operator("export_scene.tilesplat", text="Export...")
            layout.prop(thing.tilesplat, "antialiased")


class VIEW3D_PT_tilesplat(_Sidebar):
    bl_label = "Viewport"

    def draw(self, context: Any) -> None:
        layout = self.split_layout()
        _draw_quality(layout, context.scene.tilesplat.viewport)
        layout.row().prop(context.scene.tilesplat.viewport, "quality", expand=True)
        status = status_of(context.space_data.region_3d)
        if status is None:
            return
        box = layout.box().column(align=True)
        if summary := status.summary:
            splats, draft = summary["splats"], f", 1/{status.step} size" * (status.step > 1)
            box.label(text=f"{splats['budget']:,} of {splats['all']:,} splats drawn")
            box.label(text=f"{status.milliseconds:.0f} ms a frame ({summary['backend']}{draft})")
        if status.activity:
            box.label(text=status.activity, icon="TIME")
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
        layout.prop(context.scene.tilesplat.viewport, "target_fps")


class VIEW3D_PT_tilesplat_statistics(_Sidebar):
    bl_label = "Statistics"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Any) -> None:
        layout = self.split_layout()
        layout.prop(context.scene.tilesplat.viewport, "debug_view")
        status = status_of(context.space_data.region_3d)
        if not (status and (summary := status.summary)):
            return
        left, tiles = summary["splats"], summary["tiles"]
        stages = [
            (stage.title(), f"{time:.1f} ms", f"{left[stage]:,}" if stage in left else "")
            for stage, time in summary["milliseconds"].items()
        ]
        _draw_table(layout, [("Stage", "Time", "Splats Left"), *stages])
        _draw_table(
            layout,
            [
                ("Tile Size", f"{summary['tile_size']} px"),
                ("Tiles in Use", f"{tiles['occupied']:,} of {tiles['count']:,}"),
                ("Splat-Tile Pairs", f"{summary['pairs']:,}"),
                ("Mean per Tile", f"{tiles['mean_splats']:,.0f}"),
                ("Most per Tile", f"{tiles['most_splats']:,}"),
                ("Scan Memory", f"{summary['scan_bytes'] / 1e6:,.0f} MB"),
                ("Frame Memory", f"{summary['frame_bytes'] / 1e6:,.0f} MB"),
            ],
        )


def _draw_table(layout: Any, rows: Sequence[Sequence[str]]) -> None:
    table = layout.box().row()
    for cells in zip(*rows, strict=True):
        column = table.column(align=True)
        for cell in cells:
            column.label(text=cell)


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
