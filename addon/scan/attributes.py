"""Splats as the attributes of a point cloud, under the names of Blender 5.3's own splats."""

import hashlib
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from ...backend import Instance, SplatError, Splats
from ...backend.maths.applied import joined_parts, marker_points, undo_applied
from ...backend.maths.sh import COEFFICIENT_COUNTS, stack_coefficients
from ...backend.model.bake import baked
from ...backend.model.linked import LinkedScan, stamp_of
from ...backend.model.splats import join
from .links import linked_path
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


def write_attributes(cloud: Any, splats: Splats, applied: np.ndarray | None = None) -> None:
    """applied: [4, 4], a transform to put into the positions alone, as Apply Transform does."""
    for name in cloud.attributes.keys():  # noqa: SIM118
        if name.startswith("radiance:sh_"):
            cloud.attributes.remove(cloud.attributes[name])
    markers = marker_points(splats.positions)
    cloud.resize(len(splats) + len(markers))
    cloud[VERSION_KEY] = VERSION

    def write(name: str, kind: str, values: np.ndarray, for_markers: Any) -> None:
        key, width = _TYPES[kind]
        rows = [values, np.broadcast_to(for_markers, (len(markers), width))]
        attribute = cloud.attributes.get(name) or cloud.attributes.new(name, kind, "POINT")
        attribute.data.foreach_set(key, np.concatenate(rows, dtype=np.float32).ravel())

    moved = [splats.positions, markers]
    if applied is not None and not np.array_equal(applied, np.eye(4)):
        moved = [each @ applied[:3, :3].T + applied[:3, 3] for each in moved]
    write("position", "FLOAT_VECTOR", *moved)
    write(REST_POSITION, "FLOAT_VECTOR", splats.positions, markers)
    write("scale", "FLOAT_VECTOR", splats.scales, 0)
    write("rotation", "QUATERNION", splats.rotations, (1, 0, 0, 0))
    base = np.column_stack([splats.sh[:, 0], splats.opacities])
    write("radiance:base", "FLOAT4", base, (0, 0, 0, _MARKER_OPACITY))
    for index in range(1, splats.sh.shape[1]):
        write(f"radiance:sh_{index - 1}", "FLOAT_VECTOR", splats.sh[:, index], 0)
    # All zero, so that Blender shows no spheres even where it is made to draw the points.
    if "radius" not in cloud.attributes:
        cloud.attributes.new("radius", "FLOAT", "POINT")
    cloud.attributes["radius"].data.foreach_set("value", np.zeros(len(cloud.points), np.float32))


def is_ours(attribute: str) -> bool:
    return attribute in {"position", "scale", "rotation", "radius"} or attribute.startswith(
        ("radiance:", "tilesplat:")
    )


def splat_rows(cloud: Any) -> np.ndarray:
    """The index of each splat's point: all but the markers and any that are not finite."""
    fields = _fields(cloud)
    is_sound = [np.isfinite(each.sum(axis=1, dtype=np.float64)) for each in fields]
    return np.flatnonzero(np.all(is_sound, axis=0) & (fields[3][:, 3] != _MARKER_OPACITY))


def read_attributes(cloud: Any) -> Instance:
    """The splats, and their matrix into the object's space."""
    if cloud.get(VERSION_KEY, VERSION) > VERSION:
        raise SplatError(
            f"The scan '{cloud.name}' was saved by a newer Tilesplat. Update the add-on"
        )
    if not len(cloud.points):
        return Instance(Splats(*(np.empty((0, *n)) for n in ([3], [3], [4], [], [1, 3]))))
    current, *others = _fields(cloud)
    rest = _read(cloud, REST_POSITION) if REST_POSITION in cloud.attributes else current
    parts = joined_parts(rest, current)
    matrix, positions = (np.eye(4), current) if parts else undo_applied(rest, current)
    fields = [positions, *others]
    digest = hashlib.sha256(str(len(fields)).encode())
    for values in *fields, *(each for _, each in parts):
        digest.update(values.data)
    if path := linked_path(cloud):
        digest.update(stamp_of(path).encode())
    splats = _by_content.get(digest.digest())
    if splats is None:
        splats = _splats_from_parts(fields, parts) if parts else _splats_from(fields)
        splats = _by_content[digest.digest()] = LinkedScan(path, splats) if path else splats
    return Instance(splats, matrix)


def applied_matrix(cloud: Any) -> np.ndarray:
    return undo_applied(_read(cloud, REST_POSITION), _read(cloud, "position"))[0]


def _read(cloud: Any, name: str, kind: str = "FLOAT_VECTOR") -> np.ndarray:
    attribute = cloud.attributes.get(name)
    if attribute is None or attribute.data_type != kind:
        raise SplatError(f"The scan '{cloud.name}' has lost its '{name}' attribute")
    key, width = _TYPES[kind]
    values = np.empty((len(cloud.points), width), np.float32)
    attribute.data.foreach_get(key, values.ravel())
    return values


def _fields(cloud: Any) -> list[np.ndarray]:
    """Each [points, width]: position, scale, rotation, the base colour and opacity, and the SH."""
    return [
        _read(cloud, "position"),
        _read(cloud, "scale"),
        _read(cloud, "rotation", "QUATERNION"),
        _read(cloud, "radiance:base", "FLOAT4"),
        *(_read(cloud, f"radiance:sh_{index}") for index in range(_whole_bands(cloud) - 1)),
    ]


def _whole_bands(cloud: Any) -> int:
    """The number of SH coefficients in the bands that are complete."""
    return max(
        count
        for count in COEFFICIENT_COUNTS
        if all(f"radiance:sh_{index}" in cloud.attributes for index in range(count - 1))
    )


def _splats_from_parts(fields: list[np.ndarray], parts: list[tuple[slice, np.ndarray]]) -> Splats:
    """Each part's shapes and SH are turned as its positions were."""
    pieces = [(_splats_from([each[rows] for each in fields]), matrix) for rows, matrix in parts]
    return join([baked(own, matrix).replace(positions=own.positions) for own, matrix in pieces])


def _splats_from(fields: list[np.ndarray]) -> Splats:
    real = fields[3][:, 3] != _MARKER_OPACITY
    positions, scales, rotations, base, *rest = fields if real.all() else [f[real] for f in fields]
    sh = stack_coefficients([base[:, :3], *rest])
    return Splats(positions, scales, rotations, base[:, 3], sh, copy=False)
