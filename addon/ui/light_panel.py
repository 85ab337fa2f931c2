"""The panel that says how a scan is lit, what it shades, and what it lights."""

from bpy.types import Object, UILayout

from ..common.types import Context, cycles_of, untyped
from ..common.widgets import draw_text
from ..scan.identify import active_scan, is_in_a_scene, is_scan, options_of
from ..viewport.hooks import status_of
from .base import ScenePanel

# The session_uid of the scan that the panel last showed.
_last_shown = 0


class VIEW3D_PT_tilesplat_light(ScenePanel):
    """It keeps to the last scan while a lamp or a mesh is selected."""

    bl_label = "Light and Shadow"

    def draw(self, context: Context) -> None:
        layout = self.split_layout(is_keyable=True)
        scan = _scan_to_show(context)
        if scan is None:
            return
        layout.context_pointer_set("object", scan)
        layout.label(text=scan.name, icon="OUTLINER_OB_POINTCLOUD", translate=False)
        options = options_of(scan)
        is_relit = options.lighting != "CAPTURED"
        layout.prop(options, "lighting")
        column = layout.column(align=True)
        column.active = is_relit
        column.prop(options, "light_amount")
        column.use_property_split = False  # which leaves room for its long name
        column.prop(options, "remove_light")

        column = layout.column(heading="Shadows", align=True)
        column.prop(options, "casts_shadows", text="Cast")
        row = column.row()
        row.active = options.lighting != "SCENE" or options.light_amount < 1
        row.prop(options, "catches_shadows", text="Catch")

        row = layout.row(heading="Lights")
        row.active = context.scene.render.engine == "CYCLES"
        row.prop(options, "is_reflected", text="Meshes")
        _draw_advice(layout, context, scan)
        # It goes by the object that is really selected.
        column = layout.column()
        column.context_pointer_set("object", context.object)
        column.operator("scene.tilesplat_light", icon="WORLD")

        header, body = untyped(layout).panel("tilesplat_surface", default_closed=True)
        header.label(text="Surface")
        if body:
            body.context_pointer_set("object", scan)
            body.use_property_decorate = False
            row = body.row(align=True)
            row.operator("object.tilesplat_keep_mesh")
            row.operator("object.tilesplat_make_proxy")
            body.prop(options, "proxy")
            if options.whole:
                body.prop(options, "whole")


def _scan_to_show(context: Context) -> Object | None:
    global _last_shown
    scan = active_scan(context)
    if scan is None:
        scans = list(filter(is_scan, context.scene.objects))
        scan = min(scans, key=lambda obj: obj.session_uid != _last_shown, default=None)
    _last_shown = scan.session_uid if scan else 0
    return scan


def _draw_advice(layout: UILayout, context: Context, scan: Object) -> None:
    options = options_of(scan)
    if status := status_of(context):
        draw_text(layout, context, status.light_problem)
    if options.catches_shadows and cycles_of(context.scene) is None:
        draw_text(layout, context, "To catch shadows in renders, enable the Cycles add-on")
    if options.is_reflected and context.scene.render.engine != "CYCLES":
        draw_text(layout, context, "Without Cycles, light meshes with World from Scans", "INFO")
    if options.catches_shadows and is_in_a_scene(options.proxy):
        text = "In renders, shadows fall on the proxy. Clear it under Surface for finer ones"
        draw_text(layout, context, text, "INFO")
    has_effect = options.lighting != "CAPTURED" or options.casts_shadows or options.catches_shadows
    if has_effect and context.space_data.shading.type in {"SOLID", "WIREFRAME"}:
        draw_text(layout, context, "See it in Material Preview or Rendered shading", "INFO")
