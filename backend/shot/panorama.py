"""Equirectangular and fisheye pictures, from six flat ones that overlap and fade into each other.

Directions are in the camera's space: X right, Y down and Z forward.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ..model.camera import Camera

# A face reaches to this tangent, 50 degrees, and fades out from its inverse, 40 degrees.
_EDGE = 1.2
# A face's pixels for each of the panorama's, so that resampling blurs little.
_OVERSAMPLING = 1.5
_FACE_AXES = [
    np.array([np.cross(down, forward), down, forward], float)
    for forward, down in [
        *(((x, 0, z), (0, 1, 0)) for x, z in ((0, 1), (1, 0), (0, -1), (-1, 0))),
        *(((0, y, 0), (0, 0, -y)) for y in (1, -1)),
    ]
]

# Takes a flat camera and depth limits, and returns layers and perhaps depths: see Frame.
type DrawFlat = Callable[[Camera, np.ndarray | None], tuple[np.ndarray, np.ndarray | None]]


class _Face(NamedTuple):
    camera: Camera  # posed in the panorama's space
    sources: np.ndarray  # [h, w], the panorama's nearest pixel
    ray_lengths: np.ndarray  # [h, w]
    targets: np.ndarray  # [n], the panorama's pixels that it goes into
    weights: Any  # sparse [n, h w]


@dataclass(frozen=True)
class Panorama:
    """span, start: the picture's right and down extent, and its top left corner, in these units:
        equirectangular: longitude and minus latitude;
        equidistant: the angle from the axis;
        equisolid: 2 sin(that angle / 2).
    fov: of a fisheye, outside which the picture is empty.
    """

    kind: Literal["equirectangular", "equidistant", "equisolid"]
    width: int
    height: int
    start: tuple[float, float]
    span: tuple[float, float]
    fov: float = 2 * math.pi

    def directions(self) -> np.ndarray:
        """Each pixel's unit direction, [3, H W] float32; zero outside a fisheye's circle."""
        x, y = np.meshgrid(
            *(
                (start + span * (np.arange(size) + 0.5) / size).astype(np.float32)
                for start, span, size in zip(
                    self.start, self.span, (self.width, self.height), strict=True
                )
            )
        )
        x, y = x.ravel(), y.ravel()
        if self.kind == "equirectangular":
            return np.array([np.cos(y) * np.sin(x), np.sin(y), np.cos(y) * np.cos(x)])
        radii = np.hypot(x, y).clip(min=1e-20)
        angles = radii if self.kind == "equidistant" else 2 * np.arcsin((radii / 2).clip(max=1))
        inside = (angles <= self.fov / 2) & (self.kind == "equidistant" or radii <= 2)
        across = np.sin(angles) / radii
        return np.array([across * x, across * y, np.cos(angles)]) * inside

    def nearest_pixels(self, x: np.ndarray, y: np.ndarray, z: np.ndarray) -> np.ndarray:
        """The flat index of the pixel that each direction, of any length, falls in."""
        if self.kind == "equirectangular":
            middle = self.start[0] + self.span[0] / 2
            longitudes = (np.arctan2(x, z) - middle + math.pi) % (2 * math.pi) - math.pi + middle
            places = longitudes, np.arctan2(y, np.hypot(x, z))
        else:
            angles = np.arctan2(sideways := np.hypot(x, y).clip(min=1e-20), z)
            radii = angles if self.kind == "equidistant" else 2 * np.sin(angles / 2)
            places = x * radii / sideways, y * radii / sideways
        columns, rows = (
            ((place - start) * (size / span)).clip(0, size - 1).astype(np.int32)
            for place, start, span, size in zip(
                places, self.start, self.span, (self.width, self.height), strict=True
            )
        )
        return rows * self.width + columns

    @cached_property
    def faces(self) -> list[_Face]:
        directions = self.directions()
        seen = [axes.astype(np.float32) @ directions for axes in _FACE_AXES]
        fades = [_fade(*face_directions) for face_directions in seen]
        total = sum(fades)
        return [
            self._face(axes, face_directions[:, targets], fade[targets] / total[targets], targets)  # pyright: ignore[reportIndexIssue]
            for axes, face_directions, fade in zip(_FACE_AXES, seen, fades, strict=True)
            if len(targets := np.flatnonzero(fade))
        ]

    def _face(
        self, axes: np.ndarray, seen: np.ndarray, fades: np.ndarray, targets: np.ndarray
    ) -> _Face:
        """seen: [3, n], the targets' directions in the face's axes."""
        density = math.sqrt(abs(self.width * self.height / (self.span[0] * self.span[1])))
        focal = _OVERSAMPLING * density
        places = focal * seen[:2] / seen[2]  # [2, n]
        centre = 1.5 - np.floor(places.min(axis=1))
        cells, shares = np.divmod(places + centre[:, None] - 0.5, 1)
        width, height = (cells.max(axis=1).astype(int) + 2).tolist()
        pose = np.eye(4)
        cx, cy = centre.tolist()
        pose[:3, :3] = axes
        camera = Camera(width, height, focal, focal, cx, cy, pose, pixel_size=1 / _OVERSAMPLING)

        corners = (cells[1].astype(np.int64) * width + cells[0].astype(np.int64))[:, None] + [
            0,
            1,
            width,
            width + 1,
        ]
        u, v = shares
        count = len(targets)
        taps = (
            np.column_stack([(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v]) * fades[:, None]
        )
        table = taps.astype(np.float32).ravel(), corners.ravel(), 4 * np.arange(count + 1)
        x = ((np.arange(width) + 0.5 - camera.cx) / focal).astype(np.float32)
        y = ((np.arange(height) + 0.5 - camera.cy) / focal).astype(np.float32)[:, None]
        rays = [a * x + b * y + c for a, b, c in axes.T.tolist()]
        weights = csr_array(table, shape=(count, width * height))
        return _Face(
            camera, self.nearest_pixels(*rays), np.sqrt(1 + x * x + y * y), targets, weights
        )


def _fade(x: np.ndarray, y: np.ndarray, z: np.ndarray) -> np.ndarray:
    ahead = z.clip(min=1e-9)
    ramps = [
        ((_EDGE - abs(sideways) / ahead) / (_EDGE - 1 / _EDGE)).clip(0, 1) for sideways in (x, y)
    ]
    return ramps[0] * ramps[1] * (z > 0)


def draw_panorama(
    panorama: Panorama, draw: DrawFlat, camera: Camera, limits: np.ndarray | None
) -> tuple[np.ndarray, np.ndarray | None]:
    """As `draw`, but limits and depths are distances. camera: gives the pose and the clipping."""
    count = 1 if limits is None else len(limits)
    layers = np.zeros((count, panorama.height * panorama.width, 4), np.float32)
    distances = np.zeros(layers.shape[:2], np.float32)
    has_depth = False
    for face in panorama.faces:
        pose = face.camera.world_to_camera @ camera.world_to_camera
        posed = replace(face.camera, world_to_camera=pose, near=camera.near, far=camera.far)
        face_limits = (
            None
            if limits is None
            else limits.reshape(count, -1)[:, face.sources] / face.ray_lengths
        )
        pictures, depths = draw(posed, face_limits)
        for layer, picture in enumerate(pictures):
            layers[layer, face.targets] += face.weights @ picture.reshape(-1, 4)
            if depths is not None:
                weighted = (
                    np.nan_to_num(depths[layer], posinf=0) * picture[..., 3] * face.ray_lengths
                )
                distances[layer, face.targets] += face.weights @ weighted.ravel()
                has_depth = True
    shape = (count, panorama.height, panorama.width)
    alpha = layers[..., 3]
    if not has_depth:
        return layers.reshape(*shape, 4), None
    means = np.divide(distances, alpha, out=np.full_like(alpha, np.inf), where=alpha > 0)
    return layers.reshape(*shape, 4), means.reshape(shape)
