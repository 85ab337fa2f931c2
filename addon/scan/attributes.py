"""Splats as the attributes of a point cloud, under the names of Blender 5.3's own splats."""

import hashlib
from typing import TYPE_CHECKING, Literal, NamedTuple
from weakref import WeakValueDictionary

import numpy as np
from bpy.types import Attribute, Mesh, PointCloud
from numpy.typing import ArrayLike

from ...backend import Instance, SplatError, Splats
from ...backend.maths.applied import joined_parts, marker_points, undo_applied
from ...backend.maths.sh import COEFFICIENT_COUNTS, stack_coefficients
from ...backend.model.bake import baked
from ...backend.model.linked import LinkedScan, stamp_of
from ...backend.model.splats import join
from .attribute_arrays import read_array, write_array
from .identify import REST_POSITION
from .links import linked_path

if TYPE_CHECKING:
    from bpy.stub_internal.rna_enums import AttributeTypeItems

# Of what is stored in a .blend; docs/blend-format.md describes it.
VERSION = 1
VERSION_KEY = "tilesplat_version"
# No splat has this opacity, so it tells the marker points of a flat scan from its splats.
_MARKER_OPACITY = -1
# Duplicates, undo steps and renders each have their own copy of the attributes. Finding them by
# content gives them all one Splats, and so one upload.
_by_content: WeakValueDictionary[bytes, Splats] = WeakValueDictionary()


class _Points(NamedTuple):
    """A point cloud's attributes, marker points included."""

    positions: np.ndarray  # [N, 3]
    scales: np.ndarray  # [N, 3]
    rotations: np.ndarray  # [N, 4]
    base: np.ndarray  # [N, 4], the constant SH coefficient and the opacity
    higher_sh: list[np.ndarray]  # each [N, 3]

    @property
    def arrays(self) -> list[np.ndarray]:
        return [self.positions, self.scales, self.rotations, self.base, *self.higher_sh]

    @property
    def is_splat(self) -> np.ndarray:
        """[N] bool, false for the marker points."""
        return self.base[:, 3] != _MARKER_OPACITY

    def take(self, rows: slice | np.ndarray) -> "_Points":
        positions, scales, rotations, base, *higher_sh = (array[rows] for array in self.arrays)
        return _Points(positions, scales, rotations, base, higher_sh)

    def to_splats(self) -> Splats:
        is_splat = self.is_splat
        positions, scales, rotations, base, higher_sh = (
            self if is_splat.all() else self.take(is_splat)
        )
        sh = stack_coefficients([base[:, :3], *higher_sh])
        return Splats(positions, scales, rotations, base[:, 3], sh, copy=False)


def write_attributes(cloud: PointCloud, splats: Splats, applied: np.ndarray | None = None) -> None:
    """applied: [4, 4], a transform to put into the positions alone, as Apply Transform does."""
    for name in [attribute.name for attribute in cloud.attributes]:
        if name.startswith("radiance:sh_"):
            cloud.attributes.remove(cloud.attributes[name])
    markers = marker_points(splats.positions)
    cloud.resize(len(splats) + len(markers))
    cloud[VERSION_KEY] = VERSION

    def write(name: str, kind: "AttributeTypeItems", values: np.ndarray, marker: ArrayLike) -> None:
        if len(markers):
            values = np.vstack([values, np.broadcast_to(marker, (len(markers), values.shape[1]))])
        write_array(ensure_attribute(cloud, name, kind), values)

    def moved(points: np.ndarray) -> np.ndarray:
        if applied is None or np.array_equal(applied, np.eye(4)):
            return points
        return points @ applied[:3, :3].T + applied[:3, 3]

    write("position", "FLOAT_VECTOR", moved(splats.positions), moved(markers))
    write(REST_POSITION, "FLOAT_VECTOR", splats.positions, markers)
    write("scale", "FLOAT_VECTOR", splats.scales, 0)
    write("rotation", "QUATERNION", splats.rotations, (1, 0, 0, 0))
    base = np.column_stack([splats.sh[:, 0], splats.opacities])
    write("radiance:base", "FLOAT4", base, (0, 0, 0, _MARKER_OPACITY))
    for index in range(1, splats.sh.shape[1]):
        write(f"radiance:sh_{index - 1}", "FLOAT_VECTOR", splats.sh[:, index], 0)
    # All zero, so that Blender shows no spheres even where it is made to draw the points.
    write_array(ensure_attribute(cloud, "radius", "FLOAT"), 0)


def ensure_attribute(
    data: PointCloud | Mesh,
    name: str,
    kind: "AttributeTypeItems",
    domain: Literal["POINT", "FACE"] = "POINT",
) -> Attribute:
    attribute = data.attributes.get(name) or data.attributes.new(name, kind, domain)
    assert attribute
    return attribute


def is_splat_attribute(name: str) -> bool:
    """Whether write_attributes() owns it. Any other is the user's."""
    is_builtin = name in {"position", "scale", "rotation", "radius"}
    return is_builtin or name.startswith(("radiance:", "tilesplat:"))


def splat_rows(cloud: PointCloud) -> np.ndarray:
    """The index of each splat's point: all but the markers and any that are not finite."""
    points = _read_points(cloud)
    is_finite = [np.isfinite(array.sum(axis=1, dtype=np.float64)) for array in points.arrays]
    return np.flatnonzero(np.all(is_finite, axis=0) & points.is_splat)


def read_attributes(cloud: PointCloud) -> Instance:
    """The splats, and their matrix into the object's space."""
    if cloud.get(VERSION_KEY, VERSION) > VERSION:
        raise SplatError(
            f"The scan '{cloud.name}' was saved by a newer Tilesplat. Update the add-on"
        )
    if not len(cloud.points):
        shapes = (0, 3), (0, 3), (0, 4), (0,), (0, 1, 3)
        return Instance(Splats(*map(np.empty, shapes)))
    points = _read_points(cloud)
    rest = _read(cloud, REST_POSITION) if REST_POSITION in cloud.attributes else points.positions
    parts = joined_parts(rest, points.positions)
    matrix = np.eye(4)
    if not parts:
        matrix, positions = undo_applied(rest, points.positions)
        points = points._replace(positions=positions)
    path = linked_path(cloud)

    digest = hashlib.sha256(str(len(points.arrays)).encode())
    for array in *points.arrays, *(part_matrix for _, part_matrix in parts):
        digest.update(array.data)
    if path:
        digest.update(stamp_of(path).encode())
    splats = _by_content.get(digest.digest())
    if splats is None:
        splats = _splats_from_parts(points, parts) if parts else points.to_splats()
        if path:
            splats = LinkedScan(path, splats)
        _by_content[digest.digest()] = splats
    return Instance(splats, matrix)


def applied_matrix(cloud: PointCloud) -> np.ndarray:
    """[4, 4], what Apply Transform and Set Origin have done to the positions."""
    matrix, _ = undo_applied(_read(cloud, REST_POSITION), _read(cloud, "position"))
    return matrix


def _read(cloud: PointCloud, name: str, kind: str = "FLOAT_VECTOR") -> np.ndarray:
    attribute = cloud.attributes.get(name)
    if attribute is None or attribute.data_type != kind:
        raise SplatError(f"The scan '{cloud.name}' has lost its '{name}' attribute")
    return read_array(attribute)


def _read_points(cloud: PointCloud) -> _Points:
    higher_count = _coefficients_in_whole_bands(cloud) - 1
    return _Points(
        _read(cloud, "position"),
        _read(cloud, "scale"),
        _read(cloud, "rotation", "QUATERNION"),
        _read(cloud, "radiance:base", "FLOAT4"),
        [_read(cloud, f"radiance:sh_{index}") for index in range(higher_count)],
    )


def _coefficients_in_whole_bands(cloud: PointCloud) -> int:
    return max(
        count
        for count in COEFFICIENT_COUNTS
        if all(f"radiance:sh_{index}" in cloud.attributes for index in range(count - 1))
    )


def _splats_from_parts(points: _Points, parts: list[tuple[slice, np.ndarray]]) -> Splats:
    """Each part's shapes and SH are turned as its positions already were."""
    turned_parts = []
    for rows, matrix in parts:
        part = points.take(rows).to_splats()
        turned_parts.append(baked(part, matrix).replace(positions=part.positions))
    return join(turned_parts)
