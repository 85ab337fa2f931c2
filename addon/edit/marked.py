"""What the operators on selected splats share."""

from typing import TYPE_CHECKING

from ..common.types import Context
from ..scan.identify import SELECTION_KEY, cloud_of, is_scan
from .base import ScanOperator, scan_of

if TYPE_CHECKING:
    import numpy as np

    from ...backend import Instance

# The start of the names of our selection tools in the toolbar.
TOOL_PREFIX = "tilesplat.select_"
PAINT_TOOL = "tilesplat.paint"


def active_tool(context: Context) -> str:
    workspace = context.workspace
    tool = workspace.tools.from_space_view3d_mode("OBJECT") if workspace else None
    return tool.idname if tool else ""


def is_editing_splats(context: Context) -> bool:
    """Whether Blender's keys are meant for the active scan's splats, and not for its object."""
    scan = context.object
    if not (context.mode == "OBJECT" and scan and is_scan(scan)):
        return False
    # Over the view, a key is for the objects that the user has selected since.
    is_passed_over = getattr(context.region, "type", "") == "WINDOW" and not scan.select_get()
    is_marked = SELECTION_KEY in cloud_of(scan) and not is_passed_over
    return is_marked or active_tool(context).startswith((TOOL_PREFIX, PAINT_TOOL))


def selected_splats(
    context: Context, evaluated: "Instance | None" = None
) -> tuple["Instance", "np.ndarray"]:
    """The active scan's stored splats, and which of them are selected: [N] bool. Some are.

    evaluated: as for stored_splats(), which then need not read the scan again.
    """
    from ...backend import SplatError
    from ..scan.selection import clear_selection, selection_of
    from .points import stored_splats

    scan = scan_of(context)
    stored = stored_splats(scan, evaluated)
    selected = selection_of(cloud_of(scan), len(stored.splats))
    if not selected.any():
        clear_selection(cloud_of(scan))  # it may be of points that have changed since
        raise SplatError("Select some splats first")
    return stored, selected


class MarkedOperator(ScanOperator):
    """It takes its key even with nothing selected, lest Blender's own act on the whole scan."""

    @classmethod
    def poll(cls, context: Context) -> bool:
        cls.poll_message_set("Select some splats first")
        return is_editing_splats(context)
