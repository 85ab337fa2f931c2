"""One frame of a final render: a lens, a shutter, and the scans while it is open.

Blur is the mean of many sharp pictures, from places on the aperture and times in the shutter.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..model.camera import Camera, transformed
from ..renderer.panorama import Panorama
from .aperture import Aperture
from .shutter import Moment, moment_at, shutter_times


class Shot(NamedTuple):
    """moments: in order of time, all with the same instances. Their splats may have moved.
    now: the index of the frame's own time among them.
    has_motion_blur: the shutter is open from the first moment to the last.
    holdouts: for each instance, whether it cuts a hole in the picture.
    panorama: replaces the camera's projection. Depths are then distances.
    shutter_curve: how far it is open, at even steps.
    """

    moments: list[Moment]
    now: int = 0
    has_motion_blur: bool = False
    holdouts: tuple[bool, ...] = ()
    aperture: Aperture | None = None
    panorama: Panorama | None = None
    shutter_curve: tuple[float, ...] = (1.0, 1.0)
    blur_samples: int = 64

    @property
    def still(self) -> Moment:
        return self.moments[self.now]

    @property
    def camera(self) -> Camera:
        return self.still.camera

    @property
    def is_blurred(self) -> bool:
        """Whether the meshes may be. The scans are blurred only if they or the camera move."""
        return self.has_motion_blur or self.aperture is not None

    def ray_lengths(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray | float:
        """The distance from the camera for each unit of depth."""
        camera = self.camera
        if camera.orthographic or self.panorama:
            return 1.0
        x, y = (columns + 0.5 - camera.cx) / camera.fx, (rows + 0.5 - camera.cy) / camera.fy
        return np.sqrt(1 + x * x + y * y)

    def points_at(self, x: np.ndarray, y: np.ndarray, depths: np.ndarray) -> np.ndarray:
        """The points [..., 3] in the world at these places in the picture, and depths."""
        if self.panorama is None:
            return self.camera.points_at(x, y, depths)
        seen = self.panorama.directions_at(x, y) * depths[..., None]
        return transformed(seen, self.camera.camera_to_world)

    def places_of(self, points: np.ndarray, camera: Camera) -> tuple[np.ndarray, np.ndarray]:
        """The x and y in the picture of points [..., 3] in the world. camera: of any moment."""
        if self.panorama is None:
            return camera.places_of(points)
        return self.panorama.places_of(transformed(points, camera.world_to_camera))

    def views(self) -> Iterator[Moment]:
        """Each sample's camera and scans. The first is near the middle of lens and shutter.

        They come one at a time, since a scan that bends has other splats in each.
        """
        still = self.still
        moves = self.has_motion_blur and any(moment[1:] != still[1:] for moment in self.moments)
        count = self.blur_samples if moves or self.aperture else 1
        shears = self.aperture.shears(count) if self.aperture else None
        for index, time in enumerate(shutter_times(count, self.shutter_curve)):
            view = moment_at(self.moments, time) if moves else still
            if shears is not None:
                world_to_camera = shears[index] @ view.camera.world_to_camera
                view = view._replace(camera=replace(view.camera, world_to_camera=world_to_camera))
            yield view
