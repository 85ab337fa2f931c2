"""The sidebar's panels for scans that move."""

from ..common.types import Context
from ..common.widgets import draw_text
from ..scan.binding import binding_of, bound_mesh
from ..scan.identify import active_scan, is_in_a_scene, is_linked, is_sequence, options_of
from .base import ScanPanel


class VIEW3D_PT_tilesplat_sequence(ScanPanel):
    bl_label = "Sequence"

    @classmethod
    def poll(cls, context: Context) -> bool:
        scan = active_scan(context)
        return scan is not None and is_sequence(scan) and super().poll(context)

    def draw(self, context: Context) -> None:
        from ..scan.sequences import number_now

        layout = self.scan_layout(context, is_keyable=True)
        scan = self.scan(context)
        column = layout.column(align=True)
        for name in "frame_duration", "frame_start", "frame_offset", "frame_step":
            column.prop(options_of(scan), name)
        layout.prop(options_of(scan), "sequence_mode")
        number = number_now(scan, context.scene)
        text = "No file shows at this frame" if number is None else f"Showing file {number}"
        draw_text(layout, context, text, "INFO")


class VIEW3D_PT_tilesplat_animate(ScanPanel):
    bl_label = "Animate"
    bl_options = {"DEFAULT_CLOSED"}

    @classmethod
    def poll(cls, context: Context) -> bool:
        scan = active_scan(context)
        return scan is not None and not is_linked(scan) and super().poll(context)

    def draw(self, context: Context) -> None:
        layout = self.scan_layout(context)
        row = layout.row(align=True)
        row.operator("object.tilesplat_make_proxy")
        row.operator("object.tilesplat_bind", text="Bind to Mesh...")
        if binding_of(self.scan(context)):
            mesh = bound_mesh(self.scan(context))
            text = mesh.name if mesh and is_in_a_scene(mesh) else "Its mesh was deleted"
            row = layout.row(align=True)
            row.label(text=text, icon="MOD_MESHDEFORM")
            row.operator("object.tilesplat_unbind", text="", icon="X")
        layout.operator("object.tilesplat_add_dissolve", icon="GEOMETRY_NODES")
