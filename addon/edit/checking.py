"""Check Scan, and Simplify."""

# Blender declares properties with calls where types would go.
# pyright: reportInvalidTypeForm=false

from typing import Any, NamedTuple

import bpy
from bpy.props import IntProperty, StringProperty

from ..scan.marks import is_linked
from .base import ScanOperator, keep_in_hand


class Line(NamedTuple):
    kind: str
    title: str
    gain: str


# By the point cloud and its size, so that a report goes when its scan changes.
_reports: dict[tuple[int, int, int], list[Line]] = {}


def report_on(scan: Any) -> list[Line] | None:
    return _reports.get(_key(scan.data))


def _key(cloud: Any) -> tuple[int, int, int]:
    return cloud.session_uid, len(cloud.points), len(cloud.attributes)


def _check(scan: Any) -> tuple[Any, list[Any]]:
    from ...backend.editing.health import check_scan
    from .points import own_splats

    own = own_splats(scan)
    findings = check_scan(own.splats)
    _reports[_key(scan.data)] = [Line(each.kind, each.title, each.gain) for each in findings]
    return own, findings


class OBJECT_OT_tilesplat_check(ScanOperator):
    """Find what slows or spoils the scan, and select it so that it shows. Nothing is removed"""

    bl_idname = "object.tilesplat_check"
    bl_label = "Check Scan"
    bl_options = {"UNDO"}

    kind: StringProperty(
        description="Select only this kind of finding", options={"HIDDEN", "SKIP_SAVE"}
    )

    def run(self, context: Any) -> str:
        import numpy as np

        from ..scan.selection import set_selection

        keep_in_hand(context)
        own, findings = _check(context.object)
        shown = [each.rows for each in findings if self.kind in {"", each.kind}]
        set_selection(context.object.data, np.any([np.zeros(len(own.splats)), *shown], axis=0))
        return "; ".join(each.title for each in findings) or "Nothing slows or spoils this scan"


class OBJECT_OT_tilesplat_clean(ScanOperator):
    """Remove these from the scan"""

    bl_idname = "object.tilesplat_clean"
    bl_label = "Remove"
    bl_options = {"UNDO"}

    kind: StringProperty(description="floaters, giants, faint or sh", options={"HIDDEN"})

    def run(self, context: Any) -> str:
        import numpy as np

        from ...backend import SplatError
        from .points import rewrite

        cloud, (own, findings) = context.object.data, _check(context.object)
        finding = next((each for each in findings if each.kind == self.kind), None)
        if finding is None:
            raise SplatError("The scan has none of those")
        rewrite(cloud, finding.removed_from(own.splats), own.matrix, np.flatnonzero(~finding.rows))
        _check(context.object)
        return f"Removed. {finding.title}"


class OBJECT_OT_tilesplat_simplify(ScanOperator):
    """Make a copy of the scan with fewer splats, by merging. The original is hidden, and kept"""

    bl_idname = "object.tilesplat_simplify"
    bl_label = "Simplify"
    bl_options = {"UNDO"}

    count: IntProperty(
        name="Splats",
        description="Fewer is lighter and faster, and softer up close",
        default=1_000_000,
        min=1,
    )

    def invoke(self, context: Any, event: Any) -> set[Any]:
        keep_in_hand(context)
        if not is_linked(context.object):
            self.count = max(len(context.object.data.points) // 4, 1)
        return context.window_manager.invoke_props_dialog(self)

    def run(self, context: Any) -> str:
        from ...backend import Watcher
        from ...backend.lod.simplify import simplified
        from ..scan.attributes import write_attributes
        from .sight import active_scan

        scan, shown, windows = context.object, active_scan(context), context.window_manager
        watcher = Watcher(lambda: windows.progress_update(100 * (watcher.progress or 0)))
        windows.progress_begin(0, 100)
        try:
            splats = simplified(shown.local.splats, self.count, watcher)
        finally:
            windows.progress_end()
        copy = scan.copy()
        copy.name = f"{scan.name} Simplified"
        copy.data = bpy.data.pointclouds.new(copy.name)
        copy.modifiers.clear()
        write_attributes(copy.data, splats, shown.local.matrix)
        for collection in scan.users_collection:
            collection.objects.link(copy)
        scan.hide_set(True)
        scan.hide_render, context.view_layer.objects.active = True, copy
        copy.select_set(True)
        return f"Made a scan of {len(splats):,} splats"
