"""G, R and S on the selected splats.

Each is a macro around Blender's own operator, so axes, typed numbers, snapping and the pivot all
work. That operator moves an empty, which the splats follow.
"""

import bpy
from bpy.types import Event, Object

from ..common.types import Context, OperatorResult, current_context, untyped
from ..scan.identify import cloud_of
from .base import ScanOperator, scan_of
from .marked import MarkedOperator, is_editing_splats, selected_splats

# Seconds between two looks at whether the user has cancelled. A macro is not told.
_POLL = 0.05
# The objects that were selected before the empty was.
_were_selected: list[Object] = []


class OBJECT_OT_tilesplat_grab(MarkedOperator):
    """Tie the selected splats to an empty"""

    bl_idname = "object.tilesplat_grab"
    bl_label = "Grab Splats"
    bl_options = {"INTERNAL"}

    def run(self, context: Context) -> None:
        import numpy as np

        from ..scan.objects import deselect_all
        from ..viewport.editing import Grab, grabs, unhidden
        from .picking import placed_active_scan

        _let_go()
        scan = scan_of(context)
        placed = placed_active_scan(context)
        _, selected = selected_splats(context, placed.local)
        shown = unhidden(placed)
        moving = shown.splats.take(selected)
        middle = shown.matrix @ np.append(moving.positions.mean(axis=0, dtype=np.float64), 1)

        handle = bpy.data.objects.new("Selected Splats", None)
        handle.empty_display_size = 0
        handle.location = middle[:3].tolist()
        untyped(context.scene.collection).objects.link(handle)
        context.view_layer.update()
        if getattr(context.space_data, "local_view", None):
            handle.local_view_set(context.space_data, True)
        _were_selected[:] = context.selected_objects
        deselect_all(context)
        handle.select_set(True)
        start = np.array(handle.matrix_basis)
        grabs[scan] = Grab(handle, start, shown.splats.take(~selected), moving)
        if not bpy.app.timers.is_registered(_let_go_if_cancelled):
            bpy.app.timers.register(_let_go_if_cancelled, first_interval=_POLL)


class OBJECT_OT_tilesplat_drop(ScanOperator):
    """Leave the selected splats where their empty has taken them"""

    bl_idname = "object.tilesplat_drop"
    bl_label = "Drop Splats"
    bl_options = {"INTERNAL"}

    def invoke(self, context: Context, event: Event) -> OperatorResult:
        result = self.execute(context)
        if "FINISHED" in result:
            bpy.ops.ed.undo_push(message="Transform Splats")
        return result

    def run(self, context: Context) -> None:
        import numpy as np

        from ...backend.editing.selection import with_some_moved
        from ..scan.extras import users_values
        from ..scan.selection import set_selection
        from ..viewport.editing import grabs
        from .points import rewrite

        scan = scan_of(context)
        if scan not in grabs:
            return
        move = grabs[scan].move
        _let_go()
        stored, selected = selected_splats(context)
        to_world = np.array(scan.matrix_world) @ stored.matrix
        local_move = np.linalg.pinv(to_world) @ move @ to_world
        splats = with_some_moved(stored.splats, selected, local_move)
        kept = np.ones_like(selected)
        values = users_values(cloud_of(scan), kept).moved(local_move, selected)
        rewrite(cloud_of(scan), splats, stored.matrix, kept, [values])
        set_selection(cloud_of(scan), selected)


def _let_go() -> None:
    from ..viewport.editing import grabs

    while grabs:
        _, grab = grabs.popitem()
        keys = grab.handle.animation_data and grab.handle.animation_data.action  # Auto Keying's
        bpy.data.batch_remove([grab.handle, *filter(None, [keys])])
    while _were_selected:
        _were_selected.pop().select_set(True)


def _let_go_if_cancelled() -> float | None:
    names = {macro.__name__ for macro in MACROS}
    for window in current_context().window_manager.windows:
        if any(operator.bl_idname in names for operator in window.modal_operators):
            return _POLL
    _let_go()
    return None


class _Transform(bpy.types.Macro):
    # Blender would add an undo step after a cancelled one too, with the empty in it.
    bl_options = set()

    @classmethod
    def poll(cls, context: Context) -> bool:
        return is_editing_splats(context)


class OBJECT_OT_tilesplat_translate(_Transform):
    """Move the selected splats"""

    bl_idname = "object.tilesplat_translate"
    bl_label = "Move Splats"


class OBJECT_OT_tilesplat_rotate(_Transform):
    """Rotate the selected splats"""

    bl_idname = "object.tilesplat_rotate"
    bl_label = "Rotate Splats"


class OBJECT_OT_tilesplat_resize(_Transform):
    """Scale the selected splats"""

    bl_idname = "object.tilesplat_resize"
    bl_label = "Scale Splats"


MACROS = OBJECT_OT_tilesplat_translate, OBJECT_OT_tilesplat_rotate, OBJECT_OT_tilesplat_resize


def define_macros() -> None:
    """Once they are registered."""
    for macro in MACROS:
        macro.define(OBJECT_OT_tilesplat_grab.__name__)
        transform = macro.define(f"TRANSFORM_OT_{macro.__name__.rpartition('_')[2]}")
        untyped(transform.properties).use_proportional_edit = False  # it would move other objects
        macro.define(OBJECT_OT_tilesplat_drop.__name__)
