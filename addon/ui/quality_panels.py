"""The sidebar's panels that trade speed for detail."""

from bpy.props import BoolProperty
from bpy.types import UILayout

from ..common.operators import ReportingOperator
from ..common.runtime import runtime
from ..common.types import Context
from ..common.widgets import draw_table, draw_text
from ..computer.card_choice import draw_card_choice
from ..computer.preferences import draw_optional_controls
from ..scan.identify import settings_of
from ..scan.scene_settings import TilesplatRender, TilesplatViewport
from ..viewport.hooks import status_of
from .base import ScenePanel


class VIEW3D_OT_tilesplat_building(ReportingOperator):
    """Stop building levels of detail, or start again. Until they are built, large scans are slow"""

    bl_idname = "view3d.tilesplat_building"
    bl_label = "Build Levels of Detail"
    bl_options = set()

    stops: BoolProperty(options={"HIDDEN"})

    def run(self, context: Context) -> None:
        if self.stops:
            runtime().trees.cancel()
        else:
            runtime().trees.retry()


class VIEW3D_PT_tilesplat_quality(ScenePanel):
    bl_label = "Viewport Quality"

    def draw(self, context: Context) -> None:
        layout = self.split_layout()
        settings = settings_of(context.scene)
        _draw_quality(layout, settings.viewport)
        layout.prop(settings, "tile_size")
        status = status_of(context)
        if status is None:
            return
        box = layout.box().column(align=True)
        if summary := status.summary:
            splats = summary["splats"]
            draft = f", 1/{status.step} size" if status.step > 1 else ""
            box.label(text=f"{splats['budget']:,} of {splats['all']:,} splats drawn")
            box.label(text=f"{status.milliseconds:.0f} ms a frame ({summary['backend']}{draft})")
        if status.activity:
            box.label(text=status.activity, icon="TIME")
        if status.tree_progress:
            row = box.row(align=True)
            row.label(text=status.tree_progress, icon="TIME")
            row.operator("view3d.tilesplat_building", text="", icon="X").stops = True


class VIEW3D_PT_tilesplat_render(ScenePanel):
    bl_label = "Render Quality"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Context) -> None:
        layout = self.split_layout()
        settings = settings_of(context.scene)
        _draw_quality(layout, settings.render)
        layout.prop(settings.render, "blur_samples")
        layout.prop(settings.render, "see_through")
        if settings.render_error:
            draw_text(layout, context, f"The last render has no scans. {settings.render_error}")
        for warning in settings.render_warning.splitlines():
            draw_text(layout, context, warning)


class VIEW3D_PT_tilesplat_performance(ScenePanel):
    bl_label = "GPU and Performance"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Context) -> None:
        layout = self.split_layout()
        settings = settings_of(context.scene)
        layout.prop(settings.viewport, "target_fps")
        layout.row().prop(settings.viewport, "quality", expand=True)
        layout.prop(settings, "backend")
        status = status_of(context)
        if status and status.device:
            draw_text(layout, context, f"Drawn by {status.device}", "INFO")
        draw_card_choice(layout, context)
        draw_optional_controls(layout, context)


class VIEW3D_PT_tilesplat_statistics(ScenePanel):
    bl_label = "Statistics"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Context) -> None:
        layout = self.split_layout()
        layout.prop(settings_of(context.scene).viewport, "debug_view")
        status = status_of(context)
        if status is None or status.summary is None:
            return
        summary = status.summary
        splats_left = {stage: f"{count:,}" for stage, count in summary["splats"].items()}
        stages = [
            (stage.title(), f"{time:.1f} ms", splats_left.get(stage, ""))
            for stage, time in summary["milliseconds"].items()
        ]
        draw_table(layout, [("Stage", "Time", "Splats Left"), *stages])
        tiles = summary["tiles"]
        draw_table(
            layout,
            [
                ("Hidden Splats", f"{summary['hidden']:,}"),
                ("Tile Size", f"{summary['tile_size']} px"),
                ("Tiles in Use", f"{tiles['occupied']:,} of {tiles['count']:,}"),
                ("Splat-Tile Pairs", f"{summary['pairs']:,}"),
                ("Mean per Tile", f"{tiles['mean_splats']:,.0f}"),
                ("Most per Tile", f"{tiles['most_splats']:,}"),
                ("Scan Memory", f"{summary['scan_bytes'] / 1e6:,.0f} MB"),
                ("Frame Memory", f"{summary['frame_bytes'] / 1e6:,.0f} MB"),
            ],
        )


def _draw_quality(layout: UILayout, quality: TilesplatViewport | TilesplatRender) -> None:
    column = layout.column()
    column.row().prop(quality, "lod", expand=True)
    if quality.lod == "BUDGET":
        column.prop(quality, "budget")
    if quality.lod != "OFF":
        column.prop(quality, "detail")
    column.prop(quality, "sh_degree")
