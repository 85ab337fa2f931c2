"""A camera as one instance sees it: all that projection needs besides the splats."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..layout.rules import ANTIALIASED_BLUR, BLUR, FRAME_MARGIN
from ..lod.levels import level_grade
from ..model.adjustments import crop_table
from ..model.camera import Camera
from ..model.splats import INSTANCE_NUMBERS, Instance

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
    blur: float
    antialiased: float  # 0 or 1
    graded: float  # 0 or 1
    log_opacity: float  # log2 of the grade's


# The columns of a view's row in a table: ten triples, and then the numbers.
EYE, ROWS, SHIFT, FORWARD, _GRADE = (slice(*each) for each in pairwise((0, 3, 12, 15, 18, 30)))
_LENS, BLUR_COLUMN, _SWITCHES, VIEW_SIZE = slice(30, 43), 43, slice(44, 47), 47
# A matrix is flat if it leaves a cube less than this share of the volume that its size suggests.
_FLAT = 1e-7


def view_table(camera: Camera, instances: Sequence[Instance]) -> np.ndarray:
    """[I, VIEW_SIZE] float64: each instance's View, at little cost for each."""
    numbers = np.frombuffer(b"".join([each.numbers for each in instances]))
    numbers = numbers.reshape(len(instances), INSTANCE_NUMBERS)
    to_camera = camera.world_to_camera[:3] @ numbers[:, :16].reshape(-1, 4, 4)  # [I, 3, 4]
    rows, offsets = to_camera[:, :, :3], to_camera[:, :, 3:]
    inverses = _inverses(rows)
    eyes = (inverses @ -offsets).astype(np.float32)  # [I, 3, 1]
    forward = inverses[:, :, 2]

    table = np.empty((len(instances), VIEW_SIZE))
    table[:, EYE] = eyes[:, :, 0]
    table[:, ROWS] = rows.reshape(-1, 9)
    table[:, SHIFT] = (rows @ eyes + offsets)[:, :, 0]
    table[:, FORWARD] = forward / np.sqrt(np.vecdot(forward, forward) + 1e-300)[:, None]
    table[:, _GRADE] = numbers[:, 16:28]
    table[:, _LENS] = _lens_of(camera)
    table[:, BLUR_COLUMN] = np.where(numbers[:, 28], ANTIALIASED_BLUR, BLUR) / camera.pixel_size**2
    table[:, _SWITCHES] = numbers[:, 28:]
    return table


def view_from(row: np.ndarray) -> View:
    triples = row[: _LENS.start].reshape(-1, 3).tolist()
    return View._make([*map(tuple, triples), *row[_LENS.start :].tolist()])


def view_of(camera: Camera, instance: Instance) -> View:
    return view_from(view_table(camera, [instance])[0])


def in_level_colour(views: np.ndarray, level: int) -> np.ndarray:
    """The same table, with the debug view's colour for a level of detail in place of the grades."""
    grade, coloured = level_grade(level), views.copy()
    coloured[:, _GRADE] = [*grade.matrix.flat, *grade.glow]
    coloured[:, _SWITCHES.start + 1] = True  # View.graded
    return coloured


def crops_from_eyes(instances: Sequence[Instance], views: np.ndarray) -> np.ndarray:
    """All the instances' crops in turn, for positions less each one's eye: see crop_table."""
    owners = [index for index, each in enumerate(instances) for _ in each.crops]
    to_world = np.array([instances[index].matrix for index in owners]).reshape(-1, 4, 4)
    to_world[:, :, 3:] += to_world[:, :, :3] @ views[owners, EYE, None]
    return crop_table([crop for each in instances for crop in each.crops], to_world)


def clamped_tangents(camera: Camera) -> tuple[float, float, float, float]:
    """The least and greatest x / z, and then y / z, at which the projection is linearised."""
    return (
        (-FRAME_MARGIN * camera.width - camera.cx) / camera.fx,
        ((1 + FRAME_MARGIN) * camera.width - camera.cx) / camera.fx,
        (-FRAME_MARGIN * camera.height - camera.cy) / camera.fy,
        ((1 + FRAME_MARGIN) * camera.height - camera.cy) / camera.fy,
    )


def _lens_of(camera: Camera) -> tuple[float, ...]:
    pinhole = camera.fx, camera.fy, camera.cx, camera.cy
    extent = camera.near, camera.far, camera.width, camera.height
    return *pinhole, *extent, *clamped_tangents(camera), camera.orthographic


def _inverses(matrices: np.ndarray) -> np.ndarray:
    """[I, 3, 3]. An object can be scaled to zero along an axis, and only then is pinv worth it."""
    sizes = np.einsum("nij,nij->n", matrices, matrices)
    is_flat = abs(np.linalg.det(matrices)) <= _FLAT * sizes**1.5
    if not is_flat.any():
        return np.linalg.inv(matrices)
    inverses = np.empty_like(matrices)
    inverses[is_flat] = np.linalg.pinv(matrices[is_flat], rtol=_FLAT)
    inverses[~is_flat] = np.linalg.inv(matrices[~is_flat])
    return inverses
