"""A camera as one instance sees it: all that projection needs besides the splats."""

import math
from typing import NamedTuple

import numpy as np

from ..layout.rules import ANTIALIASED_BLUR, BLUR, FRAME_MARGIN
from ..model.camera import Camera
from ..model.splats import Instance

type Triple = tuple[float, float, float]


class View(NamedTuple):
    """A position p in the object is at rows @ (p - eye) + shift in the camera's space.

    Subtracting the eye first keeps float32 precise for a scan that lies far from its origin.
    `struct View` in cuda/project.cu has the same floats in the same order.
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


def view_of(camera: Camera, instance: Instance) -> View:
    to_camera = camera.world_to_camera @ instance.matrix
    rows, offset = to_camera[:3, :3], to_camera[:3, 3]
    inverse = np.linalg.pinv(rows, rtol=1e-7)  # an object can be scaled to zero along an axis
    eye = (-inverse @ offset).astype(np.float32)
    forward = inverse[:, 2] / (np.linalg.norm(inverse[:, 2]) or 1)
    grade = instance.grade
    triples = np.array(
        [eye, *rows, rows @ eye + offset, forward, *grade.matrix, grade.glow]
    ).tolist()
    width, height = camera.width, camera.height
    numbers = (
        *(camera.fx, camera.fy, camera.cx, camera.cy, camera.near, camera.far, width, height),
        (-FRAME_MARGIN * width - camera.cx) / camera.fx,
        ((1 + FRAME_MARGIN) * width - camera.cx) / camera.fx,
        (-FRAME_MARGIN * height - camera.cy) / camera.fy,
        ((1 + FRAME_MARGIN) * height - camera.cy) / camera.fy,
        camera.orthographic,
        (ANTIALIASED_BLUR if instance.antialiased else BLUR) / camera.pixel_size**2,
        bool(instance.antialiased),
        grade.changes_colour,
        math.log2(grade.opacity) if grade.opacity > 0 else -math.inf,
    )
    return View._make([*map(tuple, triples), *map(float, numbers)])
