"""What the editing tools draw over a view: the selected splats, and a gesture's outline."""

from typing import Any

import gpu
from gpu_extras.batch import batch_for_shader
from mathutils import Matrix

from ..scan.marks import SELECTION_KEY
from ..scan.objects import PlacedScan
from ..scan.selection import selection_of
from .gpu_tools import draw_state
from .view import View

# In pixels. A few floaters need large dots to be found, and a whole wall small ones to be seen.
_LARGE_DOT, _SMALL_DOT, _FEW = 5, 2, 5000


class Highlight:
    """A dot on each selected splat of the active scan, in front of everything."""

    def __init__(self) -> None:
        self._shown: Any = None
        self._batch: Any = None

    def draw(self, context: Any, view: View, scans: list[PlacedScan]) -> None:
        scan = next(
            (each for each in scans if each.owner == context.view_layer.objects.active), None
        )
        stored = scan and scan.owner.data and scan.owner.data.get(SELECTION_KEY)
        if not (scan and stored and view.has_wires):
            self._shown = self._batch = None
            return
        splats, shader = scan.instance.splats, gpu.shader.from_builtin("POINT_UNIFORM_COLOR")
        if self._shown != (shown := (splats, stored["bits"])):
            points: Any = splats.positions[selection_of(scan.owner.data, len(splats))]
            self._shown, self._batch = shown, batch_for_shader(shader, "POINTS", {"pos": points})
        shader.uniform_float("color", (1, 0.35, 0.02, 1))
        dot = _LARGE_DOT if stored["selected"] < _FEW else _SMALL_DOT
        gpu.state.point_size_set(dot * (context.preferences.system.ui_scale or 1))
        matrices: Any = gpu.matrix
        with matrices.push_pop(), draw_state(depth_test="NONE"):
            matrices.multiply_matrix(Matrix(scan.instance.matrix.tolist()))
            self._batch.draw(shader)
        gpu.state.point_size_set(1)


def draw_outlines(context: Any, outlines: list[list[tuple[float, float]]]) -> None:
    """Each is places in pixels from the region's top left corner."""
    shader, region = gpu.shader.from_builtin("POLYLINE_UNIFORM_COLOR"), context.region
    shader.uniform_float("viewportSize", (region.width, region.height))
    for outline in filter(None, outlines):
        places: Any = [(x, region.height - y, 0) for x, y in outline]
        for width, grey in (3, 0), (1, 1):  # to show on any background
            shader.uniform_float("lineWidth", width)
            shader.uniform_float("color", (grey, grey, grey, 1))
            with draw_state(blend="ALPHA"):
                batch_for_shader(shader, "LINE_STRIP", {"pos": places}).draw(shader)
