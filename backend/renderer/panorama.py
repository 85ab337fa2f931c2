"""Equirectangular and fisheye pictures, from many narrow flat ones that fade into each other.

Directions are in the camera's space: X right, Y down and Z forward.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

import numpy as np
from scipy.sparse import csr_array

from ..model.camera import Camera, Window
from ..model.fisheye import fisheye_angles, fisheye_radii
from ..model.pixel_filter import MAX_WIDTH
from ..model.settings import Settings

# A flat picture bends a large splat by the tangent of its angle from the axis, so faces are narrow.
_FACE_COUNT = 96
# In radians from its axis, where a face has faded out. No direction is 0.28 from every axis.
_FACE_RADIUS = 0.3
# A face's pixels for each of the panorama's, so that resampling blurs little.
_OVERSAMPLING = 1.5
# In a face's square pixels, the blur of reading it between them.
_RESAMPLING_VARIANCE = 1 / 6

# Takes a flat camera and depth limits, and returns layers and perhaps depths: see Frame.
type DrawFlat = Callable[[Camera, np.ndarray | None], tuple[np.ndarray, np.ndarray | None]]


class _Face(NamedTuple):
    camera: Camera  # posed in the panorama's space
    sources: np.ndarray  # [h, w], the panorama's nearest pixel
    targets: np.ndarray  # [n], the panorama's pixels that it goes into
    weights: Any  # sparse [n, h w]


@dataclass(frozen=True)
class Panorama:
    """span, start: the picture's right and down extent, and its top left corner, in these units:
        equirectangular: longitude and minus latitude;
        equidistant: the angle from the axis;
        equisolid: 2 sin(that angle / 2);
        polynomial: the radius of which that angle is the polynomial with these terms.
    fov: of a fisheye, outside which the picture is empty.
    """

    kind: Literal["equirectangular", "equidistant", "equisolid", "polynomial"]
    width: int
    height: int
    start: tuple[float, float]
    span: tuple[float, float]
    fov: float = 2 * math.pi
    terms: tuple[float, ...] = (1.0,)

    @classmethod
    def of(cls, camera: Camera) -> Self:
        """The lens of a panoramic camera."""
        start = -camera.cx / camera.fx, -camera.cy / camera.fy
        span = camera.width / camera.fx, camera.height / camera.fy
        if camera.equirectangular:
            return cls("equirectangular", camera.width, camera.height, start, span)
        return cls("polynomial", camera.width, camera.height, start, span, terms=camera.fisheye)

    def cropped(self, window: Window) -> Self:
        """Only that part of the picture."""
        rows, columns = window
        width, height = columns.stop - columns.start, rows.stop - rows.start
        step_x, step_y = self._steps
        start = self.start[0] + step_x * columns.start, self.start[1] + step_y * rows.start
        span = step_x * width, step_y * height
        return replace(self, width=width, height=height, start=start, span=span)

    @property
    def pixel_angle(self) -> float:
        """In radians, in the middle of the picture."""
        return self.terms[0] * math.sqrt(abs(math.prod(self._steps)))

    @property
    def _steps(self) -> tuple[float, float]:
        return self.span[0] / self.width, self.span[1] / self.height

    def directions_at(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """Unit directions [..., 3] at places in the picture. Far outside a fisheye, they fold."""
        x, y = self._coordinates(x, y)
        if self.kind == "equirectangular":
            return np.stack([np.cos(y) * np.sin(x), np.sin(y), np.cos(y) * np.cos(x)], -1)
        radii = np.hypot(x, y).clip(min=1e-20)
        if self.kind == "equisolid":
            angles = 2 * np.arcsin((radii / 2).clip(max=1))
        else:
            angles = fisheye_angles(self.terms, radii).astype(radii.dtype)
        across = np.sin(angles) / radii
        return np.stack([across * x, across * y, np.cos(angles)], -1)

    def shows(self, x: np.ndarray, y: np.ndarray, fov: float) -> np.ndarray:
        """Whether places in the picture are inside the circle of a fisheye with that angle."""
        radii = np.hypot(*self._coordinates(x, y))
        if self.kind == "equirectangular":
            return np.ones(radii.shape, bool)
        return radii <= self._radii_at(np.array(min(fov / 2, math.pi)))

    def places_of(self, directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The x and y in the picture of directions [..., 3] of any length."""
        x, y, z = np.moveaxis(directions, -1, 0)
        if self.kind == "equirectangular":
            middle = self.start[0] + self.span[0] / 2
            across = (np.arctan2(x, z) - middle + math.pi) % (2 * math.pi) - math.pi + middle
            down = np.arctan2(y, np.hypot(x, z))
        else:
            sideways = np.hypot(x, y).clip(min=1e-20)
            scale = self._radii_at(np.arctan2(sideways, z)) / sideways
            across, down = x * scale, y * scale
        step_x, step_y = self._steps
        return (across - self.start[0]) / step_x, (down - self.start[1]) / step_y

    def _coordinates(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, ...]:
        step_x, step_y = self._steps
        return np.broadcast_arrays(self.start[0] + step_x * x, self.start[1] + step_y * y)

    def _radii_at(self, angles: np.ndarray) -> np.ndarray:
        if self.kind == "equisolid":
            return 2 * np.sin(angles / 2)
        return angles if self.kind == "equidistant" else fisheye_radii(self.terms, angles)

    @cached_property
    def faces(self) -> list[_Face]:
        x = np.arange(self.width, dtype=np.float32) + 0.5
        y = np.arange(self.height, dtype=np.float32)[:, None] + 0.5
        shown = self.directions_at(x, y) * self.shows(x, y, self.fov)[..., None]
        directions = np.ascontiguousarray(shown.reshape(-1, 3).T, np.float32)  # [3, H W]
        total = np.zeros(self.width * self.height, np.float32)
        parts = []
        for axes in _face_axes():
            fades = axes[2].astype(np.float32) @ directions - math.cos(_FACE_RADIUS)
            targets = np.flatnonzero(fades > 0)
            if len(targets):
                total[targets] += fades[targets]
                parts.append((axes, targets, fades[targets]))
        return [
            self._face(axes, axes @ directions[:, targets], fades / total[targets], targets)
            for axes, targets, fades in parts
        ]

    def _face(
        self, axes: np.ndarray, seen: np.ndarray, fades: np.ndarray, targets: np.ndarray
    ) -> _Face:
        """seen: [3, n], the targets' directions in the face's axes."""
        focal = _OVERSAMPLING / self.pixel_angle
        places = focal * seen[:2] / seen[2]  # [2, n]
        centre = 1.5 - np.floor(places.min(axis=1))
        cells, (u, v) = np.divmod(places + centre[:, None] - 0.5, 1)
        width, height = (cells.max(axis=1).astype(int) + 2).tolist()
        pose = np.eye(4)
        pose[:3, :3] = axes
        cx, cy = centre.tolist()
        edge = math.tan(_FACE_RADIUS) / 2  # where it is most of the picture
        camera = Camera(width, height, focal, focal, cx, cy, pose, pixel_size=1 / _OVERSAMPLING)
        camera = replace(camera, tangent_bounds=(-edge, edge, -edge, edge), spherical=True)

        first_corners = (cells[1] * width + cells[0]).astype(np.int32)
        corners = first_corners[:, None] + np.array([0, 1, width, width + 1], np.int32)
        taps = np.column_stack([(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v])
        taps = (taps * fades[:, None]).astype(np.float32)
        starts = 4 * np.arange(len(targets) + 1, dtype=np.int32)
        shape = len(targets), width * height
        weights = csr_array((taps.ravel(), corners.ravel(), starts), shape=shape)

        rays = camera.points_at(
            np.arange(width) + 0.5, np.arange(height)[:, None] + 0.5, np.ones(1)
        )
        x, y = self.places_of(rays.astype(np.float32))
        columns = x.clip(0, self.width - 1).astype(np.int32)
        rows = y.clip(0, self.height - 1).astype(np.int32)
        return _Face(camera, rows * self.width + columns, targets, weights)


def face_settings(settings: Settings) -> Settings:
    """With the pixel filter that comes to the wanted one, once a face has been resampled."""
    wanted = settings.pixel_filter
    if wanted is None or not settings.is_smooth:
        return settings
    growth = math.sqrt(max(_OVERSAMPLING**2 - _RESAMPLING_VARIANCE / wanted.variance, 0))
    width = min(max(growth * wanted.width, 1), MAX_WIDTH)
    return replace(settings, pixel_filter=replace(wanted, width=width))


def _face_axes() -> np.ndarray:
    """[faces, 3, 3]: the rows right, down and forward. A Fibonacci spiral spreads them evenly."""
    steps = np.arange(_FACE_COUNT) + 0.5
    heights = 1 - 2 * steps / _FACE_COUNT
    turns = steps * math.pi * (3 - math.sqrt(5))
    rings = np.sqrt(1 - heights**2)
    forward = np.column_stack([rings * np.sin(turns), heights, rings * np.cos(turns)])
    right = np.column_stack([np.cos(turns), np.zeros_like(turns), -np.sin(turns)])
    return np.stack([right, np.cross(forward, right), forward], 1)


def draw_panorama(
    panorama: Panorama, draw: DrawFlat, camera: Camera, limits: np.ndarray | None
) -> tuple[np.ndarray, np.ndarray]:
    """As `draw`, but limits and depths are distances, and the depths are junk if it gives none.

    camera: gives the pose and the clipping.
    """
    count = 1 if limits is None else len(limits)
    layers = np.zeros((count, panorama.height * panorama.width, 4), np.float32)
    distances = np.zeros(layers.shape[:2], np.float32)
    for face in panorama.faces:
        pose = face.camera.world_to_camera @ camera.world_to_camera
        posed = replace(face.camera, world_to_camera=pose, near=camera.near, far=camera.far)
        face_limits = None if limits is None else limits.reshape(count, -1)[:, face.sources]
        pictures, depths = draw(posed, face_limits)
        for layer, picture in enumerate(pictures):
            layers[layer, face.targets] += face.weights @ picture.reshape(-1, 4)
            if depths is not None:
                weighted = np.nan_to_num(depths[layer], posinf=0) * picture[..., 3]
                distances[layer, face.targets] += face.weights @ weighted.ravel()
    shape = (count, panorama.height, panorama.width)
    alpha = layers[..., 3]
    means = np.divide(distances, alpha, out=np.full_like(alpha, np.inf), where=alpha > 0)
    return layers.reshape(*shape, 4), means.reshape(shape)
