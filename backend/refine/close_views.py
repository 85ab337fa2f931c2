"""Views from close by, on the side that a scan was captured from.

A trainer leaves fine splats where its cameras looked, and large ones behind those.
"""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from ..host.watcher import Watcher
from ..maths.sh import dc_from_colour
from ..model.camera import Camera
from ..model.splats import Instance
from ..renderer import Renderer
from .views import SHAPES_ONLY, Subject, Views, looking, with_held_out

# A splat is fine up to about this many times the usual size.
_FINE = 3
# A view is judged by one pixel in each square of this side.
_PROBE_STEP = 30
# What is nearer than this share of the usual distance is in the way.
_IN_THE_WAY = 0.2
# The best tenth of the places set the standard, and a place is kept if it has this share of that.
_BEST, _GOOD_ENOUGH = 0.9, 0.6
# How far a view turns from its place's own direction, in radians or so, and how far it moves, as
# a share of the usual distance.
_TURN, _SHIFT = 0.3, 0.06
# Of the focal length of other views; and the near plane, as a share of the usual distance.
_WIDENING, _NEAR = 0.7, 0.02


class DetailGauge:
    """Tells how much of a view fine splats cover. distance: the usual one, from eye to splats."""

    def __init__(
        self, scan: Instance, subject: Subject, distance: float, renderer: Renderer
    ) -> None:
        sizes = np.linalg.norm(scan.splats.scales, axis=1) / (_FINE * subject.splat_size)
        fineness = 1 / (1 + sizes.clip(max=1e3) ** 4)
        sh = np.repeat(dc_from_colour(fineness)[:, None, None], 3, axis=2)
        self._painted = replace(scan, splats=scan.splats.replace(sh=sh, extras={}))
        self._subject = subject
        self._distance = distance
        self._renderer = renderer

    def share_of_splats(self, cameras: Iterable[Camera]) -> float:
        """Of all that those cameras see of the scan."""
        fine, covered = np.sum([self._covers(camera) for camera in cameras], axis=0)
        return float(fine / max(covered, 1e-9))

    def best_places(self, tries: int, watcher: Watcher) -> list[Camera]:
        """Each try looks at a splat, so they are densest where the splats are."""
        random = np.random.default_rng(0)
        points = self._subject.points
        cameras, details = [], []
        for index in range(tries):
            watcher.report("Looking for views", index / tries)
            forward = random.normal(size=3)
            forward /= np.linalg.norm(forward)
            back = random.uniform(0.5, 1.5) * self._distance
            eye = points[random.integers(len(points))] - back * forward
            cameras.append(wide_view(eye, forward, self._distance, random))
            details.append(self._covers(cameras[-1])[0])
        least = _GOOD_ENOUGH * np.quantile(details, _BEST)
        return [camera for camera, detail in zip(cameras, details, strict=True) if detail >= least]

    def views_at(self, places: list[Camera]) -> Views:
        def choose(random: Generator) -> Camera:
            pose = places[random.integers(len(places))].camera_to_world
            eye = pose[:3, 3] + random.normal(0, _SHIFT * self._distance, 3)
            return wide_view(eye, pose[:3, 2] + random.normal(0, _TURN, 3), self._distance, random)

        return with_held_out("close by", choose, is_complete=False)

    def _covers(self, camera: Camera) -> tuple[float, float]:
        """The shares of the picture that fine splats cover, and that any do."""
        frame = self._renderer.render(
            camera.coarser(_PROBE_STEP), SHAPES_ONLY, instances=[self._painted], with_depth=True
        ).to_numpy()
        assert frame.depths is not None
        is_clear = frame.depths[0] > _IN_THE_WAY * self._distance
        return float((frame.rgba[..., 0] * is_clear).mean()), float(frame.rgba[..., 3].mean())


def sharpest(
    places: list[Camera], whole: Instance, renderer: Renderer, watcher: Watcher
) -> list[Camera]:
    """The better half, by the middle of the whole scan's picture. Merging makes fine splats as
    large as those behind a wall, but only the fine ones drew anything sharp.
    """
    sharpness = []
    for index, camera in enumerate(places):
        watcher.report("Looking for views", index / len(places))
        rows, columns = (
            slice(3 * side // 8, 5 * side // 8) for side in (camera.height, camera.width)
        )
        frame = renderer.render(camera.cropped((rows, columns)), SHAPES_ONLY, instances=[whole])
        sharpness.append(abs(np.diff(frame.to_numpy().rgba[..., 1], 2)).mean())
    least = np.median(sharpness)
    return [camera for camera, each in zip(places, sharpness, strict=True) if each >= least]


def wide_view(eye: np.ndarray, forward: np.ndarray, distance: float, random: Generator) -> Camera:
    """From near by, things are seen through wider lenses. distance: the usual one."""
    camera = looking(eye, forward, random)
    focal = _WIDENING * camera.fx
    return replace(camera, fx=focal, fy=focal, near=_NEAR * distance)
