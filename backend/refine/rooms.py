"""Find places that a scan encloses, and that have room to stand in."""

import numpy as np
from numpy.random import Generator

from ..host.watcher import Watcher
from ..model.camera import Camera
from ..model.siting import translation
from ..model.splats import Instance
from ..renderer import Renderer
from .close_views import wide_view
from .views import SHAPES_ONLY, Views, cube_faces, with_held_out

# Places that are tried, and how many of those tell whether a scan has any room.
_TRIES, _FIRST_TRIES = 600, 80
# A scan has room if that share of the tries are enclosed and free.
_LEAST_ROOM = 0.08
# Of the six sides of a place, so many may be covered less than this. A ceiling may be cut off.
_MOST_OPEN_SIDES, _COVERED = 1, 0.7
# Nobody stands nearer to a surface than this share of the usual distance.
_CLEARANCE = 0.2
_PROBE_PIXELS = 12


def views_inside(
    coarse: Instance, points: np.ndarray, distance: float, renderer: Renderer, watcher: Watcher
) -> Views | None:
    """From about that far from some of the points [n, 3]. None if the scan has too little room.

    coarse: few enough splats for thousands of tiny frames.
    """
    random = np.random.default_rng(0)
    eyes = []
    for index in range(_TRIES):
        watcher.report("Looking for views", index / _TRIES)
        if index == _FIRST_TRIES and len(eyes) < _LEAST_ROOM * index:
            return None
        eye = points[random.integers(len(points))] + random.normal(0, 0.6 * distance, 3)
        if _is_enclosed_and_free(eye, _CLEARANCE * distance, coarse, renderer):
            eyes.append(eye)

    def choose(random: Generator) -> Camera:
        eye = (
            eyes[random.integers(len(eyes))] + random.uniform(-0.3, 0.3, 3) * _CLEARANCE * distance
        )
        return wide_view(eye, random.normal(size=3), distance, random)

    return with_held_out("inside", choose, is_complete=False)


def _is_enclosed_and_free(
    eye: np.ndarray, clearance: float, coarse: Instance, renderer: Renderer
) -> bool:
    open_sides = 0
    centre = Camera(1, 1, 1, 1, 0, 0, translation(-eye), near=0.05 * clearance)
    for camera in cube_faces(centre, _PROBE_PIXELS):
        frame = renderer.render(camera, SHAPES_ONLY, instances=[coarse], with_depth=True).to_numpy()
        assert frame.depths is not None
        is_solid = frame.rgba[..., 3] > 0.5
        open_sides += int(is_solid.mean() < _COVERED)
        if open_sides > _MOST_OPEN_SIDES or (frame.depths[0][is_solid] < clearance).any():
            return False
    return True
