"""Splats as the attributes of a point cloud, under the names of Blender 5.3's own splats."""

from typing import TYPE_CHECKING, Literal, NamedTuple
from weakref import WeakValueDictionary

import numpy as np
import xxhash
from bpy.types import Attribute, Mesh, PointCloud
from numpy.typing import ArrayLike

from ...backend import Instance, SplatError, Splats
from ...backend.deform.motion import Motion
from ...backend.maths.applied import applied_matrix, marker_points, undo, undo_applied
from ...backend.maths.kept_opacity import kept_opacities, lost_opacities
from ...backend.maths.sh import COEFFICIENT_COUNTS, stack_coefficients
from ...backend.maths.signatures import changed_since, signatures_of
from ...backend.model.bake import with_lengths_of
from ...backend.model.linked import LinkedScan
from ...backend.model.training_pixel import grown_with
from ...backend.model.traits import Traits
from .attribute_arrays import read_array, view_vectors, write_array
from .identify import (
    KEPT_OPACITY,
    REST_POSITION,
    SEQUENCE_KEY,
    SIGNATURE,
    TRAINING_PIXEL,
    VERSION_KEY,
)
from .links import SEQUENCE_VERSION, link_of

if TYPE_CHECKING:
    from bpy.stub_internal.rna_enums import AttributeTypeItems

# Of what a .blend stores of a still scan; docs/blend-format.md describes it.
VERSION = 1
# No splat has this opacity, so it tells the marker points of a flat scan from its splats.
_MARKER_OPACITY = -1
# What Store Named Attribute may make of `radiance:base`. None of them holds an opacity.
_COLOUR_TYPES = "FLOAT_COLOR", "BYTE_COLOR", "FLOAT_VECTOR", "FLOAT"
# Duplicates, undo steps and renders each have their own copy of the attributes. Finding them by
# content gives them all one Splats, and so one upload.
_by_content: WeakValueDictionary[bytes, Splats] = WeakValueDictionary()


class _Points(NamedTuple):
    """A point cloud's attributes, marker points included."""

    positions: np.ndarray  # [N, 3]
    scales: np.ndarray  # [N, 3]
    rotations: np.ndarray  # [N, 4]
    base: np.ndarray  # [N, 4], the constant SH coefficient and the opacity
    higher_sh: list[np.ndarray]  # each [N, 3], in Blender's memory
    training_pixels: np.ndarray | None = None  # [N, 2]

    @property
    def arrays(self) -> list[np.ndarray]:
        return [self.positions, self.scales, self.rotations, self.base, *self.higher_sh]

    @property
    def is_splat(self) -> np.ndarray:
        """[N] bool, false for the marker points."""
        return self.base[:, 3] != _MARKER_OPACITY

    def to_splats(self, motion: Motion | None, lineage: bytes) -> Splats:
        """It uses the arrays up."""
        coefficients = [self.base[:, :3], *self.higher_sh]
        pixels = self.training_pixels
        if motion:
            from ...backend.deform.following import follow  # late, because it imports Numba

            scales_at_rest = self.scales.copy()
            sh = follow(motion, self.scales, self.rotations, coefficients)
            pixels = None if pixels is None else grown_with(pixels, scales_at_rest, self.scales)
        else:
            sh = stack_coefficients(coefficients)
        arrays = [self.positions, self.scales, self.rotations, self.base[:, 3], sh]
        is_splat = self.is_splat
        if not is_splat.all():
            arrays = [array[is_splat] for array in arrays]
            pixels = None if pixels is None else pixels[is_splat]
        return Splats(*arrays, traits=Traits(lineage=lineage), training_pixels=pixels, copy=False)


def write_attributes(
    cloud: PointCloud,
    splats: Splats,
    applied: np.ndarray | None = None,
    kept: np.ndarray | None = None,
) -> None:
    """applied: [4, 4], a transform to put into the positions alone, as Apply Transform does.
    kept: [N] bool, the only splats to write. That needs no second copy of the scan.
    """

    def rows_of(values: np.ndarray) -> np.ndarray:
        return values if kept is None else values.compress(kept, axis=0)

    for name in [attribute.name for attribute in cloud.attributes]:
        if name.startswith("radiance:"):
            cloud.attributes.remove(cloud.attributes[name])
    positions = rows_of(splats.positions)
    markers = marker_points(positions)
    cloud.resize(len(positions) + len(markers))
    cloud[VERSION_KEY] = VERSION

    def write(name: str, kind: "AttributeTypeItems", values: np.ndarray, marker: ArrayLike) -> None:
        if len(markers):
            values = np.vstack([values, np.broadcast_to(marker, (len(markers), values.shape[1]))])
        write_array(ensure_attribute(cloud, name, kind), values)

    def moved(points: np.ndarray) -> np.ndarray:
        if applied is None or np.array_equal(applied, np.eye(4)):
            return points
        return points @ applied[:3, :3].T + applied[:3, 3]

    write("position", "FLOAT_VECTOR", moved(positions), moved(markers))
    write(REST_POSITION, "FLOAT_VECTOR", positions, markers)
    del positions
    write("scale", "FLOAT_VECTOR", rows_of(splats.scales), 0)
    write("rotation", "QUATERNION", rows_of(splats.rotations), (1, 0, 0, 0))
    base = np.column_stack([rows_of(splats.sh[:, 0]), rows_of(splats.opacities)])
    write("radiance:base", "FLOAT4", base, (0, 0, 0, _MARKER_OPACITY))
    del base
    # A linked scan's is estimated from its file, and not from this sample of it.
    is_unknown = isinstance(splats, LinkedScan) and not splats.traits.training_pixel
    pixels = np.zeros((len(splats), 2)) if is_unknown else splats.each_training_pixel
    write(TRAINING_PIXEL, "FLOAT2", rows_of(pixels), 0)
    # All zero, so that Blender shows no spheres even where it is made to draw the points.
    write_array(ensure_attribute(cloud, "radius", "FLOAT"), 0)
    sign(cloud)
    # Last, so that the others' temporaries have gone by the time that the cloud is whole.
    coefficients = splats.sh.view("V12")[..., 0]  # a coefficient at a time, and not a float
    for index in range(1, splats.sh.shape[1]):
        column = coefficients[:, index].copy() if kept is None else coefficients[:, index][kept]
        values = column.view(np.float32).reshape(-1, 3)
        write(f"radiance:sh_{index - 1}", "FLOAT_VECTOR", values, 0)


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


def rest_of_splats(cloud: PointCloud, splats: Splats) -> np.ndarray:
    """[N, 3], the rest position of each of the splats that were read from the cloud."""
    if not len(splats):
        return splats.positions
    rest = _rest_positions(cloud, _read(cloud, "position"))
    return rest if len(rest) == len(splats) else rest[splat_rows(cloud)]


def read_attributes(cloud: PointCloud, stored: PointCloud | None = None) -> Instance:
    """The splats, and their matrix into the object's space.

    stored: the cloud that modifiers made this one of, if they did.
    """
    if cloud.get(VERSION_KEY, VERSION) > (SEQUENCE_VERSION if SEQUENCE_KEY in cloud else VERSION):
        raise SplatError(
            f"The scan '{cloud.name}' was saved by a newer Tilesplat. Update the add-on"
        )
    if not len(cloud.points):
        shapes = (0, 3), (0, 3), (0, 4), (0,), (0, 1, 3)
        return Instance(Splats(*map(np.empty, shapes)))
    points = _read_points(cloud, stored)
    matrix, motion = _motion(cloud, stored, points)
    points = points._replace(positions=motion.current)
    has_moved = not np.array_equal(motion.rest, motion.current)
    link = link_of(cloud)
    if link and ((has_moved and _is_visibly_moved(motion)) or _is_restyled(points, stored)):
        raise SplatError(
            f"The {link.kind} '{cloud.name}' can only be moved as a whole. Undo that or relink it, "
            "and Simplify it to get a scan that can be bent or changed by nodes"
        )

    facts = [*points.arrays, np.frombuffer(link.identity.encode() if link else b"", np.uint8)]
    if points.training_pixels is not None:
        facts.append(points.training_pixels)
    if has_moved:
        facts.append(motion.rest)
    if has_moved and motion.is_users is not None:
        facts += [motion.is_users, np.array([motion.users_outrank_runs])]
    key = _digest(facts)
    splats = _by_content.get(key)
    if splats is None:
        splats = points.to_splats(motion if has_moved else None, _digest([motion.rest]))
        if link:
            splats = link.scan_for(splats)
        _by_content[key] = splats
    return Instance(splats, matrix)


def bent_normals(cloud: PointCloud, stored: PointCloud | None, normals: np.ndarray) -> np.ndarray:
    """The points' normals [N, 3], turned as read_attributes() turns their splats."""
    positions = _read(cloud, "position")
    if np.array_equal(_rest_positions(cloud, positions), positions):
        return normals
    # The first band of SH is a direction's product with a vector, and so turns as a normal does.
    x, y, z = (np.repeat(column[:, None], 3, axis=1) for column in normals.T)
    scales = _read(cloud, "scale")
    rotations = _read(cloud, "rotation", "QUATERNION")
    points = _Points(positions, scales, rotations, np.zeros((len(x), 4), np.float32), [-y, z, -x])
    _, motion = _motion(cloud, stored, points)
    if np.array_equal(motion.rest, motion.current):
        return normals
    from ...backend.deform.following import follow  # late, because it imports Numba

    band = follow(motion, scales, rotations, [np.zeros_like(x), *points.higher_sh])[:, 1:, 0]
    return with_lengths_of(normals, np.column_stack([-band[:, 2], -band[:, 0], band[:, 1]]))


def stored_matrix(cloud: PointCloud) -> np.ndarray:
    """[4, 4], what Apply Transform and Set Origin have done to the positions."""
    positions = _read(cloud, "position")
    matrix = applied_matrix(_rest_positions(cloud, positions), positions)
    return np.eye(4) if matrix is None else matrix


def sign(cloud: PointCloud) -> None:
    """Note what tells later whether the user has set other shapes, or stored over the opacity."""
    keep_opacity(cloud)
    signatures = signatures_of(_read(cloud, "rotation", "QUATERNION"), _read(cloud, "scale"))
    write_array(ensure_attribute(cloud, SIGNATURE, "FLOAT2"), signatures)


def keep_opacity(cloud: PointCloud) -> None:
    kept = kept_opacities(_read(cloud, "radiance:base", "FLOAT4"))
    write_array(ensure_attribute(cloud, KEPT_OPACITY, "FLOAT2"), kept)


def read_base(cloud: PointCloud, stored: PointCloud | None = None) -> np.ndarray:
    """[N, 4]: the constant SH coefficient, and the opacity that no stored colour has replaced."""
    attribute = cloud.attributes.get("radiance:base")
    if attribute is None or KEPT_OPACITY not in cloud.attributes:
        return _read(cloud, "radiance:base", "FLOAT4")
    if attribute.data_type in _COLOUR_TYPES:
        colours = np.broadcast_to(read_array(attribute)[:, :3], (len(cloud.points), 3))
        return np.column_stack([colours, _read(cloud, KEPT_OPACITY, "FLOAT2")[:, 0]])
    base = _read(cloud, "radiance:base", "FLOAT4")
    if base[:, 3].all():
        return base
    kept = _read(cloud, KEPT_OPACITY, "FLOAT2")
    is_by_nodes = stored is not None and _agrees_with_kept(stored)
    rows = lost_opacities(base, kept, is_by_nodes)
    base[rows, 3] = kept[rows, 0]
    return base


def write_base(cloud: PointCloud, base: np.ndarray) -> None:
    """base: [N, 4], as read_base() gives it."""
    if cloud.attributes["radiance:base"].data_type != "FLOAT4":
        cloud.attributes.remove(cloud.attributes["radiance:base"])
    write_array(ensure_attribute(cloud, "radiance:base", "FLOAT4"), base)
    keep_opacity(cloud)


def _agrees_with_kept(cloud: PointCloud) -> bool:
    """Whether no script has made any of its splats clear."""
    if KEPT_OPACITY not in cloud.attributes:
        return False
    return not _read(cloud, KEPT_OPACITY, "FLOAT2")[read_base(cloud)[:, 3] == 0, 0].any()


def _motion(
    cloud: PointCloud, stored: PointCloud | None, points: _Points
) -> tuple[np.ndarray, Motion]:
    """The matrix [4, 4] that was applied to the whole cloud, and how its points moved besides."""
    rest = _rest_positions(cloud, points.positions)
    if np.array_equal(rest, points.positions):
        return np.eye(4), Motion(rest, rest)
    is_users = None
    if SIGNATURE in cloud.attributes:
        signatures = _read(cloud, SIGNATURE, "FLOAT2")
        is_users = changed_since(signatures, points.rotations, points.scales)
    before_modifiers = None
    if (
        stored
        and len(stored.points)
        and not np.array_equal(_read(stored, "position"), points.positions)
    ):
        before_modifiers = stored_matrix(stored)
    if before_modifiers is not None and is_users is not None:
        # Whoever moves splats in nodes and turns them too must not have them turned twice.
        matrix, positions, magnitude = undo(before_modifiers, rest, points.positions)
    else:
        matrix, positions, magnitude = undo_applied(rest, points.positions, before_modifiers)
    return matrix, Motion(rest, positions, magnitude, is_users, before_modifiers is not None)


def _is_visibly_moved(motion: Motion) -> bool:
    """By more than the rounding of any number of applied transforms."""
    sizes = abs(motion.rest).max(axis=1, keepdims=True)
    return bool((abs(motion.current - motion.rest) > 1e-3 * (sizes + np.median(sizes))).any())


def _is_restyled(points: _Points, stored: PointCloud | None) -> bool:
    """Whether nodes have deleted splats, or changed their shapes or colours."""
    if stored is None or not len(stored.points):
        return False
    return not all(map(np.array_equal, points.arrays[1:], _read_points(stored).arrays[1:]))


def _rest_positions(cloud: PointCloud, positions: np.ndarray) -> np.ndarray:
    """Blender's own splats have none. Nor has a scan whose user removed them: it is at rest."""
    return _read(cloud, REST_POSITION) if REST_POSITION in cloud.attributes else positions


def _digest(arrays: list[np.ndarray]) -> bytes:
    """A cryptographic hash would take longer than drawing the scan twice."""
    return b"".join(xxhash.xxh3_128_digest(array.data) for array in arrays)


def _read(cloud: PointCloud, name: str, kind: str = "FLOAT_VECTOR") -> np.ndarray:
    return read_array(_required(cloud, name, kind))


def _required(cloud: PointCloud, name: str, kind: str = "FLOAT_VECTOR") -> Attribute:
    attribute = cloud.attributes.get(name)
    if attribute is None or attribute.data_type != kind:
        raise SplatError(f"The scan '{cloud.name}' has lost its '{name}' attribute")
    return attribute


def _read_points(cloud: PointCloud, stored: PointCloud | None = None) -> _Points:
    pixels = cloud.attributes.get(TRAINING_PIXEL)
    return _Points(
        _read(cloud, "position"),
        _read(cloud, "scale"),
        _read(cloud, "rotation", "QUATERNION"),
        read_base(cloud, stored),
        [view_vectors(_required(cloud, name)) for name in higher_sh_names(cloud)],
        read_array(pixels) if pixels and pixels.data_type == "FLOAT2" else None,
    )


def higher_sh_names(cloud: PointCloud) -> list[str]:
    """The attributes of the SH coefficients after the first, as far as their bands are whole."""
    bands = ([f"radiance:sh_{index}" for index in range(count - 1)] for count in COEFFICIENT_COUNTS)
    return max((names for names in bands if all(n in cloud.attributes for n in names)), key=len)
