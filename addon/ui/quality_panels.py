"""The sidebar's panels that trade speed for detail. They start folded."""

# Blender declares properties with calls where types would go.
# pyright: reportInvalidTypeForm=false

from typing import Any

import bpy
from bpy.props import BoolProperty

from ..common.redraw import redraw_all
from ..common.widgets import Sidebar, draw_table, draw_text
from ..gpu_setup.preferences import draw_gpu
from ..render.problems import SINGLE_LAYER
from ..scan.marks import file_has_scans
from ..viewport.hooks import status_of


class VIEW3D_OT_tilesplat_building(bpy.types.Operator):
    """Stop building levels of detail, or start again. Until they are built, large scans are slow"""

    bl_idname = "view3d.tilesplat_building"
    bl_label = "Build Levels of Detail"

    stops: BoolProperty(options={"HIDDEN"})

    def execute(self, context: Any) -> set[Any]:
        from ...backend.lod.forest import FOREST

        (FOREST.cancel if self.stops else FOREST.retry)()
        redraw_all()
        return {"FINISHED"}


class _Tuning(Sidebar):
    bl_options = {"DEFAULT_CLOSED"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return file_has_scans()


class VIEW3D_PT_tilesplat(_Tuning):
    bl_label = "Viewport"

    def draw(self, context: Any) -> None:
        layout = self.split_layout()
        _draw_quality(layout, context.scene.tilesplat.viewport)
        layout.row().prop(context.scene.tilesplat.viewport, "quality", expand=True)
        layout.prop(context.scene.tilesplat.viewport, "target_fps")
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
        if status.building:
            row = box.row(align=True)
            row.label(text=status.building, icon="TIME")
            row.operator("view3d.tilesplat_building", text="", icon="X").stops = True


class VIEW3D_PT_tilesplat_render(_Tuning):
    bl_label = "Final Render"

    def draw(self, context: Any) -> None:
        layout = self.split_layout()
        _draw_quality(layout, context.scene.tilesplat.render)
        layout.prop(context.scene.tilesplat.render, "blur_samples")
        layout.prop(context.scene.tilesplat.render, "see_through")
        if context.scene.render.use_single_layer:
            draw_text(layout, context, SINGLE_LAYER)


class VIEW3D_PT_tilesplat_performance(_Tuning):
    bl_label = "GPU and Performance"

    def draw(self, context: Any) -> None:
        layout = self.split_layout()
        layout.prop(context.scene.tilesplat, "backend")
        layout.prop(context.scene.tilesplat, "tile_size")
        if (status := status_of(context.space_data.region_3d)) and status.device:
            draw_text(layout, context, f"Drawn by {status.device}", "INFO")
        draw_gpu(layout, context)


class VIEW3D_PT_tilesplat_statistics(_Tuning):
    bl_label = "Statistics"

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
        draw_table(layout, [("Stage", "Time", "Splats Left"), *stages])
        draw_table(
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


def _draw_quality(layout: Any, quality: Any) -> None:
    layout.prop(quality, "sh_degree")
    layout.row().prop(quality, "lod", expand=True)
    row = layout.row()
    row.active = quality.lod == "BUDGET"
    row.prop(quality, "budget")
    row = layout.row()
    row.active = quality.lod != "OFF"
    row.prop(quality, "detail")


CLASSES = (
    VIEW3D_OT_tilesplat_building,
    VIEW3D_PT_tilesplat,
    VIEW3D_PT_tilesplat_render,
    VIEW3D_PT_tilesplat_performance,
    VIEW3D_PT_tilesplat_statistics,
)
