"""Splats as the attributes of a point cloud, under the names of Blender 5.3's own splats."""

import hashlib
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from ...backend import Instance, SplatError, Splats
from ...backend.applied import marker_points, undo_applied
from ...backend.sh import COEFFICIENT_COUNTS, stack_coefficients
from .marks import REST_POSITION

# Of what is stored in a .blend; docs/blend-format.md describes it.
VERSION = 1
VERSION_KEY = "tilesplat_version"
# No splat has this opacity, so it tells the markers of a flat scan from its splats.
_MARKER_OPACITY = -1
# For each type of attribute, its values' property and their width.
_TYPES = {"FLOAT_VECTOR": ("vector", 3), "FLOAT4": ("vector", 4), "QUATERNION": ("value", 4)}

# Duplicates, undo steps and renders each have their own copy of the attributes. Finding them by
# content gives them all one Splats, and so one upload.
_by_content: WeakValueDictionary[bytes, Splats] = WeakValueDictionary()


def write_attributes(cloud: Any, splats: Splats) -> None:
    markers = marker_points(splats.positions)
    cloud.resize(len(splats) + len(markers))
    cloud[VERSION_KEY] = VERSION

    def write(name: str, kind: str, values: np.ndarray, for_markers: Any) -> None:
        key, width = _TYPES[kind]
        rows = [values, np.broadcast_to(for_markers, (len(markers), width))]
        attribute = cloud.attributes.get(name) or cloud.attributes.new(name, kind, "POINT")
        attribute.data.foreach_set(key, np.concatenate(rows, dtype=np.float32).ravel())

    write("position", "FLOAT_VECTOR", splats.positions, markers)
    write(REST_POSITION, "FLOAT_VECTOR", splats.positions, markers)
    write("scale", "FLOAT_VECTOR", splats.scales, 0)
    write("rotation", "QUATERNION", splats.rotations, (1, 0, 0, 0))
    base = np.column_stack([splats.sh[:, 0], splats.opacities])
    write("radiance:base", "FLOAT4", base, (0, 0, 0, _MARKER_OPACITY))
    for index in range(1, splats.sh.shape[1]):
        write(f"radiance:sh_{index - 1}", "FLOAT_VECTOR", splats.sh[:, index], 0)
    # All zero, so that Blender shows no spheres even where it is made to draw the points.
    cloud.attributes.new("radius", "FLOAT", "POINT")


def read_attributes(cloud: Any) -> Instance:
    """The splats, and their matrix into the object's space."""
    if cloud.get(VERSION_KEY, VERSION) > VERSION:
        raise SplatError(
            f"The scan '{cloud.name}' was saved by a newer Tilesplat. Update the add-on"
        )
    if not len(cloud.points):
        return Instance(Splats(*(np.empty((0, *n)) for n in ([3], [3], [4], [], [1, 3]))))

    def read(name: str, kind: str = "FLOAT_VECTOR") -> np.ndarray:
        attribute = cloud.attributes.get(name)
        if attribute is None or attribute.data_type != kind:
            raise SplatError(f"The scan '{cloud.name}' has lost its '{name}' attribute")
        key, width = _TYPES[kind]
        values = np.empty((len(cloud.points), width), np.float32)
        attribute.data.foreach_get(key, values.ravel())
        return values

    current = read("position")
    matrix, positions = undo_applied(
        read(REST_POSITION) if REST_POSITION in cloud.attributes else current, current
    )
    fields = [
        positions,
        read("scale"),
        read("rotation", "QUATERNION"),
        read("radiance:base", "FLOAT4"),
    ]
    fields += [read(f"radiance:sh_{index}") for index in range(_whole_bands(cloud) - 1)]
    digest = hashlib.sha256(str(len(fields)).encode())
    for values in fields:
        digest.update(values.data)
    splats = _by_content.get(digest.digest())
    if splats is None:
        splats = _by_content[digest.digest()] = _splats_from(fields)
    return Instance(splats, matrix)


def _whole_bands(cloud: Any) -> int:
    """The number of SH coefficients in the bands that are complete."""
    return max(
        count
        for count in COEFFICIENT_COUNTS
        if all(f"radiance:sh_{index}" in cloud.attributes for index in range(count - 1))
    )


def _splats_from(fields: list[np.ndarray]) -> Splats:
    real = fields[3][:, 3] != _MARKER_OPACITY
    positions, scales, rotations, base, *rest = fields if real.all() else [f[real] for f in fields]
    sh = stack_coefficients([base[:, :3], *rest])
    return Splats(positions, scales, rotations, base[:, 3], sh, copy=False)
