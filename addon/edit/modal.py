"""Tools that take over the pointer in a 3D view until they are done. The view can still move."""

import bpy
from bpy.types import Event, Region

from ..common.messages import draw_message
from ..common.slow import NAVIGATION
from ..common.types import Context, OperatorResult, Pixel, current_context
from .base import ScanOperator


class PointerTool(ScanOperator):
    bl_options = {"UNDO"}

    def hint(self) -> str:
        """What the user should do next."""
        raise NotImplementedError

    def begin(self, context: Context, event: Event) -> None:
        """May raise SplatError, as handle() may."""

    def handle(self, context: Context, event: Event, region: Region | None) -> OperatorResult:
        """region: the view under the pointer. Any result but RUNNING_MODAL ends the tool."""
        raise NotImplementedError

    def take_back(self) -> None:
        """Undo what it has changed so far, when the user stops it."""

    def invoke(self, context: Context, event: Event) -> OperatorResult:
        if getattr(context.area, "type", "") != "VIEW_3D":
            self.report({"ERROR"}, "Use this in a 3D view")
            return {"CANCELLED"}
        return self.reporting_errors(lambda: self._start(context, event))

    def modal(self, context: Context, event: Event) -> OperatorResult:
        from .picking import region_under

        is_alt_click = event.alt and (event.type, event.value) == ("LEFTMOUSE", "PRESS")
        if event.type.startswith(NAVIGATION) or is_alt_click:
            return {"PASS_THROUGH"}
        result: OperatorResult = {"CANCELLED"}
        try:
            if event.type not in {"ESC", "RIGHTMOUSE", "RET"}:
                region = region_under(context.area, event)
                result = self.reporting_errors(lambda: self.handle(context, event, region))
        finally:
            if "CANCELLED" in result:
                self.take_back()
            if "RUNNING_MODAL" not in result:
                self.cancel(context)
        return result

    def cancel(self, context: Context) -> None:
        bpy.types.SpaceView3D.draw_handler_remove(self._draw_handle, "WINDOW")
        context.window.cursor_modal_restore()
        if context.area:
            context.area.tag_redraw()

    def _start(self, context: Context, event: Event) -> OperatorResult:
        # Lines to draw, and the view to draw them over.
        self.outlines: list[list[Pixel]] = []
        self.region: Region | None = None
        # Said above the hint: what was wrong with the last click.
        self.complaint = ""
        self.begin(context, event)
        self._area = context.area
        self._draw_handle = bpy.types.SpaceView3D.draw_handler_add(
            self._draw, (), "WINDOW", "POST_PIXEL"
        )
        context.window_manager.modal_handler_add(self)
        context.window.cursor_modal_set("CROSSHAIR")
        context.area.tag_redraw()
        return {"RUNNING_MODAL"}

    def _draw(self) -> None:
        from ..viewport.highlights import draw_outlines

        context = current_context()
        if context.area == self._area:
            message = f"{self.complaint}\n{self.hint()}. Esc to stop"
            draw_message(context, message.strip(), is_for_tool=True)
        if context.region == self.region:
            draw_outlines(context.region, self.outlines)
