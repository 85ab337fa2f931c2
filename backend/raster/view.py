"""A camera as one instance sees it: all that projection needs besides the splats."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from types import ModuleType
from typing import NamedTuple

import numpy as np

from ..layout.rules import ANTIALIASED_BLUR, BLUR
from ..lod.levels import level_grade
from ..model.adjustments import CROP_SIZE, crop_table
from ..model.camera import Camera
from ..model.splats import INSTANCE_NUMBERS, Instance
from ..model.training_pixel import growths_of

type Triple = tuple[float, float, float]


class View(NamedTuple):
    """A position p in the object is at rows @ (p - eye) + shift in the camera's space.

    Subtracting the eye first keeps float32 precise for a scan that lies far from its origin.
    The GPU's kernels have a struct that is generated from these fields.
    """

    eye: Triple
    row_x: Triple
    row_y: Triple
    row_z: Triple
    shift: Triple
    forward: Triple  # the view axis in the object's axes, of any length
    to_red: Triple  # the grade's matrix, and what it adds
    to_green: Triple
    to_blue: Triple
    glow: Triple
    # The rows of the matrix from the object to the world. Distances are measured through them,
    # because they do not change by a bit when the camera turns.
    world_x: Triple
    world_y: Triple
    world_z: Triple
    fx: float
    fy: float
    cx: float
    cy: float
    near: float
    far: float
    width: float
    height: float
    min_tan_x: float
    max_tan_x: float
    min_tan_y: float
    max_tan_y: float
    orthographic: float  # 0 or 1
    spherical: float  # 0 or 1
    blur: float
    antialiased: float  # 0 or 1
    graded: float  # 0 or 1
    log_opacity: float  # log2 of the grade's
    # The rest are zero but for the smooth filter, under which `blur` is the most that is added.
    smooth: float  # 0 or 1
    least_blur: float
    training_size: float  # 0 if each splat has its own size and angle
    training_angle: float
    # The pixels of the final picture that a unit of size takes at a depth of one, and a radian.
    pixels_per_size: float
    pixels_per_angle: float


class Smoothing(NamedTuple):
    """What the smooth filter needs to know of a frame.

    least_blur: in square pixels of the final picture. It spreads a splat, and adds no light.
    training_pixels: [I, 2], for each instance. Zeros where its splats have their own.
    """

    least_blur: float
    training_pixels: np.ndarray


# The columns of a view's row in a table: thirteen triples, and then the numbers.
EYE, ROWS, SHIFT, FORWARD, GRADE, WORLD, LENS = (
    slice(*span) for span in pairwise((0, 3, 12, 15, 18, 30, 39, 53))
)
BLUR_COLUMN, ANTIALIASED, GRADED, LOG_OPACITY, SMOOTH, LEAST_BLUR = range(53, 59)
TRAINING_PIXEL = slice(59, 61)
PIXELS_PER_SIZE, PIXELS_PER_ANGLE, VIEW_SIZE = range(61, 64)
# Any training pixel spans a whole pixel then, and its product with this fits float32.
_MOST_PIXELS = 1e19
_NO_INVERSES = np.empty((0, 3, 3))
_NO_CROPS = np.empty((0, CROP_SIZE), np.float32)


def view_table(
    camera: Camera, instances: Sequence[Instance], smoothing: Smoothing | None = None
) -> np.ndarray:
    """[I, VIEW_SIZE] float64: each instance's View, at little cost for each. float32 holds all."""
    numbers = np.frombuffer(b"".join([instance.numbers for instance in instances]))
    numbers = numbers.reshape(len(instances), INSTANCE_NUMBERS)
    lens = camera.fx, camera.fy, camera.cx, camera.cy, camera.near, camera.far
    lens = *lens, camera.width, camera.height, *camera.clamped_tangents
    lens = *lens, camera.orthographic, camera.spherical
    shared = np.array([*lens, BLUR, ANTIALIASED_BLUR, camera.pixel_size], np.float64)
    table = np.zeros((len(instances), VIEW_SIZE))
    fill = _kernels().fill_views
    if fill(numbers, camera.world_to_camera, shared, _NO_INVERSES, table):
        # An object can be scaled to zero along an axis, and only then is pinv worth its time.
        inverses = np.linalg.pinv(table[:, ROWS].reshape(-1, 3, 3), rtol=_kernels().FLAT)
        fill(numbers, camera.world_to_camera, shared, np.ascontiguousarray(inverses), table)
    if smoothing:
        _fill_smoothing(table, camera, instances, smoothing)
    return table


def _fill_smoothing(
    table: np.ndarray, camera: Camera, instances: Sequence[Instance], smoothing: Smoothing
) -> None:
    focal = math.sqrt(camera.fx * camera.fy) * camera.pixel_size
    pixels = focal * np.array([instance.training_scale for instance in instances])
    growths = growths_of(table[:, ROWS].reshape(-1, 3, 3))
    table[:, SMOOTH] = True
    table[:, LEAST_BLUR] = table[:, BLUR_COLUMN].clip(
        max=smoothing.least_blur / camera.pixel_size**2
    )
    table[:, TRAINING_PIXEL] = smoothing.training_pixels
    table[:, PIXELS_PER_SIZE] = (pixels * growths).clip(max=_MOST_PIXELS)
    table[:, PIXELS_PER_ANGLE] = (
        _MOST_PIXELS if camera.orthographic else pixels.clip(max=_MOST_PIXELS)
    )


@cache
def _kernels() -> ModuleType:
    from . import view_kernels  # late, because it imports Numba

    return view_kernels


def view_from(row: np.ndarray) -> View:
    triples = row[: LENS.start].reshape(-1, 3).tolist()
    return View._make([*map(tuple, triples), *row[LENS.start :].tolist()])


def view_of(camera: Camera, instance: Instance) -> View:
    return view_from(view_table(camera, [instance])[0])


def in_level_colour(views: np.ndarray, level: int) -> np.ndarray:
    """The same table, with the debug view's colour for a level of detail in place of the grades."""
    grade = level_grade(level)
    coloured = views.copy()
    coloured[:, GRADE] = [*grade.matrix.flat, *grade.glow]
    coloured[:, GRADED] = True
    return coloured


def crops_from_eyes(instances: Sequence[Instance], views: np.ndarray) -> np.ndarray:
    """All the instances' crops in turn, for positions less each one's eye: see crop_table."""
    owners = [index for index, instance in enumerate(instances) for _ in instance.crops]
    if not owners:
        return _NO_CROPS
    to_world = np.array([instances[index].matrix for index in owners]).reshape(-1, 4, 4)
    to_world[:, :, 3:] += to_world[:, :, :3] @ views[owners, EYE, None]
    return crop_table([crop for instance in instances for crop in instance.crops], to_world)
