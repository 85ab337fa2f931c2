"""Change the splats that a scan's object holds."""

import numpy as np
from bpy.types import Object, PointCloud

from ...backend import Instance, SplatError, Splats
from ...backend.model.linked import require_editable
from ..common.types import Context
from ..scan.attribute_arrays import has_array, read_array, write_array
from ..scan.attributes import is_splat_attribute, read_attributes, splat_rows, write_attributes
from ..scan.identify import cloud_of
from ..scan.selection import clear_selection


def stored_splats(scan: Object, evaluated: Instance | None = None) -> Instance:
    """The scan's data before any modifier. Raises SplatError if it cannot be edited.

    evaluated: its data after modifiers, for an edit that goes by what the user sees.
    """
    cloud = cloud_of(scan)
    if not cloud.is_editable:
        raise SplatError(f"'{scan.name}' is linked from another .blend. Make it local to change it")
    has_modifiers = any(modifier.show_viewport for modifier in scan.modifiers)
    stored = evaluated if evaluated and not has_modifiers else read_attributes(cloud)
    require_editable(stored.splats)
    if evaluated and stored != evaluated:
        raise SplatError(f"Apply the modifiers of '{scan.name}' first, or turn them off")
    return stored


def rewrite(cloud: PointCloud, splats: Splats, matrix: np.ndarray, kept: np.ndarray) -> None:
    """Replace a scan's splats, and carry the user's own attributes over.

    matrix: as read_attributes gave it.
    kept: [old splats] bool, those that the new splats start with. Any further ones get zeros.
    """
    users_values = {
        attribute.name: read_array(attribute)
        for attribute in cloud.attributes
        if has_array(attribute) and not is_splat_attribute(attribute.name)
    }
    rows = splat_rows(cloud)[kept] if users_values else []
    write_attributes(cloud, splats, matrix)
    for name, values in users_values.items():
        padding = [(0, len(cloud.points) - len(rows)), (0, 0)]
        write_array(cloud.attributes[name], np.pad(values[rows], padding))
    clear_selection(cloud)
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
    for collection in scan.users_collection:
        collection.objects.link(copy)
    scan.select_set(False)
    copy.select_set(True)
    context.view_layer.objects.active = copy
    return copy
