"""Select splats without pointing at them."""

from functools import partial
from typing import TYPE_CHECKING

from bpy.props import BoolProperty, EnumProperty, FloatProperty, FloatVectorProperty, IntProperty
from bpy.types import Event, PointCloud

from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context, OperatorResult
from ..scan.identify import cloud_of
from .base import ScanOperator, make_scan_active, scan_of
from .marked import MarkedOperator, is_editing_splats, selected_splats

if TYPE_CHECKING:
    import numpy as np

    from ...backend import Splats

MODES = (
    ("SET", "Set", "Make a new selection", "SELECT_SET", 0),
    ("ADD", "Extend", "Add to the selection", "SELECT_EXTEND", 1),
    ("SUBTRACT", "Subtract", "Take from the selection", "SELECT_SUBTRACT", 2),
    ("INTERSECT", "Intersect", "Keep only what is selected already", "SELECT_INTERSECT", 3),
)
_ACTIONS = (
    ("NONE", "None", "Deselect every splat"),
    ("INVERT", "Invert", "Select the other splats"),
    ("ALL", "All", "Select every splat"),
)
TRAITS = (
    ("COLOUR", "Color", "Select the splats of about one color"),
    ("SIZE", "Size", "Select the splats that are larger, or smaller, than some size"),
    ("OPACITY", "Opacity", "Select the splats that are fainter, or more solid, than some opacity"),
)
_SIDES = (
    ("ABOVE", "Above", "Select the splats with more than this"),
    ("BELOW", "Below", "Select the splats with less than this"),
)
_NEIGHBOURS = "Finding neighbors"


def change_selection(cloud: PointCloud, found: "np.ndarray", mode: str) -> str:
    """found: [N] bool. mode: one of MODES. Returns what to tell the user."""
    from ..scan.selection import selection_of, set_selection

    before = selection_of(cloud, len(found))
    after = {
        "SET": found,
        "ADD": before | found,
        "SUBTRACT": before & ~found,
        "INTERSECT": before & found,
    }
    set_selection(cloud, after[mode])
    return f"{selection_of(cloud, len(found)).sum():,} splats are selected"


class OBJECT_OT_tilesplat_select_all(ScanOperator):
    """Select all of the scan's splats, none, or the others"""

    bl_idname = "object.tilesplat_select_all"
    bl_label = "Select Splats"
    bl_options = {"UNDO"}

    action: EnumProperty(name="Action", description="What to select", items=_ACTIONS)
    # The key is Blender's own, and selects objects, unless splats are being edited.
    is_from_key: BoolProperty(options={"HIDDEN", "SKIP_SAVE"})

    def invoke(self, context: Context, event: Event) -> OperatorResult:
        if self.is_from_key and not is_editing_splats(context):
            return {"PASS_THROUGH"}
        return self.execute(context)

    def run(self, context: Context) -> None:
        from ..scan.selection import clear_selection, selection_of, set_selection
        from .points import stored_splats

        cloud = cloud_of(scan_of(context))
        if self.action == "NONE":
            clear_selection(cloud)
            return
        make_scan_active(context)
        selected = selection_of(cloud, len(stored_splats(scan_of(context)).splats))
        set_selection(cloud, ~selected | (self.action == "ALL"))


class OBJECT_OT_tilesplat_select_by(ScanOperator):
    """Select splats by their color, their size or their opacity"""

    bl_idname = "object.tilesplat_select_by"
    bl_label = "Select Splats By"

    trait: EnumProperty(name="By", description="What to judge the splats by", items=TRAITS)
    mode: EnumProperty(name="Mode", description="What becomes of the selection", items=MODES)
    colour: FloatVectorProperty(
        name="Color",
        description="The splat's own color, without the scan's look",
        subtype="COLOR_GAMMA",
        default=(1, 1, 1),
        min=0,
        max=1,
    )
    tolerance: FloatProperty(
        name="Tolerance",
        description="How far red, green and blue may each be from that color's",
        subtype="FACTOR",
        default=0.15,
        min=0,
        max=1,
    )
    side: EnumProperty(name="Side", description="Which splats to select", items=_SIDES)
    size: FloatProperty(
        name="Size",
        description="A splat's length in the scene, from end to end",
        subtype="DISTANCE",
        default=0.1,
        min=0,
        precision=4,
        step=0.1,
    )
    opacity: FloatProperty(
        name="Opacity",
        description="A splat's own opacity, at its middle",
        subtype="FACTOR",
        default=0.1,
        min=0,
        max=1,
    )

    @classmethod
    def description(cls, context: Context, properties: "OBJECT_OT_tilesplat_select_by") -> str:
        return next(hint for trait, _, hint in TRAITS if trait == properties.trait)

    def invoke(self, context: Context, event: Event) -> OperatorResult:
        return self.reporting_errors(lambda: self._offer(context))

    def _offer(self, context: Context) -> OperatorResult:
        """It starts from the selection's color, the largest splats, or the faint ones."""
        from ...backend.editing.traits import large_size, usual_colour
        from ..scan.selection import selection_of
        from .picking import placed_active_scan

        make_scan_active(context)
        instance = placed_active_scan(context).instance
        selected = selection_of(cloud_of(scan_of(context)), len(instance.splats))
        if selected.any():
            self.colour = usual_colour(instance.splats, selected).tolist()
        self.size = large_size(instance)
        self.side = "BELOW" if self.trait == "OPACITY" else "ABOVE"
        return context.window_manager.invoke_props_dialog(self, confirm_text="Select")

    def draw(self, context: Context) -> None:
        layout = self.layout
        layout.use_property_split = True
        names = {"COLOUR": ("colour", "tolerance"), "SIZE": ("side", "size")}
        for name in "trait", "mode", *names.get(self.trait, ("side", "opacity")):
            layout.prop(self, name)

    def run(self, context: Context) -> str:
        from ...backend.editing.traits import near_colour, sizes_of
        from .picking import placed_active_scan
        from .points import splats_to_mark

        scan = scan_of(context)
        placed = placed_active_scan(context)
        splats = splats_to_mark(scan, placed.local)
        if self.trait == "COLOUR":
            found = near_colour(splats, tuple(self.colour), self.tolerance)
        elif self.trait == "SIZE":
            found = (sizes_of(placed.instance) > self.size) == (self.side == "ABOVE")
        else:
            found = (splats.opacities > self.opacity) == (self.side == "ABOVE")
        return change_selection(cloud_of(scan), found, self.mode)


class OBJECT_OT_tilesplat_select_connected(MarkedOperator, SlowOperator):
    """Select all that hangs together with the selected splats"""

    bl_idname = "object.tilesplat_select_connected"
    bl_label = "Select Connected Splats"

    def work(self, context: Context) -> Steps:
        from ...backend.editing.connections import connected

        cloud = cloud_of(scan_of(context))
        found = yield Work(_NEIGHBOURS, partial(connected, *_selected_among_shown(context)))
        return change_selection(cloud, found, "SET")


class OBJECT_OT_tilesplat_select_more(MarkedOperator, SlowOperator):
    """Add the splats beside the selection, or take away those at its edge"""

    bl_idname = "object.tilesplat_select_more"
    bl_label = "Grow or Shrink Selection"

    steps: IntProperty(
        name="Steps",
        description="Rings of neighbors to add. A negative number takes them away",
        default=1,
        min=-100,
        max=100,
        options={"SKIP_SAVE"},
    )

    def work(self, context: Context) -> Steps:
        from ...backend.editing.connections import grown

        cloud = cloud_of(scan_of(context))
        found = yield Work(_NEIGHBOURS, partial(grown, *_selected_among_shown(context), self.steps))
        return change_selection(cloud, found, "SET")


def _selected_among_shown(context: Context) -> tuple["Splats", "np.ndarray", "np.ndarray"]:
    """The splats, which of them are selected, and which are neither hidden nor cropped away."""
    from ...backend.model.bake import left_by_crops
    from ..scan.selection import hidden_in
    from .picking import placed_active_scan
    from .points import splats_to_mark

    placed = placed_active_scan(context)
    splats = splats_to_mark(scan_of(context), placed.local)
    _, selected = selected_splats(context, None if scan_of(context).modifiers else placed.local)
    hidden = hidden_in(cloud_of(scan_of(context)), len(selected))
    return splats, selected, ~hidden & (left_by_crops(placed.instance) > 0)
