"""Find the flat mirrors that fill most of a picture. Scans can be drawn exactly for those."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..model.adjustments import Crop
from ..model.camera import Camera, Window, transformed

# Rays along each side of the picture.
_RAYS = 40
# A mirror that fewer of them meet is too small to show a scan's detail.
_FEWEST_RAYS = 8
# Only so many, the largest in the picture, are tried.
_MOST_TRIANGLES = 2000
# Two planes are one if they differ by less, in radians and as a share of their distance.
_SAME = 2e-3
# Half the sides of a box behind a mirror, in the mirror's depths: along its normal, and across. It
# holds the reflected camera. A deeper one would have a coarser edge in float32.
_BOX = np.array([10, 1e4, 1e4])


class FlatMirror(NamedTuple):
    normal: np.ndarray  # [3], towards the camera
    point: np.ndarray  # [3]
    depth: float  # of that point
    window: Window  # of the picture, around it

    def reflected(self, camera: Camera) -> Camera:
        """The camera that draws what the mirror shows."""
        reflection = np.eye(4)
        reflection[:3, :3] -= 2 * np.outer(self.normal, self.normal)
        reflection[:3, 3] = 2 * (self.point @ self.normal) * self.normal
        pose = camera.world_to_camera @ reflection
        return replace(camera.cropped(self.window), world_to_camera=pose)

    @property
    def behind(self) -> Crop:
        """It hides what is behind the mirror, which that camera would look through."""
        sizes = _BOX * self.depth
        box = np.eye(4)
        box[:3, :3] = sizes * np.linalg.svd(self.normal[None])[2].T
        box[:3, 3] = self.point - sizes[0] * self.normal
        return Crop.placed(box, keeps_inside=False)


def flat_mirrors(corners: np.ndarray, camera: Camera, most: int) -> list[FlatMirror]:
    """The largest first. corners: [F, 3, 3] in the world, of the triangles that are shiny."""
    seen = transformed(corners, camera.world_to_camera)
    normals = np.cross(seen[:, 1] - seen[:, 0], seen[:, 2] - seen[:, 0])
    sizes = np.linalg.norm(normals, axis=1) / (np.vecdot(seen, seen).min(axis=1) + 1e-12)
    tried = np.argsort(-sizes, kind="stable")[: min(_MOST_TRIANGLES, np.count_nonzero(sizes))]
    if not len(tried):
        return []

    columns, rows = (np.indices((_RAYS, _RAYS)).reshape(2, -1) + 0.5) / _RAYS
    x, y = columns * camera.width, rows * camera.height
    starts = camera.points_at(x, y, np.zeros(len(x)))
    ways = camera.points_at(x, y, np.ones(len(x))) - starts
    depths, normals = _hits(corners[tried], starts, ways)
    points = starts + np.nan_to_num(depths, posinf=0)[:, None] * ways
    is_left = (camera.near < depths) & (depths < camera.far)

    # [rays, rays], whether two meet the same plane.
    heights = abs(normals @ points.T - np.vecdot(normals, points)[:, None])
    is_same = (normals @ normals.T > np.cos(_SAME)) & (heights < _SAME * depths)
    mirrors = []
    while len(mirrors) < most:
        counts = (is_same & is_left).sum(axis=1) * is_left
        best = counts.argmax()
        if counts[best] < _FEWEST_RAYS:
            break
        members = is_same[best] & is_left
        window = _around(rows[members], camera.height), _around(columns[members], camera.width)
        mirrors.append(FlatMirror(normals[best], points[best], float(depths[best]), window))
        is_left &= ~members
    return mirrors


def _hits(
    corners: np.ndarray, starts: np.ndarray, ways: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """For each ray: its first triangle's depth [R], or infinity, and its facing normal [R, 3]."""
    sides = corners[:, 1:] - corners[:, :1]  # [F, 2, 3]
    normals = np.cross(sides[:, 0], sides[:, 1])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    # From the world to each triangle's own axes: along its two sides, and its normal.
    to_own = np.linalg.inv(np.concatenate([sides, normals[:, None]], 1))
    own_starts = (starts - corners[:, :1]) @ to_own  # [F, R, 3]
    own_ways = ways @ to_own
    with np.errstate(divide="ignore", invalid="ignore"):  # a ray along a triangle misses it
        depths = -own_starts[..., 2] / own_ways[..., 2]
        u, v = (own_starts[..., axis] + depths * own_ways[..., axis] for axis in (0, 1))
        depths = np.where((u >= 0) & (v >= 0) & (u + v <= 1) & (depths > 0), depths, np.inf)
    met = normals[depths.argmin(axis=0)]
    return depths.min(axis=0), -met * np.sign(np.vecdot(met, ways))[:, None]


def _around(shares: np.ndarray, size: int) -> slice:
    """The pixels out to two more rays on each side: a corner can reach between them."""
    low, high = shares.min() - 2 / _RAYS, shares.max() + 2 / _RAYS
    return slice(int(size * max(low, 0)), int(np.ceil(size * min(high, 1))))
