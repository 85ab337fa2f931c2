"""Change the splats that a scan's object holds."""

from typing import Any

import numpy as np

from ...backend import Instance, SplatError, Splats
from ...backend.model.linked import require_editable
from ..scan.attributes import is_ours, read_attributes, splat_rows, write_attributes
from ..scan.marks import SELECTION_KEY

# For each type of the user's own attributes, its values' property, their width and their type.
_TYPES: dict[str, tuple[str, int, Any]] = {
    "FLOAT": ("value", 1, np.float32),
    "INT": ("value", 1, np.int32),
    "INT8": ("value", 1, np.int8),
    "BOOLEAN": ("value", 1, bool),
    "FLOAT2": ("vector", 2, np.float32),
    "FLOAT_VECTOR": ("vector", 3, np.float32),
    "FLOAT4": ("vector", 4, np.float32),
    "FLOAT_COLOR": ("color", 4, np.float32),
    "BYTE_COLOR": ("color", 4, np.float32),
    "INT16_2D": ("value", 2, np.int32),
    "INT32_2D": ("value", 2, np.int32),
    "QUATERNION": ("value", 4, np.float32),
    "FLOAT4X4": ("value", 16, np.float32),
}


def own_splats(scan: Any, shown: Instance | None = None) -> Instance:
    """Before any modifier, if they can be edited. shown: the scan's evaluated data, if at hand."""
    if not scan.data.is_editable:
        raise SplatError(f"'{scan.name}' is linked from another .blend. Make it local to change it")
    has_modifiers = any(each.show_viewport for each in scan.modifiers)
    own = shown if shown and not has_modifiers else read_attributes(scan.data)
    require_editable(own.splats)
    if shown and own != shown:
        raise SplatError(f"Apply the modifiers of '{scan.name}' first, or turn them off")
    return own


def rewrite(cloud: Any, splats: Splats, matrix: np.ndarray, sources: np.ndarray) -> None:
    """matrix: as read_attributes gave it. sources: for the first splats, which of the old ones each
    was, so that it keeps its other attributes."""
    rows, others = splat_rows(cloud)[sources], []
    for attribute in cloud.attributes:
        if attribute.data_type in _TYPES and not is_ours(attribute.name):
            key, width, kind = _TYPES[attribute.data_type]
            values = np.empty((len(cloud.points), width), kind)
            attribute.data.foreach_get(key, values.ravel())
            others.append((attribute.name, key, values[rows]))
    write_attributes(cloud, splats, matrix)
    for name, key, values in others:
        padded = np.pad(values, [(0, len(cloud.points) - len(values)), (0, 0)])
        cloud.attributes[name].data.foreach_set(key, padded.ravel())
    cloud.pop(SELECTION_KEY, None)
    cloud.update_tag()


def keep_only(cloud: Any, own: Instance, kept: np.ndarray) -> None:
    """kept: [N] bool."""
    rewrite(cloud, own.splats.take(kept), own.matrix, np.flatnonzero(kept))
