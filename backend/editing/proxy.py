"""A mesh of a scan's surface, from its rendered depth.

It is a closed skin around every surface, a fraction of a cell thick. So it needs no inside and
outside, which a scan has not got, and serves a room as it does an object.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.spatial import KDTree

from ..host.errors import SplatError
from ..host.watcher import Watcher
from ..model.camera import Camera, pose_from_axes
from ..model.splats import Instance
from ..renderer import Renderer
from .placing import subject_box
from .surface import surface_depths

_PIXELS_IN_CELL = 2
# Views also start this far into the scan, as shares of its depth, to see what its outside hides.
_CUTS = 0, 0.35, 0.65
# The subject's box leaves out some of its edge. This share of its size is added on each side.
_MARGIN = 0.15
# The views are drawn as samples of ones this much finer, or their blur would thicken the surface.
_SHARPNESS = 8
_ROUNDS, _SMOOTHINGS, _NEIGHBOURS = 5, 3, 24
# Of a vertex's distance from the surface, what is left to keep the skin's two sides apart.
_GAP = 0.1


class Mesh(NamedTuple):
    vertices: np.ndarray  # [V, 3], in the world
    quads: np.ndarray  # [F, 4], anticlockwise from outside


def make_proxy(
    renderer: Renderer, instance: Instance, resolution: int, watcher: Watcher | None = None
) -> Mesh:
    """A mesh of the scan's surface. resolution: cells along its longest side."""
    box = subject_box(instance)
    watcher = watcher or Watcher()
    longest = np.ptp(box, axis=0).max()
    if not longest > 0:
        raise SplatError("The scan is a single point, and has no surface")
    low, high = box + np.array([[-_MARGIN], [_MARGIN]]) * longest
    cell = longest / resolution
    found = []
    cameras = list(_views(low, high, cell / _PIXELS_IN_CELL))
    for index, camera in enumerate(cameras):
        watcher.report("Making the proxy", index / len(cameras))
        depths = surface_depths(renderer, camera, [instance], _ROUNDS)
        rows, columns = np.nonzero(_faces_the_view(depths, cell) & (depths < camera.far))
        found.append(camera.points_at(columns + 0.5, rows + 0.5, depths[rows, columns]))
    points = np.concatenate(found)
    if len(points) < _NEIGHBOURS:
        raise SplatError("The scan is too hazy to have a surface")
    corners, quads = _skin(np.floor((points - low) / cell).astype(np.int64))
    return Mesh(_onto(points, _smoothed(low + cell * corners, quads)), quads)


def _views(low: np.ndarray, high: np.ndarray, pixel: float) -> Iterator[Camera]:
    for axis, sign, cut in product(range(3), (1, -1), _CUTS):
        axes = np.roll(np.eye(3), 2 - axis, axis=0) * [[sign], [1], [sign]]
        across, down, deep = abs(axes) @ (high - low)
        pose = pose_from_axes(axes, (low + high) / 2 - axes[2] * deep / 2)
        width, height = int(across / pixel) + 1, int(down / pixel) + 1
        lens = 1 / pixel, 1 / pixel, width / 2, height / 2
        yield Camera(
            width, height, *lens, pose, cut * deep, deep, orthographic=True, pixel_size=_SHARPNESS
        )


def _faces_the_view(depths: np.ndarray, cell: float) -> np.ndarray:
    """Which pixels [H, W] see the surface squarely. A grazing ray has no sure depth."""
    padded = np.pad(depths, 1, constant_values=np.inf)
    facing = np.isfinite(depths)
    with np.errstate(invalid="ignore"):
        for before, after in (
            (padded[:-2, 1:-1], padded[2:, 1:-1]),
            (padded[1:-1, :-2], padded[1:-1, 2:]),
        ):
            facing &= np.minimum(abs(before - depths), abs(after - depths)) < cell
    return facing


def _skin(cells: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The faces between these cells [n, 3] and empty ones: corners [V, 3] and quads [F, 4]."""
    origin = cells.min(axis=0) - 1
    filled = np.zeros(cells.max(axis=0) - origin + 2, np.int8)
    filled[*(cells - origin).T] = 1
    faces = []
    for axis in range(3):
        u, v, w = np.roll(np.eye(3, dtype=np.int64), 2 - axis, axis=0)
        square = w + np.array([0 * u, u, u + v, v])
        steps = np.diff(filled, axis=axis)
        faces += (
            np.argwhere(steps < 0)[:, None] + square,
            np.argwhere(steps > 0)[:, None] + square[::-1],
        )
    shape = np.add(filled.shape, 1)
    used, quads = np.unique(
        np.ravel_multi_index(np.concatenate(faces).reshape(-1, 3).T, shape), return_inverse=True
    )
    return np.column_stack(np.unravel_index(used, shape)) + origin, quads.reshape(-1, 4)


def _smoothed(vertices: np.ndarray, quads: np.ndarray) -> np.ndarray:
    edges = coo_array(
        (np.ones(quads.size), (quads.ravel(), np.roll(quads, 1, axis=1).ravel()))
    ).tocsr()
    for _ in range(_SMOOTHINGS):
        vertices = (vertices + edges @ vertices / np.bincount(quads.ravel())[:, None]) / 2
    return vertices


def _onto(points: np.ndarray, vertices: np.ndarray) -> np.ndarray:
    """Move each vertex to the plane of the points that are nearest to it."""
    near = points[KDTree(points, balanced_tree=False).query(vertices, _NEIGHBOURS, workers=-1)[1]]
    middles = near.mean(axis=1)
    near -= middles[:, None]
    normals = np.linalg.eigh(near.swapaxes(1, 2) @ near)[1][..., 0]
    return vertices - (1 - _GAP) * normals * ((vertices - middles) * normals).sum(axis=1)[:, None]
