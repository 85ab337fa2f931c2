"""The cameras that a scan is trained from, and those that it is only judged from."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from ..editing.placing import sample_of
from ..model.camera import Camera
from ..model.settings import Settings
from ..model.splats import Instance
from ..skin.subject import some_rows

# Of a training picture. Its detail is that of a 720p frame with a lens of 50 degrees.
WIDTH, HEIGHT = 960, 720
_FIELD_OF_VIEW = 50.0
HELD_OUT = 12
# For pictures that only find views.
SHAPES_ONLY = Settings(sh_degree=0, fast=True)
# The subject is the ball that holds this share of the splats. A view spans from a part of it to
# more than all of it, and this share of the views are from below.
_SUBJECT_SHARE = 0.9
_LEAST_SPAN, _MOST_SPAN = 0.55, 1.25
_FROM_BELOW = 0.2
# A given camera is moved by about this share of the depth of what it sees, and turned by this
# many radians, so that the scan holds for its neighbours too.
_SHIFT, _TURN = 0.03, 0.05
# A larger picture is trained at a half or a third of its size.
_LONGEST_SIDE = 2048
_AXES = np.vstack([np.eye(3), -np.eye(3)])


class Views(NamedTuple):
    """All in the scan's own axes.

    choose: gives another training view each time.
    is_complete: a splat that none of them shows is of no use.
    """

    name: str  # as it ends the sentence "It is seen from ..."
    choose: Callable[[Generator], Camera]
    held_out: list[Camera]
    is_complete: bool


def with_held_out(name: str, choose: Callable[[Generator], Camera], is_complete: bool) -> Views:
    random = np.random.default_rng(1)  # training has another seed
    return Views(name, choose, [choose(random) for _ in range(HELD_OUT)], is_complete)


class Subject(NamedTuple):
    """The ball that holds most of a scan, and a sample [n, 3] of the splats in it."""

    middle: np.ndarray
    radius: float
    points: np.ndarray
    splat_size: float  # a usual one's


def subject_in(scan: Instance) -> Subject:
    points, _ = sample_of(scan)
    middle = np.quantile(points, [0.02, 0.98], axis=0).mean(axis=0)
    distances = np.linalg.norm(points - middle, axis=1)
    scales = scan.splats.scales[some_rows(len(scan.splats))]
    size = max(float(np.median(np.linalg.norm(scales, axis=1))), 1e-9)
    reach = float(np.quantile(distances, _SUBJECT_SHARE))
    return Subject(middle, reach + size, points[distances <= reach], size)


def views_around(subject: Subject, up: np.ndarray) -> Views:
    """From all sides, mostly from above. Some take the whole subject in, and some a part."""
    middle, radius, points, _ = subject
    distance = radius / math.sin(math.radians(_FIELD_OF_VIEW / 2))

    def choose(random: Generator) -> Camera:
        is_below = random.random() < _FROM_BELOW
        rise = random.uniform(-1, -0.1) if is_below else random.uniform(-0.1, 1)
        span = math.exp(random.uniform(math.log(_LEAST_SPAN), math.log(_MOST_SPAN)))
        aside = max(1 - span / _MOST_SPAN, 0.1)
        target = middle + min(2 * aside, 1) * (points[random.integers(len(points))] - middle)
        camera = looking(target, -_direction_at(rise, up, random), random, back=distance)
        # It comes closer by its lens, and so stays clear of the subject. Nearer things are cut off.
        zoom = {"fx": camera.fx / span, "fy": camera.fy / span}
        return replace(camera, **zoom, near=0.15 * distance)

    return with_held_out("all around", choose, is_complete=True)


def views_near(cameras: Sequence[Camera], depths: Sequence[float]) -> Views:
    """Each is one of the cameras, moved and turned a little. They themselves are held out.

    depths: of what each one sees.
    """
    cameras = [_at_training_size(camera) for camera in cameras]

    def choose(random: Generator) -> Camera:
        index = int(random.integers(len(cameras)))
        camera = cameras[index]
        nudge = np.eye(4)
        # A long lens would lose its subject by the turn of a wide one.
        view_angle = 1 if camera.orthographic else min(camera.width / camera.fx, 1)
        nudge[:3, :3] = Rotation.from_rotvec(random.normal(0, _TURN * view_angle, 3)).as_matrix()
        nudge[:3, 3] = random.normal(0, _SHIFT * view_angle * depths[index], 3)
        camera = replace(camera, world_to_camera=nudge @ camera.world_to_camera)
        return camera.cropped(
            (_span(camera.height, HEIGHT, random), _span(camera.width, WIDTH, random))
        )

    spread = np.unique(np.linspace(0, len(cameras) - 1, HELD_OUT).round().astype(int))
    held_out = [cameras[index] for index in spread]
    return Views("the cameras", choose, held_out, is_complete=True)


def cube_faces(camera: Camera, size: int) -> list[Camera]:
    """Six views that see all around from a camera's place."""
    faces = (Camera.look_at((0, 0, 0), axis, size, size, 90, np.roll(axis, 1)) for axis in _AXES)
    return [replace(face.seeing(camera.world_to_camera), near=camera.near) for face in faces]


def _direction_at(rise: float, up: np.ndarray, random: Generator) -> np.ndarray:
    """A unit vector [3] of any heading. rise: the sine of its angle above the horizon."""
    level = np.cross(up, random.normal(size=3))
    return rise * up + math.sqrt(1 - rise * rise) * level / np.linalg.norm(level)


def looking(point: np.ndarray, forward: np.ndarray, random: Generator, back: float = 0) -> Camera:
    """With any roll, so that the scan learns no grid of pixels. back: from the point to the eye."""
    eye = point - back * forward
    ahead = eye + max(back, 1) * forward
    return Camera.look_at(eye, ahead, WIDTH, HEIGHT, _FIELD_OF_VIEW, random.normal(size=3))


def _at_training_size(camera: Camera) -> Camera:
    step = math.ceil(max(camera.width, camera.height) / _LONGEST_SIDE)
    return camera.coarser(step)


def _span(size: int, most: int, random: Generator) -> slice:
    """Some of a picture's rows or columns. Those at its edges come up as often as the others."""
    start = int(np.clip(random.integers(-most // 2, size - most // 2 + 1), 0, max(size - most, 0)))
    return slice(start, min(start + most, size))
