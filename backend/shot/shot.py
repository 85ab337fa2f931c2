"""One frame of a final render: a lens, a shutter, and the scans while it is open.

Blur is the mean of many sharp pictures, from places on the aperture and times in the shutter.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ..host.watcher import Watcher
from ..model.adjustments import Grade
from ..model.camera import Camera
from ..model.settings import Settings
from ..model.splats import Instance
from ..renderer import Renderer
from .aperture import Aperture
from .panorama import Panorama, draw_panorama
from .shutter import Moment, moment_at, shutter_times


class Sample(NamedTuple):
    """One sharp picture, in numpy's arrays. See Frame."""

    layers: np.ndarray  # [L, H, W, 4]
    depths: np.ndarray | None  # [L, H, W]
    held_out: np.ndarray | None  # [L, H, W], the share of alpha that is from holdouts


class Shot(NamedTuple):
    """moments: in order of time. The shutter is open from the first to the last.
    holdouts: for each instance, whether it cuts a hole in the picture.
    panorama: replaces the camera's projection. Depths are then distances.
    shutter_curve: how far it is open, at even steps.
    """

    moments: list[Moment]
    holdouts: tuple[bool, ...] = ()
    aperture: Aperture | None = None
    panorama: Panorama | None = None
    shutter_curve: tuple[float, ...] = (1.0, 1.0)
    blur_samples: int = 64

    @property
    def camera(self) -> Camera:
        return self.moments[0].camera

    def ray_lengths(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray | float:
        """The distance from the camera for each unit of depth."""
        camera = self.camera
        if camera.orthographic or self.panorama:
            return 1.0
        x, y = (columns + 0.5 - camera.cx) / camera.fx, (rows + 0.5 - camera.cy) / camera.fy
        return np.sqrt(1 + x * x + y * y)

    def views(self) -> list[Moment]:
        """Each sample's camera and scans. The first is near the middle of lens and shutter."""
        first = self.moments[0]
        moves = any(moment[1:] != first[1:] for moment in self.moments)
        count = self.blur_samples if moves or self.aperture else 1
        times = shutter_times(count, self.shutter_curve)
        views = [moment_at(self.moments, time) if moves else first for time in times]
        if self.aperture is None:
            return views
        pairs = zip(views, self.aperture.shears(count), strict=True)
        return [
            view._replace(
                camera=replace(view.camera, world_to_camera=shear @ view.camera.world_to_camera)
            )
            for view, shear in pairs
        ]

    def samples(
        self,
        renderer: Renderer,
        settings: Settings,
        watcher: Watcher,
        with_depth: bool,
        limits: np.ndarray | None,
    ) -> Iterator[Sample]:
        """Draw each view. limits: [L, H, W], the meshes' depths. with_depth: for the first only."""

        def draw_flat(
            instances: list[Instance], needs_depth: bool, camera: Camera, limits: np.ndarray | None
        ) -> tuple[np.ndarray, np.ndarray | None]:
            frame = renderer.render(
                camera,
                settings,
                instances=instances,
                depth_limits=limits,
                with_depth=needs_depth,
                watcher=watcher,
            ).to_numpy()
            return frame.layers, frame.depths

        project = (
            partial(draw_panorama, self.panorama) if self.panorama else lambda draw, *a: draw(*a)
        )
        for index, (_, camera, instances) in enumerate(self.views()):
            held_out = None
            if any(self.holdouts):
                pairs = list(zip(instances, self.holdouts, strict=True))
                matte = [_painted(instance, float(is_holdout)) for instance, is_holdout in pairs]
                held_out = project(partial(draw_flat, matte, False), camera, limits)[0][
                    ..., 0
                ].copy()
                instances = [
                    _painted(instance, 0) if is_holdout else instance
                    for instance, is_holdout in pairs
                ]
            needs_depth = with_depth and index == 0
            layers, depths = project(partial(draw_flat, instances, needs_depth), camera, limits)
            yield Sample(layers, depths, held_out)


def _painted(instance: Instance, grey: float) -> Instance:
    grade = Grade(tint=(0, 0, 0), glow=(grey, grey, grey), opacity=instance.grade.opacity)
    return replace(instance, grade=grade)
