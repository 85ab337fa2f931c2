"""Join Scans."""

import bpy

from ..common.types import Context
from ..scan.identify import is_scan, options_of
from .base import ScanOperator, scan_of


class OBJECT_OT_tilesplat_join(ScanOperator):
    """Join the selected scans into the active one. Their crops and color settings are applied"""

    bl_idname = "object.tilesplat_join"
    bl_label = "Join Scans"

    def run(self, context: Context) -> None:
        import numpy as np

        from ...backend import SplatError
        from ...backend.model.bake import as_drawn, baked
        from ...backend.model.splats import join
        from ..scan.objects import reparent
        from .picking import placed_active_scan, scans_of
        from .points import rewrite, stored_splats, unshared_cloud

        scan = scan_of(context)
        active = placed_active_scan(context)
        others = [
            other
            for other in scans_of(context)
            if other.owner.select_get() and other.owner != scan and is_scan(other.owner)
        ]
        if not others:
            raise SplatError("Select two or more scans to join")
        if any(other.instance.antialiased != active.instance.antialiased for other in others):
            raise SplatError(
                "Anti-Aliased is on for only some of these scans. Set it alike for all, under Look"
            )
        stored = stored_splats(scan, active.local)
        to_active = np.linalg.pinv(active.instance.matrix)
        first_part, kept = as_drawn(active.instance)
        other_parts = [
            baked(as_drawn(other.instance).splats, to_active @ other.instance.matrix)
            for other in others
        ]
        rewrite(unshared_cloud(scan), join([first_part, *other_parts]), stored.matrix, kept)

        options = options_of(scan)
        options.crops.clear()
        for name in "exposure", "tint", "saturation", "opacity":
            options.property_unset(name)
        for obj in {other.owner for other in others}:
            for child in obj.children:
                reparent(child, None if child == scan else scan)
            bpy.data.objects.remove(obj)
