"""What the operators on a scan share."""

from typing import TYPE_CHECKING, Any

import bpy

from ..scan.marks import is_scan

if TYPE_CHECKING:
    from ...backend import Renderer


class ScanOperator(bpy.types.Operator):
    """Acts on the active scan. run() changes nothing before it raises SplatError."""

    bl_options = {"REGISTER", "UNDO"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        cls.poll_message_set("Select a scan, in Object Mode")
        return context.mode == "OBJECT" and bool(context.object) and is_scan(context.object)

    def run(self, context: Any) -> str | None:
        """Returns what to tell the user."""
        raise NotImplementedError

    def execute(self, context: Any) -> set[Any]:
        from ...backend import SplatError  # late, so that Blender starts fast

        try:
            message = self.run(context)
        except SplatError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        if message:
            self.report({"INFO"}, message)
        for area in context.screen.areas if context.screen else ():
            area.tag_redraw()
        return {"FINISHED"}


def keep_in_hand(context: Any) -> None:
    """A panel lends its scan to a button for one call. A tool or a dialog needs it for longer."""
    context.view_layer.objects.active = context.object


def renderer_of(context: Any) -> "Renderer":
    from ...backend.renderer import shared_renderer
    from ..common.choices import backend_from

    return shared_renderer(backend_from(context.scene.tilesplat))
