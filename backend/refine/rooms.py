"""Find places to stand inside a scan, and tell whether it was captured from those."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ..editing.placing import subject_box
from ..host.watcher import Watcher
from ..model.camera import Camera
from ..model.siting import translation
from ..model.splats import Instance
from ..renderer import Renderer
from .views import SHAPES_ONLY, Views, cube_faces, direction_at, looking, with_held_out

# Places that are tried, and how many of those are tried before a scan is taken to have no room.
_TRIES, _FIRST_TRIES = 400, 40
# A scan is a room only if that share of its box is enclosed and free.
_LEAST_ROOM = 0.08
# Of the six sides of a place, so many may be covered less than this. A ceiling may be cut off.
_MOST_OPEN_SIDES, _COVERED = 1, 0.7
# Nobody stands nearer to a surface than this share of the box's shortest side.
_LEAST_CLEARANCE = 0.1
_PROBE_PIXELS = 12


class Place(NamedTuple):
    eye: np.ndarray  # [3]
    clearance: float  # to the nearest surface


def places_inside(
    coarse: Instance, renderer: Renderer, watcher: Watcher, insists: bool
) -> list[Place]:
    """coarse: few enough splats for thousands of tiny frames. insists: however little room."""
    low, high = subject_box(coarse)
    least = _LEAST_CLEARANCE * float((high - low).min())
    random = np.random.default_rng(0)
    places = []
    for index in range(_TRIES if least > 0 else 0):
        watcher.report("Looking for views", index / _TRIES)
        if index == _FIRST_TRIES and len(places) < _LEAST_ROOM * index and not insists:
            return []
        eye = random.uniform(low + least, high - least)
        if clearance := _clearance_if_enclosed(eye, least, coarse, renderer):
            places.append(Place(eye, clearance))
    return places


def views_inside(places: list[Place], up: np.ndarray) -> Views:
    def choose(random: Generator) -> Camera:
        eye, clearance = places[random.integers(len(places))]
        eye = eye + random.uniform(-0.3, 0.3, 3) * clearance
        forward = direction_at(float(np.clip(random.normal(-0.1, 0.4), -1, 1)), up, random)
        camera = looking(eye, forward, random)
        # Rooms are seen through wider lenses.
        return replace(camera, fx=0.7 * camera.fx, fy=0.7 * camera.fy, near=0.1 * clearance)

    return with_held_out("inside", choose, is_complete=False)


def _clearance_if_enclosed(
    eye: np.ndarray, least: float, coarse: Instance, renderer: Renderer
) -> float:
    """Zero if the place is in the open, or nearer than `least` to a surface."""
    clearance = np.inf
    open_sides = 0
    centre = Camera(1, 1, 1, 1, 0, 0, translation(-eye), near=0.05 * least)
    for camera in cube_faces(centre, _PROBE_PIXELS):
        frame = renderer.render(camera, SHAPES_ONLY, instances=[coarse], with_depth=True).to_numpy()
        assert frame.depths is not None
        is_solid = frame.rgba[..., 3] > 0.5
        open_sides += is_solid.mean() < _COVERED
        clearance = min(clearance, float(frame.depths[0].min(where=is_solid, initial=np.inf)))
        if open_sides > _MOST_OPEN_SIDES or clearance < least:
            return 0.0
    return clearance
