"""Change the splats that a scan's object holds."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from bpy.types import Object, PointCloud

from ...backend import Instance, SplatError, Splats
from ...backend.model.linked import require_editable
from ..common.types import Context, untyped
from ..scan.attribute_arrays import has_array, read_array, write_array
from ..scan.attributes import (
    ensure_attribute,
    is_splat_attribute,
    read_attributes,
    splat_rows,
    write_attributes,
)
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


class _Column(NamedTuple):
    name: str
    kind: Any  # Attribute.data_type


class UsersValues(NamedTuple):
    """The user's own attributes, for some splats."""

    size: int
    columns: dict[_Column, np.ndarray]  # each [size, width]


def users_values(cloud: PointCloud, kept: np.ndarray) -> UsersValues:
    """kept: [splats] bool."""
    own = [
        attribute
        for attribute in cloud.attributes
        if has_array(attribute) and not is_splat_attribute(attribute.name)
    ]
    rows = splat_rows(cloud)[kept] if own else []
    columns = {_Column(each.name, each.data_type): read_array(each)[rows] for each in own}
    return UsersValues(int(np.count_nonzero(kept)), columns)


def rewrite(
    cloud: PointCloud,
    splats: Splats,
    matrix: np.ndarray,
    kept: np.ndarray,
    further: Sequence[UsersValues] = (),
) -> None:
    """Replace a scan's splats, and carry the user's own attributes over.

    matrix: as read_attributes gave it.
    kept: [old splats] bool, those that the new splats start with.
    further: for those that follow. Where a part lacks an attribute, it gets zeros.
    """
    parts = [users_values(cloud, kept), *further]
    hidden = hidden_in(cloud, len(kept))[kept]
    write_attributes(cloud, splats, matrix)
    starts = np.cumsum([0, *(part.size for part in parts)])
    for column in dict.fromkeys(column for part in parts for column in part.columns):
        attribute = ensure_attribute(cloud, column.name, column.kind)
        if attribute.data_type != column.kind:  # Blender numbers the name
            attribute = untyped(cloud.attributes.new(column.name, column.kind, "POINT"))
        values = np.zeros_like(read_array(attribute))
        for start, part in zip(starts, parts, strict=False):
            values[start : start + part.size] = part.columns.get(column, 0)
        write_array(attribute, values)
    clear_selection(cloud)
    set_hidden(cloud, np.pad(hidden, (0, len(splats) - len(hidden))))
    cloud.update_tag()


def keep_only(cloud: PointCloud, stored: Instance, kept: np.ndarray) -> None:
    """kept: [N] bool."""
    rewrite(cloud, stored.splats.take(kept), stored.matrix, kept)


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
