"""Join Scans."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import bpy
from bpy.types import FCurve, Object
from bpy_extras.anim_utils import action_get_channelbag_for_slot

from ..common.slow import SlowOperator, Steps, Work
from ..common.types import Context, untyped
from ..scan.identify import cloud_of, is_local, is_scan, is_sequence, options_of
from ..scan.scan_options import LOOK
from .base import ScanOperator, scan_of

if TYPE_CHECKING:
    import numpy as np

    from ..scan.extras import UsersValues
    from ..scan.placed import PlacedScan


class OBJECT_OT_tilesplat_join(ScanOperator, SlowOperator):
    """Join the selected scans into the active one. Their crops and color settings are applied"""

    bl_idname = "object.tilesplat_join"
    bl_label = "Join Scans"

    def work(self, context: Context) -> Steps:
        import numpy as np

        from ...backend import SplatError, Splats
        from ...backend.model.bake import as_drawn, baked
        from ...backend.model.splats import join
        from ..scan.extras import users_values
        from ..scan.objects import reparent
        from .picking import placed_active_scan
        from .points import rewrite, stored_splats, unshared_cloud

        scan = scan_of(context)
        active = placed_active_scan(context)
        others = _others(context, scan)
        if any(other.instance.antialiased != active.instance.antialiased for other in others):
            raise SplatError(
                "Anti-Aliased is on for only some of these scans. Set it alike for all, under Look"
            )
        stored = stored_splats(scan, active.local)
        to_active = np.linalg.pinv(active.instance.matrix)
        matrices = [to_active @ other.instance.matrix for other in others]

        def joined() -> "tuple[Splats, list[np.ndarray]]":
            """With the splats that each scan's crops leave."""
            first, *rest = (as_drawn(each.instance) for each in (active, *others))
            moved = map(baked, (drawn.splats for drawn in rest), matrices)
            return join([first.splats, *moved]), [drawn.kept for drawn in (first, *rest)]

        splats, (kept, *others_kept) = yield Work("Joining", joined)
        values = [users_values(cloud_of(scan), kept)]
        for other, other_kept, matrix in zip(others, others_kept, matrices, strict=True):
            values.append(_values_of(context, other, other_kept).moved(matrix))
        rewrite(unshared_cloud(scan), splats, stored.matrix, kept, values)
        _keep_records(scan, others, to_active)

        _reset_look_and_crops(scan)
        options_of(scan).whole = None
        for obj in {other.owner for other in others}:
            for child in obj.children:
                reparent(child, None if child == scan else scan)
            bpy.data.objects.remove(obj)


def _others(context: Context, scan: Object) -> list["PlacedScan"]:
    from ...backend import SplatError
    from .picking import scene_scans

    placed, broken = scene_scans(context)
    for owner, problem in broken.items():
        if owner.select_get():
            raise SplatError(problem)
    selected = [other for other in placed if other.owner.select_get()]
    others = [other for other in selected if other.owner != scan and is_scan(other.owner)]
    if not others:
        raise SplatError("Select two or more scans to join")
    for other in others:
        if is_sequence(other.source):
            raise SplatError(f"'{other.source.name}' is a sequence, and cannot be joined")
        if not is_local(other.owner):
            raise SplatError(f"'{other.owner.name}' belongs to another .blend. Make it local first")
    return others


def _keep_records(scan: Object, others: list["PlacedScan"], to_active: "np.ndarray") -> None:
    """The scan takes the others' comments, and a survey's place and axes if it has none itself."""
    from ..scan.record import joint_record, record_of, set_record

    record = joint_record([scan, *(other.source for other in others)])
    if record.site and not record_of(scan).site:
        surveyed = next(other for other in others if record_of(other.source).site)
        record = record._replace(site=record.site.moved(to_active @ surveyed.instance.matrix))
        options_of(scan).file_up = options_of(surveyed.source).file_up
    set_record(scan, record)


def _values_of(context: Context, other: "PlacedScan", kept: "np.ndarray") -> "UsersValues":
    """After its modifiers. Splats that those left as instances have no attributes to be read."""
    from ..scan.attributes import splat_rows
    from ..scan.extras import UsersValues, users_values

    evaluated = other.source.evaluated_get(context.evaluated_depsgraph_get())
    if is_scan(evaluated) and len(splat_rows(cloud_of(evaluated))) == len(kept):
        stored = (
            cloud_of(other.source) if other.source.modifiers and is_scan(other.source) else None
        )
        return users_values(cloud_of(evaluated), kept, stored)
    return UsersValues(int(kept.sum()), {})


def _reset_look_and_crops(scan: Object) -> None:
    """With their keys and drivers, which would apply the look once more."""
    options = options_of(scan)
    options.crops.clear()
    for name in *LOOK, "training_scale":
        options.property_unset(name)
    animation = scan.animation_data
    if animation is None:
        return
    for driver in _ours(animation.drivers):
        animation.drivers.remove(driver)
    for user in animation, *(strip for track in animation.nla_tracks for strip in track.strips):
        keys = action_get_channelbag_for_slot(user.action, user.action_slot)
        if not (user.action and keys and _ours(keys.fcurves)):
            continue
        if user.action.users > 1:  # a duplicate keeps its keys
            user.action = user.action.copy()
            keys = untyped(action_get_channelbag_for_slot(user.action, user.action_slot))
        for curve in _ours(keys.fcurves):
            keys.fcurves.remove(curve)


def _ours(curves: Iterable[FCurve]) -> list[FCurve]:
    paths = tuple(f"tilesplat.{name}" for name in (*LOOK, "crops"))
    return [curve for curve in curves if curve.data_path.startswith(paths)]
