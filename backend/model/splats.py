"""A scan's data, and a placed copy of it."""

import copy
import math
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ..host.errors import SplatError
from ..maths.sh import COEFFICIENT_COUNTS, colour_from_dc, dc_from_colour
from ..maths.srgb import encode_srgb
from .adjustments import Crop, Grade
from .training_pixel import (
    SAME_PIXEL,
    TrainingPixel,
    corrected,
    estimated_from,
    is_sound,
    median_of,
    sample_step,
)
from .traits import Traits, merged_comments

FIELDS = "positions", "scales", "rotations", "opacities", "sh"
# The one extra that is [N, 3], and that turns with its splat. No PLY property has such a name.
NORMAL = "nx ny nz"
# The sRGB curve's slope is taken over this much light, about a colour's change with the view.
_SLOPE_STEP = 0.02
# See Instance.numbers.
INSTANCE_NUMBERS = 31
# Stands for an opacity of zero, which has no logarithm.
_LEAST_OPACITY = 1e-60


class Splats:
    """Gaussians in the axes of an INRIA PLY. The arrays are float32, finite and read-only.

    positions: [N, 3].
    scales: [N, 3], standard deviations along the splat's own axes.
    rotations: [N, 4], unit quaternions, w first.
    opacities: [N], activated. A merged splat's may exceed 1.
    sh: [N, K, 3], RGB coefficients, K = 1, 4, 9 or 16.
    extras: a file's other data, such as labels. Each is [N], of any number type, but for NORMAL.
    training_pixels: [N, 2], a TrainingPixel for each splat; or None if they all have the same.
    dropped: how many splats were left out because a field was NaN or infinite.

    The arrays are copied, unless `copy=False` promises that the caller will not write to them.
    """

    def __init__(
        self,
        positions: ArrayLike,
        scales: ArrayLike,
        rotations: ArrayLike,
        opacities: ArrayLike,
        sh: ArrayLike,
        *,
        extras: Mapping[str, np.ndarray] | None = None,
        traits: Traits = Traits(),  # noqa: B008 - it is immutable
        training_pixels: np.ndarray | None = None,
        dropped: int = 0,
        copy: bool = True,
    ) -> None:
        with np.errstate(over="ignore"):  # what float32 cannot hold is dropped below
            arrays = [
                np.array(values, np.float32, order="C", copy=copy or None)
                for values in (positions, scales, rotations, opacities, sh)
            ]
        _check_shapes(arrays)
        count = len(arrays[0])
        extras = dict(extras or {})
        if any(len(values) != count for values in extras.values()):
            raise SplatError(f"Each extra needs a value for each of the {count:,} splats")
        if training_pixels is not None:
            training_pixels = np.array(training_pixels, np.float32, copy=copy or None)
            if training_pixels.shape != (count, 2):
                raise SplatError(f"Training pixels need a size and an angle for {count:,} splats")
        # A sum of squares is the fastest look at every value. If it overflows, nothing is dropped.
        damaged = [array for array in arrays if not np.isfinite(np.vdot(array, array))]
        if damaged:
            sound = [np.isfinite(array.reshape(count, -1)).all(axis=1) for array in damaged]
            kept = np.logical_and.reduce(sound)
            arrays = [array[kept] for array in arrays]
            extras = {name: values[kept] for name, values in extras.items()}
            training_pixels = None if training_pixels is None else training_pixels[kept]
        arrays[2] = _unit_quaternions(arrays[2])
        for array in arrays:
            array.flags.writeable = False
        self.positions, self.scales, self.rotations, self.opacities, self.sh = arrays
        self.extras = extras
        self.traits = traits
        self.training_pixels = None
        if training_pixels is not None and len(training_pixels):
            self._take_training_pixels(training_pixels)
        self.dropped = dropped + count - len(self.positions)

    def _take_training_pixels(self, pixels: np.ndarray) -> None:
        """Those that are not known are estimated together. Equal ones are kept only once."""
        pairs = np.ascontiguousarray(pixels).view(np.int64)
        if (pairs == pairs[0]).all():
            if is_sound(pixels[0]):
                self.traits = self.traits._replace(training_pixel=median_of(pixels[:1]))
            return
        unknown = np.flatnonzero(~is_sound(pixels))
        if len(unknown):
            pixels = pixels.copy()
            pixels[unknown] = estimated_from(self.scales[unknown[:: sample_step(len(unknown))]])
        self.training_pixels = np.ascontiguousarray(pixels)
        self.traits = self.traits._replace(training_pixel=median_of(pixels))

    def __len__(self) -> int:
        return len(self.positions)

    def __repr__(self) -> str:
        return f"<Splats: {len(self):,} of degree {self.sh_degree}>"

    @property
    def sh_degree(self) -> int:
        return COEFFICIENT_COUNTS.index(self.sh.shape[1])

    @cached_property
    def nbytes(self) -> int:
        arrays = *(getattr(self, name) for name in FIELDS), *self.extras.values()
        return sum(array.nbytes for array in arrays)

    @property
    def antialiased(self) -> bool:
        return self.traits.antialiased

    @property
    def training_pixel(self) -> TrainingPixel:
        """As it is stated, or else as it is estimated. Where the splats' differ, their median."""
        return self.traits.training_pixel or self.estimated_training_pixel

    @cached_property
    def estimated_training_pixel(self) -> TrainingPixel:
        return estimated_from(self.scales[:: sample_step(len(self))])

    @property
    def each_training_pixel(self) -> np.ndarray:
        """[N, 2] float32, whether they differ or not."""
        if self.training_pixels is not None:
            return self.training_pixels
        return np.broadcast_to(np.array(self.training_pixel, np.float32), (len(self), 2))

    def with_training_pixel(self, factor: float = 1.0) -> "Splats":
        """With its own stated, so that it follows no later edit. factor: corrects it."""
        pixel = median_of(corrected(np.array([self.training_pixel]), factor))
        twin = self.with_traits(training_pixel=pixel)
        if self.training_pixels is not None and factor != 1:
            twin.training_pixels = corrected(self.training_pixels, factor)
        return twin

    def corresponds_to(self, other: "Splats") -> bool:
        """Whether each row is known to be the same splat in both, wherever that has moved."""
        lineage = self.traits.lineage
        has_same_lineage = bool(lineage) and lineage == other.traits.lineage
        return self is other or (has_same_lineage and len(self) == len(other))

    def replace(self, **changes: Any) -> "Splats":
        """With some arrays or the traits changed. It takes the new arrays without copying them."""
        names = *FIELDS, "extras", "traits", "training_pixels", "dropped"
        kept = {name: getattr(self, name) for name in names}
        return Splats(**kept | changes, copy=False)

    def with_traits(self, **changes: Any) -> Self:
        twin = copy.copy(self)
        twin.traits = self.traits._replace(**changes)
        return twin

    def take(self, rows: slice | np.ndarray) -> "Splats":
        extras = {name: values[rows] for name, values in self.extras.items()}
        arrays = {name: getattr(self, name)[rows] for name in FIELDS}
        pixels = None if self.training_pixels is None else self.training_pixels[rows]
        return self.replace(**arrays, extras=extras, training_pixels=pixels)

    def without_sh(self) -> "Splats":
        """With the base colour alone."""
        return self.replace(sh=self.sh[:, :1]) if self.sh_degree else self

    def in_srgb(self) -> "Splats":
        """The scan with sRGB colours. Exact for the base colour, and first-order for the rest."""
        if not self.traits.linear:
            return self
        light = colour_from_dc(self.sh[:, 0]).clip(min=0)
        shown = encode_srgb(light)
        sh = self.sh * ((encode_srgb(light + _SLOPE_STEP) - shown) / _SLOPE_STEP)[:, None]
        sh[:, 0] = dc_from_colour(shown)
        return self.replace(sh=sh, traits=self.traits._replace(linear=False))


def join(parts: Sequence[Splats]) -> Splats:
    """One scan of the highest degree among them, with the traits of the largest.

    It has the comments and the extras of them all. A part that lacks an extra gets zeros.
    Each part keeps its training pixel.
    """
    if len(parts) == 1:
        return parts[0]
    width = max(part.sh.shape[1] for part in parts)
    arrays = {name: np.concatenate([getattr(p, name) for p in parts]) for name in FIELDS[:-1]}
    sh = np.zeros((len(arrays["positions"]), width, 3), np.float32)
    row = 0
    for part in parts:
        sh[row : row + len(part), : part.sh.shape[1]] = part.sh
        row += len(part)
    notes = tuple(dict.fromkeys(note for part in parts for note in part.traits.notes))
    comments = merged_comments([part.traits.comments for part in parts])
    traits = max(parts, key=len).traits._replace(notes=notes, comments=comments)
    examples = {name: values for part in parts for name, values in part.extras.items()}
    extras = {
        name: np.concatenate([_extra_or_zeros(part, name, example) for part in parts])
        for name, example in examples.items()
    }
    dropped = sum(part.dropped for part in parts)
    return Splats(
        **arrays,
        sh=sh,
        extras=extras,
        traits=traits,
        training_pixels=_joint_training_pixels(parts, traits.training_pixel),
        dropped=dropped,
        copy=False,
    )


def _joint_training_pixels(
    parts: Sequence[Splats], largests: TrainingPixel | None
) -> np.ndarray | None:
    """None if the largest part's serves them all, as it does the pieces of one file."""

    def is_served(part: Splats) -> bool:
        own = part.traits.training_pixel
        if own is None or largests is None:
            return own is largests
        return part.training_pixels is None and own.is_near(largests, SAME_PIXEL)

    if all(is_served(part) for part in parts if len(part)):
        return None
    return np.concatenate([part.each_training_pixel for part in parts])


def _extra_or_zeros(splats: Splats, name: str, example: np.ndarray) -> np.ndarray:
    if name in splats.extras:
        return splats.extras[name]
    return np.zeros((len(splats), *example.shape[1:]), example.dtype)


@dataclass(frozen=True, eq=False)
class Instance:
    """One copy of a scan in the world. Two are equal when they draw the same picture.

    matrix: [4, 4], object to world. Any affine map: mirrored, sheared or flattened.
    antialiased: None takes the scan's own flag.
    training_scale: multiplies the scan's training pixel, to correct it.
    """

    splats: Splats
    matrix: np.ndarray = field(default_factory=lambda: np.eye(4))
    grade: Grade = Grade()  # noqa: RUF009 - it is immutable
    crops: tuple[Crop, ...] = ()
    antialiased: bool | None = None
    training_scale: float = 1.0

    def __post_init__(self) -> None:
        matrix = np.array(self.matrix, np.float64)
        if matrix.shape != (4, 4) or not np.isfinite(matrix).all():
            raise SplatError("A scan's matrix must be 4 x 4 finite numbers")
        if not isinstance(self.grade, Grade):
            raise SplatError(f"A scan's grade must be a Grade, not {self.grade!r}")
        crop_numbers = (number for crop in self.crops for number in (*crop.from_world, *crop[1:]))
        if not all(map(math.isfinite, (*_numbers_in(self.grade), *crop_numbers))):
            raise SplatError("A scan's grade and crops must be finite numbers")
        if not 0 <= self.training_scale < math.inf:
            raise SplatError(f"A training pixel cannot be scaled by {self.training_scale!r}")
        matrix.flags.writeable = False
        object.__setattr__(self, "crops", tuple(self.crops))
        object.__setattr__(self, "matrix", matrix)
        if self.antialiased is None:
            object.__setattr__(self, "antialiased", self.splats.antialiased)

    @cached_property
    def numbers(self) -> bytes:
        """As float64, so that a frame can gather thousands of instances at once.

        They are the matrix (16), the grade's matrix (9) and its glow (3), whether it is
        anti-aliased, whether the grade changes its colour, and log2 of the grade's opacity.
        """
        return self.matrix.tobytes() + _look_bytes(_numbers_in(self.grade), bool(self.antialiased))

    def in_own_axes(self) -> Self:
        """With no matrix. Crops are rounded, so that one which moves with its scan stays equal."""
        crops = [crop.through(self.matrix) for crop in self.crops]
        rounded = [crop._replace(from_world=tuple(np.round(crop.from_world, 4))) for crop in crops]
        return replace(self, matrix=np.eye(4), crops=tuple(rounded))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Instance)
            and self.splats is other.splats
            and self.antialiased == other.antialiased
            and self.training_scale == other.training_scale
            and (self.grade, self.crops) == (other.grade, other.crops)
            and self.matrix.tolist() == other.matrix.tolist()  # a tenth of numpy's time
        )

    def __hash__(self) -> int:
        return id(self.splats)


def _numbers_in(grade: Grade) -> tuple[float, ...]:
    return grade.exposure, *grade.tint, grade.saturation, grade.opacity, *grade.glow


@lru_cache(maxsize=1024)
def _look_bytes(numbers: tuple[float, ...], antialiased: bool) -> bytes:
    """The end of Instance.numbers, which thousands of copies share. numbers: see _numbers_in."""
    exposure, red, green, blue, saturation, opacity, *glow = numbers
    grade = Grade(exposure, (red, green, blue), saturation, opacity, (glow[0], glow[1], glow[2]))
    log_opacity = math.log2(max(opacity, _LEAST_OPACITY))
    rest = struct.pack("6d", *glow, antialiased, grade.changes_colour, log_opacity)
    return grade.matrix.tobytes() + rest


def _check_shapes(arrays: list[np.ndarray]) -> None:
    shapes = [array.shape for array in arrays]
    n = shapes[0][:1]
    if shapes not in [[(*n, 3), (*n, 3), (*n, 4), n, (*n, k, 3)] for k in COEFFICIENT_COUNTS]:
        raise SplatError(
            "Splats need arrays of shape [N, 3], [N, 3], [N, 4], [N] and [N, 1|4|9|16, 3], "
            f"not {shapes}"
        )


def _unit_quaternions(rotations: np.ndarray) -> np.ndarray:
    """Normalise quaternions [N, 4]. Zero becomes no rotation, as in the trainers' kernels."""
    with np.errstate(over="ignore"):
        lengths = np.sqrt(np.einsum("ij,ij->i", rotations, rotations))
    # Dividing a unit quaternion again would change its last bit on each trip through a .blend.
    is_unit = abs(lengths - 1) < 1e-6
    if is_unit.all():
        return rotations
    extreme = np.flatnonzero((lengths < 1e-15) | (lengths == np.inf))  # their squares do not fit
    lengths[is_unit], lengths[extreme] = 1, 1
    unit = rotations / lengths[:, None]
    rows = rotations[extreme].astype(np.float64)
    rows[~rows.any(axis=1), 0] = 1
    unit[extreme] = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return unit
