"""Delete, separate, hide and reveal the selected splats."""

from bpy.props import BoolProperty

from ..common.types import Context
from ..scan.identify import HIDDEN_KEY, cloud_of, options_of
from .base import ScanOperator, scan_of
from .marked import MarkedOperator, selected_splats


class OBJECT_OT_tilesplat_delete(MarkedOperator):
    """Delete the selected splats"""

    bl_idname = "object.tilesplat_delete"
    bl_label = "Delete Splats"

    def run(self, context: Context) -> str:
        from .points import keep_only

        stored, selected = selected_splats(context)
        keep_only(cloud_of(scan_of(context)), stored, ~selected)
        return f"Deleted {selected.sum():,} splats"


class OBJECT_OT_tilesplat_separate(MarkedOperator):
    """Move the selected splats into a new scan"""

    bl_idname = "object.tilesplat_separate"
    bl_label = "Separate Splats"

    def run(self, context: Context) -> None:
        from .points import add_copy, keep_only

        scan = scan_of(context)
        stored, selected = selected_splats(context)
        part_cloud = cloud_of(scan).copy()
        assert part_cloud
        keep_only(part_cloud, stored, selected)
        keep_only(cloud_of(scan), stored, ~selected)
        part = add_copy(context, scan, part_cloud)
        options_of(part).proxy = options_of(part).whole = None


class OBJECT_OT_tilesplat_hide(MarkedOperator):
    """Hide the selected splats in the viewport, to reach what is behind. Renders still show them"""

    bl_idname = "object.tilesplat_hide"
    bl_label = "Hide Splats"

    unselected: BoolProperty(
        name="Unselected", description="Hide all the others instead", options={"SKIP_SAVE"}
    )

    def run(self, context: Context) -> None:
        from ..scan.selection import hidden_in, set_hidden, set_selection

        cloud = cloud_of(scan_of(context))
        _, selected = selected_splats(context)
        set_hidden(cloud, hidden_in(cloud, len(selected)) | (selected != self.unselected))
        set_selection(cloud, selected)


class OBJECT_OT_tilesplat_reveal(ScanOperator):
    """Show the hidden splats again, and select them"""

    bl_idname = "object.tilesplat_reveal"
    bl_label = "Reveal Splats"

    @classmethod
    def poll(cls, context: Context) -> bool:
        if not super().poll(context):
            return False
        cls.poll_message_set("No splats are hidden")
        return HIDDEN_KEY in cloud_of(scan_of(context))

    def run(self, context: Context) -> None:
        from ..scan.selection import hidden_in
        from .points import stored_splats
        from .selecting import change_selection

        cloud = cloud_of(scan_of(context))
        hidden = hidden_in(cloud, len(stored_splats(scan_of(context)).splats))
        del cloud[HIDDEN_KEY]
        change_selection(cloud, hidden, "ADD")
