"""One view's picture of the scans: rasterized when its subject changes, and shown each redraw."""

import math
import time
from typing import Any, NamedTuple

import numpy as np

from ..choices import renderer_for
from .gpu_tools import texture_from
from .mesh_depth import draw_mesh_depth
from .present import Textures, present
from .view import Subject, View


class Status(NamedTuple):
    problem: str
    backend: str = ""
    splats: int = 0
    splats_drawn: int = 0
    milliseconds: float = 0


class Overlay:
    def __init__(self) -> None:
        self.status: Status | None = None
        self._subject: Subject | None = None
        self._textures: Textures | None = None

    def draw(self, view: View | None) -> None:
        """Into the active framebuffer."""
        if view is None:
            self.status = self._subject = self._textures = None
            return
        if self._textures is None or view.subject != self._subject:
            self._textures, self._subject = self._rasterize(view), view.subject
        present(self._textures, view)

    def fail(self, problem: str) -> None:
        self.draw(None)
        self.status = Status(problem)

    def _rasterize(self, view: View) -> Textures:
        instances, meshes, camera, settings, backend = view.subject
        renderer, problem = renderer_for(backend)
        start = time.perf_counter()
        limits: Any = None
        if meshes:
            size = camera.width, camera.height
            limits, mesh_depth = draw_mesh_depth(meshes, view.view_matrix, view.projection, *size)
        else:
            mesh_depth = texture_from(np.full((1, 1), math.inf, np.float32))
        frame: Any = renderer.render(
            camera, settings, instances=instances, depth_limits=limits, with_depth=True
        ).to_numpy()
        textures = Textures(texture_from(frame.rgba), texture_from(frame.depths[0]), mesh_depth)
        milliseconds = 1000 * (time.perf_counter() - start)
        splats = sum(len(each.splats) for each in instances)
        self.status = Status(problem, renderer.backend, splats, frame.splats_drawn, milliseconds)
        return textures
