"""A quick render in the viewport's style. Blender's own Viewport Render never calls add-ons."""

from typing import Literal

import bpy
from bpy.props import BoolProperty
from bpy.types import Menu, Scene

from ..common.types import Context, OperatorResult
from .journal import Journal

_SOLID_OPTIONS = (
    "light",
    "studio_light",
    "color_type",
    "single_color",
    "show_specular_highlight",
    "show_shadows",
    "show_cavity",
    "cavity_type",
    "show_object_outline",
    "use_dof",
    "show_backface_culling",
)

# A copy of a viewport's shading: its type, and those options.
type Shading = dict[str, object]

# From when a preview is asked for until its render starts.
_requests: list[Shading] = []


class RENDER_OT_tilesplat_viewport(bpy.types.Operator):
    """Render from the scene's camera with this view's shading and quality, scans included"""

    bl_idname = "render.tilesplat_viewport"
    bl_label = "Viewport Render with Scans"

    animation: BoolProperty(
        name="Animation",
        description="Save every frame to the scene's output",
        options={"SKIP_SAVE"},
    )

    def invoke(self, context: Context, event: bpy.types.Event) -> OperatorResult:
        return self._render(context, "INVOKE_DEFAULT")

    def execute(self, context: Context) -> OperatorResult:
        return self._render(context, "EXEC_DEFAULT")

    def _render(
        self, context: Context, mode: Literal["INVOKE_DEFAULT", "EXEC_DEFAULT"]
    ) -> OperatorResult:
        if context.scene.camera is None:
            self.report({"ERROR"}, "The scene has no camera")
            return {"CANCELLED"}
        shading = getattr(context.space_data, "shading", context.scene.display.shading)
        _requests[:] = [{name: getattr(shading, name) for name in ("type", *_SOLID_OPTIONS)}]
        if "CANCELLED" in bpy.ops.render.render(mode, animation=self.animation):
            _requests.clear()
        return {"FINISHED"}


def take_request() -> Shading | None:
    """None for an ordinary render."""
    return _requests.pop() if _requests else None


def set_up_preview(scene: Scene, shading: Shading, journal: Journal) -> None:
    if shading["type"] in {"MATERIAL", "RENDERED"}:
        journal.assign(scene.render, engine="BLENDER_EEVEE")
        journal.assign(scene.eevee, taa_render_samples=scene.eevee.taa_samples or 1)
    else:
        journal.assign(scene.render, engine="BLENDER_WORKBENCH")
        journal.assign(scene.display.shading, **{name: shading[name] for name in _SOLID_OPTIONS})
    journal.assign(scene.render, use_motion_blur=False)


def menu_entries(menu: Menu, _context: Context) -> None:
    name = RENDER_OT_tilesplat_viewport.bl_idname
    layout = menu.layout
    layout.separator()
    layout.operator(name, text="Viewport Image with Scans", icon="RENDER_STILL")
    entry = layout.operator(name, text="Viewport Animation with Scans", icon="RENDER_ANIMATION")
    entry.animation = True
