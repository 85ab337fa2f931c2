"""The one way to draw splats, for the viewport, F12, the command line and scripts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from ..host.watcher import Watcher
from ..model.camera import Camera, Window
from ..model.frame import Frame
from ..model.settings import Settings
from ..model.siting import translation
from ..model.splats import Instance, Splats
from ..model.traits import ZERO
from ..raster.backend import Backend, Job, packed
from ..raster.display import PackedFrame
from .jobs import make_job
from .runtime import Runtime
from .smooth.sampling import Samplings, sampling_of

_EXACT = Settings()
# For renderers that are given none, so that a script may make one for each frame.
DEFAULT_RUNTIME = Runtime()


class Renderer:
    """Draws scans with one back end: "cuda", "gpu", "cpu" or "torch", by default the fastest here.

    Renderers are cheap: their runtime holds the back ends, and each scan's upload for as long as
    its Splats last. Several threads may render at once.
    If a card fails, the next back end takes over, and `notice` says why. The card is tried again
    when the scene has changed. "cuda" and "torch" are optional installs, so asking for one that is
    not here raises SplatError.

    watcher: follows the trial that a card goes through before its first use.
    is_shared: as the add-on's are. All such renderers fall back together, and from a back end
        that is not installed too.
    """

    def __init__(
        self,
        backend: str | Backend | None = None,
        *,
        watcher: Watcher | None = None,
        is_shared: bool = False,
        runtime: Runtime = DEFAULT_RUNTIME,
    ) -> None:
        self.runtime = runtime
        self._instances: list[Instance] = []
        watcher = watcher or Watcher()
        if is_shared:
            self._fallback = runtime.shared_fallback(backend, watcher)
            return
        if isinstance(backend, str) and backend != "gpu":
            runtime.backends.open(backend)  # raises if it is unknown, or not installed
        self._fallback = runtime.new_fallback(backend, watcher)

    @property
    def backend(self) -> str:
        return self._fallback.backend.name

    @property
    def device(self) -> str:
        """The processor's or the card's name."""
        return self._fallback.backend.device_name

    @property
    def notice(self) -> str:
        """Why the back end is not the one that was asked for. Empty if it is."""
        return self._fallback.notice

    @property
    def default_tile_size(self) -> int:
        return self._fallback.backend.default_tile_size

    @property
    def measured_tile_size(self) -> int | None:
        """The fastest on this device, or None until it has been measured."""
        return self.runtime.tile_sizes.recall(self._fallback.backend)

    @measured_tile_size.setter
    def measured_tile_size(self, size: int) -> None:
        self.runtime.tile_sizes.remember(self._fallback.backend, size)

    def empty_depth_limits(self, shape: tuple[int, int]) -> np.ndarray:
        """[H, W] float32 to fill, which reaches the back end with the fewest copies."""
        return self._fallback.backend.empty_depth_limits(shape)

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
        settings = settings or _EXACT
        instances = self._instances if instances is None else instances
        if camera.is_panoramic:
            from .panorama import face_settings  # late, because they import SciPy
            from .panoramic_frames import panoramic_frame

            render_flat = partial(
                self.render,
                settings=face_settings(settings),
                instances=instances,
                with_depth=with_depth,
                watcher=watcher,
                waits_for_trees=waits_for_trees,
            )
            return panoramic_frame(camera, render_flat, depth_limits)
        return self.render_part(
            camera,
            settings,
            instances=instances,
            depth_limits=depth_limits,
            with_depth=with_depth,
            watcher=watcher or Watcher(),
            waits_for_trees=waits_for_trees,
        )

    def render_part(
        self,
        camera: Camera,
        settings: Settings,
        *,
        instances: Sequence[Instance],
        depth_limits: ArrayLike | None,
        with_depth: bool,
        watcher: Watcher,
        waits_for_trees: bool = True,
        window: Window | None = None,
        samplings: Samplings | None = None,
    ) -> Frame:
        """As render(), for a window of a flat camera's frame. The depth limits are the window's.

        samplings: keeps what the smooth filter has found out about the whole frame. It serves later
            calls whose splats differ only in their colours.
        """
        trees = self.runtime.trees
        wait_for_tree = partial(trees.wait_for, watcher=watcher)
        instances = _as_in_their_files(instances)
        with self.runtime.frame_in_flight():
            job = make_job(
                instances if waits_for_trees else self._while_trees_are_built(instances),
                camera.cropped(window) if window else camera,
                settings,
                default_tile_size=self.default_tile_size,
                find_tree=wait_for_tree if waits_for_trees else trees.if_ready,
                depth_limits=depth_limits,
                with_depth=with_depth,
                watcher=watcher,
            )
            if settings.takes_many_samples:
                return self._draw_smoothly(job, settings, camera, window, samplings)
            return self._draw(job, settings)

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
        with self.runtime.frame_in_flight():
            job = make_job(
                self._while_trees_are_built(instances),
                camera,
                settings,
                default_tile_size=self.default_tile_size,
                find_tree=self.runtime.trees.if_ready,
                depth_limits=depth_limits,
                with_depth=True,
                watcher=watcher or Watcher(),
                cut_may_lag=is_moving,
                view_id=view_id,
            )
            if settings.takes_many_samples:
                return packed(self._draw_smoothly(job, settings, camera), look)
            return self._fallback.draw(
                job,
                lambda backend, job: backend.draw_packed(job, look),
                keeps_tile_size=settings.tile_size is not None,
            )

    def _draw(self, job: Job, settings: Settings) -> Frame:
        return self._fallback.draw(
            job,
            lambda backend, job: backend.draw(job),
            keeps_tile_size=settings.tile_size is not None,
        )

    def _draw_smoothly(
        self,
        job: Job,
        settings: Settings,
        whole: Camera,
        window: Window | None = None,
        samplings: Samplings | None = None,
    ) -> Frame:
        from .smooth.frames import smooth_frame  # late, because it imports Numba

        def draw(part: Job) -> Frame:
            return self._draw(replace(part, part_of=job), settings).to_numpy()

        pixel_filter = settings.pixel_filter
        assert pixel_filter
        samplings = {} if samplings is None else samplings
        key = whole, job.trees, pixel_filter.reach
        if key not in samplings:
            samplings[key] = sampling_of(replace(job, camera=whole), pixel_filter.reach, draw)
        window = window or (slice(0, whole.height), slice(0, whole.width))
        return smooth_frame(job, whole, window, samplings[key], pixel_filter, draw)

    def _while_trees_are_built(self, instances: Sequence[Instance]) -> Sequence[Instance]:
        scans = {instance.splats for instance in instances}
        drawn = {scan: self.runtime.drawn_meanwhile(scan) for scan in scans}
        if all(scan is own for scan, own in drawn.items()):
            return instances
        return [replace(instance, splats=drawn[instance.splats]) for instance in instances]


def _as_in_their_files(instances: Sequence[Instance]) -> Sequence[Instance]:
    """With a survey's shift put back, in float64, so that it fits the cameras that came with it."""
    shifts = {scan: scan.traits.place.shift for scan in {each.splats for each in instances}}
    moves = {scan: translation(np.array(shift)) for scan, shift in shifts.items() if shift != ZERO}
    if not moves:
        return instances
    return [
        replace(each, matrix=each.matrix @ moves[each.splats]) if each.splats in moves else each
        for each in instances
    ]
