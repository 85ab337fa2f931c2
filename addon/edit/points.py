"""Change the splats that a scan's object holds."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from bpy.types import Object, PointCloud

from ...backend import Instance, SplatError, Splats
from ...backend.model.linked import require_editable
from ..common.types import Context
from ..scan.attributes import (
    read_attributes,
    write_attributes,
)
from ..scan.extras import UsersValues, users_values, write_users_values
from ..scan.identify import cloud_of, is_local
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
    stored = evaluated if evaluated and not has_modifiers else read_attributes(cloud)
    require_editable(stored.splats)
    if evaluated and stored != evaluated:
        raise SplatError(f"Apply the modifiers of '{scan.name}' first, or turn them off")
    return stored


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
