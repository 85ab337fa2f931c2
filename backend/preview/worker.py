"""Draws all views' pictures in turn, on the runtime's background thread."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial

import numpy as np

from ..host.watcher import Watcher
from ..renderer import Renderer, Runtime
from ..renderer.tile_tuning import MIN_SPLATS, measure_tile_size
from .pacing import FULL, Quality
from .pictures import FrameRequest, PreviewPicture, draw_frame, draw_picture


class Worker:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._tuning = Watcher()
        self._last_renderer: Renderer | None = None

    def empty_depth_limits(self, shape: tuple[int, int]) -> np.ndarray:
        """It never waits, so it takes the next frame's back end to be the last one's."""
        renderer = self._last_renderer
        return renderer.empty_depth_limits(shape) if renderer else np.empty(shape, np.float32)

    def draw(
        self,
        request: FrameRequest,
        quality: Quality,
        limits: np.ndarray | None,
        watcher: Watcher,
        is_moving: bool,
    ) -> Future[PreviewPicture]:
        """limits: see draw_picture."""

        def draw_now() -> PreviewPicture:
            watcher.check()
            self._last_renderer = renderer = self._renderer_for(request, watcher)
            return draw_picture(renderer, request, quality, limits, watcher, is_moving)

        self.stop_tuning()
        return self._runtime.in_background(draw_now)

    def tune_while_idle(self, picture: PreviewPicture) -> None:
        """Measure the tile size on this view, if it is still to be measured. Any draw() ends it."""
        is_auto = picture.request.settings.tile_size is None
        if is_auto and picture.summary["splats"]["budget"] >= MIN_SPLATS:
            self.stop_tuning()
            self._tuning = Watcher()
            self._runtime.in_background(partial(self._tune, picture.request, self._tuning))

    def stop_tuning(self) -> None:
        self._tuning.cancel()

    def _renderer_for(self, request: FrameRequest, watcher: Watcher) -> Renderer:
        return Renderer(request.backend, watcher=watcher, is_shared=True, runtime=self._runtime)

    def _tune(self, request: FrameRequest, watcher: Watcher) -> None:
        renderer = self._renderer_for(request, watcher)

        def draw(tile_size: int) -> None:
            settings = replace(request.settings, tile_size=tile_size, pixel_filter=None)
            draw_frame(renderer, request._replace(settings=settings), FULL, None, watcher)

        if renderer.measured_tile_size is None:
            renderer.measured_tile_size = measure_tile_size(renderer.default_tile_size, draw)
