"""Trim to Shot."""

from typing import TYPE_CHECKING

import bpy
from bpy.props import FloatProperty

from ..common.runtime import runtime
from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context, OperatorResult
from ..scan.identify import cloud_of, is_linked, is_sequence, options_of
from .base import ScanOperator, make_scan_active, scan_of
from .shots import shots_of

if TYPE_CHECKING:
    pass


class OBJECT_OT_tilesplat_trim(ScanOperator, SlowOperator):
    bl_idname = "object.tilesplat_trim"
    bl_label = "Trim to Shot"
    bl_description = (
        "Make a copy of the scan without the splats that the scene's camera never sees, in any "
        "frame. The original is hidden, and kept"
    )
    bl_options = {"UNDO"}

    margin: FloatProperty(
        name="Margin",
        description="Also keep what would show in a frame this much wider on each side, or after "
        "a small move of the camera",
        subtype="PERCENTAGE",
        default=5,
        min=0,
        max=50,
    )

    def invoke(self, context: Context, event: bpy.types.Event) -> OperatorResult:
        make_scan_active(context)
        return context.window_manager.invoke_props_dialog(self, confirm_text="Trim")

    def work(self, context: Context) -> Steps:
        from ...backend import SplatError
        from ...backend.editing.trimming import rows_of_file, seen_in
        from ..scan.attributes import read_attributes, write_attributes
        from .points import add_successor, keep_only, stored_splats

        scan = scan_of(context)
        if any(modifier.show_viewport or modifier.show_render for modifier in scan.modifiers):
            raise SplatError(f"Apply the modifiers of '{scan.name}' first, or remove them")
        is_in_one_file = is_linked(scan) and not is_sequence(scan)
        local = read_attributes(cloud_of(scan)) if is_in_one_file else stored_splats(scan)
        shots = yield from shots_of(context, scan, local)
        margin = self.margin / 100
        shared = runtime()
        seen = yield Work("Trimming", lambda: seen_in(shots, margin, shared))
        if not seen.any():
            raise SplatError(f"The camera sees nothing of '{scan.name}' in any frame")
        if is_linked(scan):
            splats = yield Work(
                "Reading the scan", lambda: rows_of_file(local.splats, seen, shared)
            )
            cloud = bpy.data.pointclouds.new("")
            write_attributes(cloud, splats, local.matrix)
        else:
            cloud = cloud_of(scan).copy()
            assert cloud
            keep_only(cloud, local, seen)
        copy = add_successor(context, scan, cloud)
        copy.name = cloud.name = f"{scan.name} Trimmed"
        options_of(copy).whole = options_of(scan).whole or cloud_of(scan)
        kept = int(seen.sum())
        return f"Left out {len(seen) - kept:,} splats that the camera never sees, and kept {kept:,}"
