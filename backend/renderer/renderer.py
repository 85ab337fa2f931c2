"""The one way to draw splats, for the viewport, F12, the command line and scripts."""

import logging
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from ..host.errors import DeviceError, NoDevice
from ..host.watcher import Watcher
from ..lod.forest import FOREST
from ..model.camera import Camera
from ..model.frame import Frame
from ..model.settings import Settings
from ..model.splats import Instance, Splats
from ..raster.backend import Backend, Job
from ..raster.display import PackedFrame
from .backends import BACKENDS, Choice
from .jobs import make_job
from .retry import Retry

_log = logging.getLogger("tilesplat")
_EXACT = Settings()


class Renderer:
    """Draws scans with one back end: "cuda", "gpu", "cpu" or "torch", by default the fastest here.

    Renderers are cheap. All those of one back end share a scan's upload, which lasts as long as
    its Splats do. Several threads may render at once.

    If a card fails, the next back end takes over, and `notice` says why. The card is tried again
    when the scene has changed. "cuda" and "torch" are optional installs, so asking for one that is
    not here raises SplatError, unless `is_strict` is False.

    watcher: follows the trial that a card goes through before its first use.
    """

    def __init__(
        self,
        backend: str | Backend | None = None,
        *,
        watcher: Watcher | None = None,
        is_strict: bool = True,
    ) -> None:
        self._wanted = backend
        self._instances: list[Instance] = []
        self._retry, self._lock = Retry(), threading.Lock()
        self.notice = ""
        if is_strict and isinstance(backend, str) and backend != "gpu":
            BACKENDS.open(backend)
        self._adopt(self._first_choice(watcher or Watcher()))

    @property
    def backend(self) -> str:
        return self._choice.backend.name

    @property
    def device(self) -> str:
        """The processor's or the card's name."""
        return self._choice.backend.device_name

    @property
    def default_tile_size(self) -> int:
        return self._choice.backend.default_tile_size

    def add(self, splats: Splats, matrix: ArrayLike | None = None) -> None:
        """Put a scan into every later frame. matrix: [4, 4], object to world."""
        self._instances.append(Instance(splats, np.eye(4) if matrix is None else np.array(matrix)))

    def render(
        self,
        camera: Camera,
        settings: Settings | None = None,
        *,
        instances: Sequence[Instance] | None = None,
        depth_limits: ArrayLike | None = None,
        with_depth: bool = False,
        watcher: Watcher | None = None,
        waits_for_trees: bool = True,
    ) -> Frame:
        """Draw a frame.

        instances: a snapshot to draw in place of the scans that were added.
        depth_limits: [H, W] or [L, H, W], view depths behind which splats are hidden, and infinite
            where nothing hides them. Each of the L (up to 4) gives a layer of the frame.
        with_depth: also return the splats' own depth.
        watcher: follows the work, and can end it with Cancelled.
        waits_for_trees: if not, a scan is drawn without its levels of detail until they are built.
        """
        settings, watcher = settings or _EXACT, watcher or Watcher()
        find = partial(FOREST.tree, watcher=watcher) if waits_for_trees else FOREST.tree_if_ready
        job = make_job(
            self._instances if instances is None else instances,
            camera,
            settings,
            default_tile_size=self.default_tile_size,
            find_tree=find,
            depth_limits=depth_limits,
            with_depth=with_depth,
            watcher=watcher,
        )
        return self._draw(job, settings, lambda backend, job: backend.draw(job))

    def render_packed(
        self,
        camera: Camera,
        settings: Settings,
        *,
        instances: Sequence[Instance],
        depth_limits: ArrayLike | None = None,
        look: np.ndarray | None = None,
        watcher: Watcher | None = None,
        is_moving: bool = False,
        view_id: int = 0,
    ) -> PackedFrame:
        """A frame for the viewport, which never waits for a tree. look: see pack_picture.

        is_moving: the levels of detail may be those that were chosen for an earlier frame
            with this view_id.
        """
        job = make_job(
            instances,
            camera,
            settings,
            default_tile_size=self.default_tile_size,
            find_tree=FOREST.tree_if_ready,
            depth_limits=depth_limits,
            with_depth=True,
            watcher=watcher or Watcher(),
            cut_may_lag=is_moving,
            view_id=view_id,
        )
        return self._draw(job, settings, lambda backend, job: backend.draw_packed(job, look))

    def _draw[Result](
        self, job: Job, settings: Settings, draw: Callable[[Backend, Job], Result]
    ) -> Result:
        choice, failed = self._choice, []
        if choice.may_improve and self._retry.is_due(job):
            choice = self._first_choice(job.watcher)
        while True:
            backend = choice.backend
            if not settings.tile_size and job.tile_size != backend.default_tile_size:
                job = replace(job, tile_size=backend.default_tile_size)
            try:
                result = draw(backend, job)
                break
            except (DeviceError, NoDevice) as error:
                backend.release()
                failed.append(backend.name)
                problem = choice.problem or str(error)
            choice = BACKENDS.choose(self._wanted_name, job.watcher, failed)
            choice = choice._replace(problem=problem)
        if choice is not self._choice:
            self._adopt(choice)
            if choice.may_improve:
                self._retry.note_failure(job)
        return result

    @property
    def _wanted_name(self) -> str | None:
        return self._wanted.name if isinstance(self._wanted, Backend) else self._wanted

    def _first_choice(self, watcher: Watcher) -> Choice:
        if isinstance(self._wanted, Backend):
            return Choice(self._wanted, "", may_improve=False)
        return BACKENDS.choose(self._wanted, watcher)

    def _adopt(self, choice: Choice) -> None:
        backend = choice.backend
        successor = "the CPU" if backend.name == "cpu" else f"the {backend.name} back end"
        notice = choice.problem and f"{choice.problem}. Using {successor} instead"
        with self._lock:
            if notice and notice != self.notice:
                _log.warning("Tilesplat: %s", notice)
            self._choice, self.notice = choice, notice


_shared: dict[str | None, Renderer] = {}
_shared_lock = threading.Lock()


def shared_renderer(backend: str | None, watcher: Watcher | None = None) -> Renderer:
    """For callers that bring their own instances. A back end that is not here gives the next.

    All back ends draw one picture, so a file that names a GPU still renders where there is none.
    """
    if renderer := _shared.get(backend):
        return renderer
    with _shared_lock:
        if backend not in _shared:
            _shared[backend] = Renderer(backend, watcher=watcher, is_strict=False)
        return _shared[backend]


def choose_backends_anew() -> None:
    """For when CUDA has been installed. Frames that are being drawn go on as they were."""
    BACKENDS.forget_refusals()
    _shared.clear()


def close_renderers() -> None:
    """End every thread and process, and free every upload. A later frame starts afresh."""
    choose_backends_anew()
    FOREST.close()
    BACKENDS.close()
