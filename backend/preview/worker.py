"""The one thread on which all views are rasterized, in turn."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np

from ..host.watcher import Watcher
from ..renderer import shared_renderer
from ..renderer.tile_tuning import MIN_SPLATS, remembered_tile_size, tune_tile_size
from .pacing import FULL, Level
from .pictures import Picture, Subject, draw_frame, draw_picture


class Worker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "tilesplat-preview")
        self._tuning = Watcher()

    def draw(
        self,
        subject: Subject,
        level: Level,
        limits: np.ndarray | None,
        watcher: Watcher,
        is_moving: bool,
    ) -> Future[Picture]:
        self._tuning.cancel()
        return self._thread.submit(draw_picture, subject, level, limits, watcher, is_moving)

    def tune_while_idle(self, picture: Picture) -> None:
        """Measure the tile size on this view, if it is still to be measured. Any draw() ends it."""
        if (
            picture.subject.settings.tile_size is None
            and picture.summary["splats"]["budget"] >= MIN_SPLATS
        ):
            self._tuning.cancel()
            self._tuning = Watcher()
            self._thread.submit(_tune, picture.subject, self._tuning)

    def close(self) -> None:
        self._tuning.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)


def _tune(subject: Subject, watcher: Watcher) -> None:
    renderer = shared_renderer(subject.backend)
    if remembered_tile_size(renderer) is None:

        def sized(size: int) -> Subject:
            return subject._replace(settings=replace(subject.settings, tile_size=size))

        draw = partial(draw_frame, renderer, level=FULL, limits=None, watcher=watcher)
        tune_tile_size(renderer, lambda size: draw(sized(size)))
