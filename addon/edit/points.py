"""Change the splats that a scan's object holds."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from bpy.types import FCurve, Object, PointCloud
from bpy_extras.anim_utils import action_get_channelbag_for_slot

from ...backend import Instance, SplatError, Splats
from ...backend.model.linked import require_editable
from ..common.types import Context
from ..scan.attributes import (
    read_attributes,
    write_attributes,
)
from ..scan.extras import UsersValues, users_values, write_users_values
from ..scan.identify import cloud_of, is_local, is_sequence
from ..scan.selection import clear_selection, hidden_in, set_hidden
from .base import collections_beside


def stored_splats(scan: Object, evaluated: Instance | None = None) -> Instance:
    """The scan's data before any modifier. Raises SplatError if it cannot be edited.

    evaluated: its data after modifiers, for an edit that goes by what the user sees.
    """
    cloud = cloud_of(scan)
    if not (is_local(scan) and is_local(cloud)):
        raise SplatError(f"'{scan.name}' is linked from another .blend. Make it local to change it")
    has_modifiers = any(modifier.show_viewport for modifier in scan.modifiers)
    is_as_stored = not (has_modifiers or is_sequence(scan))
    stored = evaluated if evaluated and is_as_stored else read_attributes(cloud)
    require_editable(stored.splats)
    if evaluated and stored != evaluated:
        raise SplatError(f"Apply the modifiers of '{scan.name}' first, or turn them off")
    return stored


def splats_to_mark(scan: Object, evaluated: Instance) -> Splats:
    """The splats as modifiers leave them, if each is still the stored one of its row.

    That is enough to select and to paint by what the user sees.
    """
    has_modifiers = any(modifier.show_viewport for modifier in scan.modifiers)
    stored = stored_splats(scan, None if has_modifiers else evaluated).splats
    splats = evaluated.splats
    if not splats.corresponds_to(stored):
        raise SplatError(f"Apply the modifiers of '{scan.name}' first, or turn them off")
    return splats


def rewrite(
    cloud: PointCloud,
    splats: Splats,
    matrix: np.ndarray,
    kept: np.ndarray,
    values: Sequence[UsersValues] | None = None,
) -> None:
    """Replace a scan's splats, and carry the user's own attributes over.

    matrix: as read_attributes gave it.
    kept: [old splats] bool, those that the new splats start with.
    values: for one run of the new splats after another. By default, those of the kept ones.
    """
    with _carrying_over(cloud, kept, len(splats), values):
        write_attributes(cloud, splats, matrix)


def keep_only(cloud: PointCloud, stored: Instance, kept: np.ndarray) -> None:
    """kept: [N] bool."""
    with _carrying_over(cloud, kept, int(kept.sum()), None):
        write_attributes(cloud, stored.splats, stored.matrix, kept)


@contextmanager
def _carrying_over(
    cloud: PointCloud, kept: np.ndarray, count: int, values: Sequence[UsersValues] | None
) -> Iterator[None]:
    """Around the writing of `count` new splats: see rewrite()."""
    values = values or [users_values(cloud, kept)]
    hidden = hidden_in(cloud, len(kept))[kept]
    yield
    write_users_values(cloud, values)
    clear_selection(cloud)
    set_hidden(cloud, np.pad(hidden, (0, count - len(hidden))))
    cloud.update_tag()


def unshared_cloud(scan: Object) -> PointCloud:
    """The scan's point cloud, copied first if duplicates share it."""
    if cloud_of(scan).users > 1:
        scan.data = cloud_of(scan).copy()
    return cloud_of(scan)


def add_copy(context: Context, scan: Object, cloud: PointCloud) -> Object:
    """A copy of the scan's object with other points, selected and active in its place."""
    copy = scan.copy()
    assert copy
    copy.data = cloud
    for collection in collections_beside(context, scan):
        collection.objects.link(copy)
    scan.select_set(False)
    copy.select_set(True)
    context.view_layer.objects.active = copy
    return copy


def add_successor(context: Context, scan: Object, cloud: PointCloud) -> Object:
    """As add_copy(), and the copy is seen in place of the scan, which may have had one before."""
    copy = add_copy(context, scan, cloud)
    _let_keys_hide(copy, True)
    copy.hide_render = False
    _let_keys_hide(scan, False)
    scan.hide_render = True
    for layer in context.scene.view_layers:
        if scan.name in layer.objects:
            scan.hide_set(True, view_layer=layer)
    return copy


def _let_keys_hide(obj: Object, lets: bool) -> None:
    """Mute or unmute the keys and the driver of its visibility in renders."""
    animation = obj.animation_data
    if animation is None:
        return

    def keyed() -> FCurve | None:
        keys = action_get_channelbag_for_slot(animation.action, animation.action_slot)
        return keys.fcurves.find("hide_render") if keys else None

    if (curve := keyed()) and curve.mute == lets and animation.action:
        animation.action = animation.action.copy()  # the scan and its copy share it
    for curve in filter(None, (keyed(), animation.drivers.find("hide_render"))):
        curve.mute = not lets
