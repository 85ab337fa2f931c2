"""Paint the selected splats, or paint with a soft brush."""

import time

from bpy.types import Event, Region, UILayout, WorkSpaceTool

from ..common.types import Context, OperatorResult
from ..scan.identify import cloud_of, settings_of
from ..scan.paint_settings import PaintSettings
from .base import ScanOperator, scan_of
from .marked import PAINT_TOOL, selected_splats
from .select_tools import SplatDrag, brush_outline, draw_brush

# A stroke is shown again after this many times as long as showing it last took. That leaves the
# view time to draw it, and keeps the pointer smooth over a large scan.
_PAUSE = 4


class OBJECT_OT_tilesplat_paint(PaintSettings, ScanOperator):
    """Tint, recolor, expose, desaturate or fade the selected splats"""

    bl_idname = "object.tilesplat_paint"
    bl_label = "Paint Selected"

    def draw(self, context: Context) -> None:
        assert self.layout
        self.layout.use_property_split = True
        self.draw_paint(self.layout)

    def run(self, context: Context) -> str:
        import numpy as np

        from .stored_colours import StoredColours

        rows = np.flatnonzero(selected_splats(context)[1])
        StoredColours(cloud_of(scan_of(context))).show(self.as_paint(), rows, np.ones(len(rows)))
        return f"Painted {len(rows):,} splats"


class VIEW3D_OT_tilesplat_paint(SplatDrag):
    """Paint on the active scan, with one drag"""

    bl_idname = "view3d.tilesplat_paint"
    bl_label = "Paint Splats"

    def hint(self) -> str:
        return "Only the selected splats take paint" if self._is_masked else "Drag to paint"

    def begin(self, context: Context, event: Event) -> None:
        from ...backend.editing.painting import Stroke
        from ..scan.selection import hidden_in, selection_of
        from ..viewport.editing import unhidden
        from .picking import placed_active_scan, pointer_in, view_camera
        from .stored_colours import StoredColours

        super().begin(context, event)
        cloud = cloud_of(scan_of(context))
        instance = unhidden(placed_active_scan(context))
        selected = selection_of(cloud, len(instance.splats))
        self._is_masked = bool(selected.any())
        settings = settings_of(context.scene)
        self._stroke = Stroke(
            instance,
            view_camera(context.region),
            self.surface_renderer(context),
            reachable=selected if self._is_masked else ~hidden_in(cloud, len(selected)),
            radius=settings.brush_radius,
            softness=settings.paint.softness,
        )
        self._colours = StoredColours(cloud)
        self._paint = settings.paint.as_paint()
        self._stroke.move_to(pointer_in(context.region, event))
        self._show(context)

    def handle(self, context: Context, event: Event, region: Region | None) -> OperatorResult:
        from .picking import pointer_in

        assert self.region
        pointer = pointer_in(self.region, event)
        self._stroke.move_to(pointer)
        is_over = (event.type, event.value) == ("LEFTMOUSE", "RELEASE")
        if is_over or time.monotonic() > self._next_showing:
            self._show(context)
        self.outlines = [brush_outline(pointer, settings_of(context.scene).brush_radius)]
        context.area.tag_redraw()
        return {"FINISHED" if is_over else "RUNNING_MODAL"}

    def take_back(self) -> None:
        rows, cover = self._stroke.covered()
        self._colours.show(self._paint, rows[:0], cover[:0])

    def _show(self, context: Context) -> None:
        from .picking import scene_scans

        start = time.monotonic()
        self._colours.show(self._paint, *self._stroke.covered())
        scene_scans(context)  # the view would read it next, and that is part of the cost
        self._next_showing = start + _PAUSE * (time.monotonic() - start)


def _draw_settings(context: Context, layout: UILayout, _tool: WorkSpaceTool) -> None:
    settings = settings_of(context.scene)
    settings.paint.draw_paint(layout)
    layout.prop(settings, "brush_radius")
    layout.prop(settings.paint, "softness")
    layout.row(align=True).prop(settings, "select_depth", expand=True)


class PaintTool(WorkSpaceTool):
    bl_space_type = "VIEW_3D"
    bl_context_mode = "OBJECT"
    bl_idname = PAINT_TOOL
    bl_label = "Paint Splats"
    bl_description = "Tint, recolor, expose, desaturate or fade splats with a soft brush"
    bl_icon = "brush.sculpt.paint"
    bl_keymap = tuple(
        (VIEW3D_OT_tilesplat_paint.bl_idname, {"type": "LEFTMOUSE", "value": value}, None)
        for value in ("PRESS", "CLICK_DRAG")
    )
    draw_settings = staticmethod(_draw_settings)
    draw_cursor = staticmethod(draw_brush)
