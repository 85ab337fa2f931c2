"""What the editing tools draw over a view: selected splats, crops, and a gesture's outline."""

from itertools import product
from typing import Literal

import gpu
import numpy as np
from bpy.types import Region
from gpu.types import GPUBatch
from gpu_extras.batch import batch_for_shader
from mathutils import Matrix

from ...backend import Crop, Splats
from ..common.types import Context, Pixel, untyped
from ..scan.identify import SELECTION_KEY, cloud_of
from ..scan.placed import PlacedScan
from ..scan.selection import selection_of
from .editing import grabs
from .gpu_tools import draw_state

type _Rgba = tuple[float, float, float, float]

_SELECTED: _Rgba = 1, 0.35, 0.02, 1
# Blue and red differ for the colour-blind too, and both differ from Blender's selection.
_KEEPS_INSIDE: _Rgba = 0.1, 0.75, 1, 1
_KEEPS_OUTSIDE: _Rgba = 1, 0.1, 0.25, 1
# In pixels. A few floaters need large dots to be found, and a whole wall small ones to be seen.
_LARGE_DOT = 5
_SMALL_DOT = 2
_FEW_SPLATS = 5000
_CROP_LINE_WIDTH = 3
# Along a box's edge. A circle has three times as many.
_DASHES = 8


class SelectionDots:
    """A dot on each selected splat of a scan, in front of everything."""

    def __init__(self) -> None:
        self._shown: tuple[Splats, bytes] | None = None
        self._batch: GPUBatch | None = None

    def draw(self, context: Context, scan: PlacedScan | None) -> None:
        """None draws nothing, and lets go of the last scan."""
        cloud = cloud_of(scan.owner) if scan else None
        stored = cloud.get(SELECTION_KEY) if cloud else None
        if not (scan and cloud and stored):
            self._shown = self._batch = None
            return
        splats = scan.instance.splats
        shader = gpu.shader.from_builtin("POINT_UNIFORM_COLOR")
        if self._batch is None or self._shown != (splats, stored["bits"]):
            points = splats.positions[selection_of(cloud, len(splats))]
            self._batch = batch_for_shader(shader, "POINTS", {"pos": untyped(points)})
            self._shown = splats, stored["bits"]
        shader.uniform_float("color", _SELECTED)
        dot = _LARGE_DOT if stored["selected"] < _FEW_SPLATS else _SMALL_DOT
        gpu.state.point_size_set(dot * (context.preferences.system.ui_scale or 1))
        with untyped(gpu.matrix).push_pop(), draw_state(depth_test="NONE"):
            move = grabs[scan.owner].move if scan.owner in grabs else np.eye(4)
            gpu.matrix.multiply_matrix(Matrix((move @ scan.instance.matrix).tolist()))
            self._batch.draw(shader)
        gpu.state.point_size_set(1)


def draw_crops(region: Region, crops: tuple[Crop, ...]) -> None:
    """In coloured dashes. As a plain wire, a crop looks like the scan's own bounds."""
    for crop in crops:
        to_world = np.linalg.pinv(np.vstack([np.reshape(crop.from_world, (3, 4)), (0, 0, 0, 1)]))
        dashes = _sphere_dashes() if crop.is_sphere else _box_dashes()
        ends = dashes @ to_world[:3, :3].T + to_world[:3, 3]
        colour = _KEEPS_INSIDE if crop.keeps_inside else _KEEPS_OUTSIDE
        with draw_state(depth_test="NONE"):
            _draw_lines(region, "LINES", ends.tolist(), _CROP_LINE_WIDTH, colour)


def draw_outlines(region: Region, outlines: list[list[Pixel]]) -> None:
    """White on black, to show on any background."""
    for outline in filter(None, outlines):
        points = [[x, region.height - y, 0] for x, y in outline]
        _draw_lines(region, "LINE_STRIP", points, 3, (0, 0, 0, 1))
        _draw_lines(region, "LINE_STRIP", points, 1, (1, 1, 1, 1))


def _box_dashes() -> np.ndarray:
    """[2 n, 3], the ends of dashes along the edges of the box from -1 to 1."""
    along = np.linspace(-1, 1, 2 * _DASHES)
    edges = [(position, y, z) for y, z in product((-1, 1), repeat=2) for position in along]
    return _about_each_axis(np.array(edges))


def _sphere_dashes() -> np.ndarray:
    """[2 n, 3], the ends of dashes along three circles of radius 1."""
    angles = np.linspace(0, 2 * np.pi, 6 * _DASHES, endpoint=False)
    return _about_each_axis(np.column_stack([0 * angles, np.cos(angles), np.sin(angles)]))


def _about_each_axis(points: np.ndarray) -> np.ndarray:
    return np.vstack([np.roll(points, axis, axis=1) for axis in range(3)])


def _draw_lines(
    region: Region,
    kind: Literal["LINES", "LINE_STRIP"],
    points: list[list[float]],
    width: float,
    colour: _Rgba,
) -> None:
    shader = gpu.shader.from_builtin("POLYLINE_UNIFORM_COLOR")
    shader.uniform_float("viewportSize", (region.width, region.height))
    shader.uniform_float("lineWidth", width)
    shader.uniform_float("color", colour)
    with draw_state(blend="ALPHA"):
        batch_for_shader(shader, kind, {"pos": points}).draw(shader)
