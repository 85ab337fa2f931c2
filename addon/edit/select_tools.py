"""Box, lasso and brush: the toolbar's tools that select splats."""

import math
from typing import TYPE_CHECKING, Any

import bpy
from bpy.props import EnumProperty
from bpy.types import Event, Region, UILayout, WorkSpaceTool

from ..common.types import Context, OperatorResult, Pixel, current_context
from ..scan.identify import active_scan, cloud_of, settings_of
from .base import renderer_of, scan_of
from .marked import TOOL_PREFIX
from .modal import PointerTool
from .selecting import MODES

if TYPE_CHECKING:
    from ...backend import Renderer

GESTURES = (
    ("BOX", "Box", "Drag a box to select splats"),
    ("LASSO", "Lasso", "Draw around splats to select them"),
    ("BRUSH", "Brush", "Paint over splats to select them"),
)
_HINTS = {gesture: hint for gesture, _, hint in GESTURES}
_CIRCLE = [(math.cos(step * math.tau / 32), math.sin(step * math.tau / 32)) for step in range(33)]


class SplatDrag(PointerTool):
    """One drag of a tool over the active scan's splats."""

    bl_options = {"UNDO", "INTERNAL"}

    @classmethod
    def poll(cls, context: Context) -> bool:
        return context.mode == "OBJECT"

    def invoke(self, context: Context, event: Event) -> OperatorResult:
        if scan := active_scan(context):
            context.view_layer.objects.active = scan  # in place of its crop
            return super().invoke(context, event)
        if event.value == "PRESS":  # which may become a click on a scan
            return {"PASS_THROUGH"}
        # Blender would take the drag to move the selected objects.
        self.report({"WARNING"}, "Click on a scan first")
        return {"CANCELLED"}

    def begin(self, context: Context, event: Event) -> None:
        from .picking import placed_active_scan
        from .points import splats_to_mark

        splats_to_mark(scan_of(context), placed_active_scan(context).local)  # or there are none
        self.region = context.region

    def surface_renderer(self, context: Context) -> "Renderer | None":
        """None if the tool reaches through the surface."""
        is_through = settings_of(context.scene).select_depth == "THROUGH"
        return None if is_through else renderer_of(context)


class VIEW3D_OT_tilesplat_select(SplatDrag):
    """Select splats of the active scan, with one drag"""

    bl_idname = "view3d.tilesplat_select"
    bl_label = "Select Splats"

    gesture: EnumProperty(name="Gesture", description="How to select", items=GESTURES)
    mode: EnumProperty(
        name="Mode", description="What becomes of the selection", items=MODES, options={"SKIP_SAVE"}
    )

    def hint(self) -> str:
        return "Shift adds to the selection, and Ctrl takes from it"

    def begin(self, context: Context, event: Event) -> None:
        from .picking import pointer_in

        super().begin(context, event)
        self._path = [pointer_in(context.region, event)]

    def handle(self, context: Context, event: Event, region: Region | None) -> OperatorResult:
        from .picking import pointer_in

        assert self.region
        pointer = pointer_in(self.region, event)
        radius = settings_of(context.scene).brush_radius
        if pointer != self._path[-1]:
            self._path.append(pointer)
        if (event.type, event.value) == ("LEFTMOUSE", "RELEASE"):
            self._apply_gesture(context, self.region, radius)
            return {"FINISHED"}
        self.outlines = self._outlines(pointer, radius)
        context.area.tag_redraw()
        return {"RUNNING_MODAL"}

    def _outlines(self, pointer: Pixel, radius: float) -> list[list[Pixel]]:
        x, y = pointer
        if self.gesture == "BRUSH":
            return [self._path, brush_outline(pointer, radius)]
        if self.gesture == "BOX":
            start_x, start_y = start = self._path[0]
            return [[start, (start_x, y), pointer, (x, start_y), start]]
        return [self._path + self._path[:1]]

    def _apply_gesture(self, context: Context, region: Region, radius: float) -> None:
        from ...backend.editing.selection import gesture_mask, splats_under
        from ..common.redraw import redraw_all
        from ..viewport.editing import unhidden
        from .picking import placed_active_scan, view_camera
        from .selecting import change_selection

        camera = view_camera(region)
        mask = gesture_mask(camera, self.gesture, self._path, radius)
        renderer = self.surface_renderer(context)
        under = splats_under(unhidden(placed_active_scan(context)), camera, mask, renderer)
        change_selection(cloud_of(scan_of(context)), under, self.mode)
        redraw_all()


def brush_outline(pointer: Pixel, radius: float) -> list[Pixel]:
    x, y = pointer
    return [(x + radius * cos, y + radius * sin) for cos, sin in _CIRCLE]


def _keys(gesture: str) -> tuple[Any, ...]:
    """A key without a mode takes the one in the tool's settings, as Blender's own do."""
    press = {"type": "LEFTMOUSE", "value": "PRESS"}
    modes = (
        ({}, []),
        ({"shift": True}, [("mode", "ADD")]),
        ({"ctrl": True}, [("mode", "SUBTRACT")]),
        ({"shift": True, "ctrl": True}, [("mode", "INTERSECT")]),
    )
    operator = VIEW3D_OT_tilesplat_select.bl_idname
    presses = [
        (operator, press | held, {"properties": [("gesture", gesture), *mode]})
        for held, mode in modes
    ]
    return *presses, (operator, press | {"value": "CLICK_DRAG", "any": True}, None)


def _draw_settings(context: Context, layout: UILayout, tool: WorkSpaceTool) -> None:
    properties = tool.operator_properties(VIEW3D_OT_tilesplat_select.bl_idname)
    layout.row(align=True).prop(properties, "mode", text="", expand=True, icon_only=True)
    settings = settings_of(context.scene)
    layout.row(align=True).prop(settings, "select_depth", expand=True)
    if tool.idname == _Brush.bl_idname:
        layout.prop(settings, "brush_radius")


def draw_brush(_context: Context, _tool: WorkSpaceTool, place: tuple[int, int]) -> None:
    from gpu_extras.presets import draw_circle_2d

    draw_circle_2d(place, (1, 1, 1, 1), settings_of(current_context().scene).brush_radius)


class _Tool(WorkSpaceTool):
    bl_space_type = "VIEW_3D"
    bl_context_mode = "OBJECT"
    draw_settings = staticmethod(_draw_settings)


class _Box(_Tool):
    bl_idname = f"{TOOL_PREFIX}box"
    bl_label = "Box Select Splats"
    bl_description = _HINTS["BOX"]
    bl_icon = "ops.sculpt.border_mask"
    bl_keymap = _keys("BOX")


class _Lasso(_Tool):
    bl_idname = f"{TOOL_PREFIX}lasso"
    bl_label = "Lasso Select Splats"
    bl_description = _HINTS["LASSO"]
    bl_icon = "ops.sculpt.lasso_mask"
    bl_keymap = _keys("LASSO")


class _Brush(_Tool):
    bl_idname = f"{TOOL_PREFIX}brush"
    bl_label = "Brush Select Splats"
    bl_description = _HINTS["BRUSH"]
    bl_icon = "ops.generic.select_paint"
    bl_keymap = _keys("BRUSH")
    draw_cursor = staticmethod(draw_brush)


def register_tools() -> None:
    bpy.utils.register_tool(_Box, separator=True, group=True)
    for tool in _Brush, _Lasso:
        bpy.utils.register_tool(tool, after={_Box.bl_idname})


def unregister_tools() -> None:
    for tool in _Brush, _Lasso, _Box:
        bpy.utils.unregister_tool(tool)
