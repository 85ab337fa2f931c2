"""The one way to draw splats, for the viewport, F12, the command line and scripts."""

import logging
import sys
from collections.abc import Sequence
from functools import cache, partial

import numpy as np
from numpy.typing import ArrayLike

from ..host.errors import SplatError
from ..host.gpu_packages import installed_packages
from ..host.watcher import Watcher
from ..layout.packing import CLUSTER
from ..layout.rules import FAST_STOP_TRANSMITTANCE, MAX_LAYERS, MAX_SPLATS, STOP_TRANSMITTANCE
from ..lod.forest import FOREST
from ..model.camera import Camera
from ..model.frame import Frame
from ..model.linked import LinkedScan
from ..model.settings import Settings
from ..model.splats import Instance, Splats
from ..raster.backend import Backend, DeviceError, Job
from .backends import close_backends, open_backend

_log = logging.getLogger("tilesplat")


class Renderer:
    """Draws scans with one back end: "cuda", "cpu" or "torch", by default the fastest here.

    Renderers are cheap. All those of one back end share a scan's upload, which lasts as long as
    its Splats do. Several threads may render at once.

    If a GPU runs out of memory or a kernel fails, the CPU takes over. `notice` then says why.
    """

    def __init__(self, backend: str | Backend | None = None) -> None:
        self._backend = backend if isinstance(backend, Backend) else open_backend(backend)
        self._instances: list[Instance] = []
        self.notice = ""

    @property
    def backend(self) -> str:
        return self._backend.name

    @property
    def device(self) -> str:
        """The processor's or the card's name."""
        return self._backend.device_name

    @property
    def default_tile_size(self) -> int:
        return self._backend.default_tile_size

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
        settings, watcher = settings or Settings(), watcher or Watcher()
        placed = [e for e in (self._instances if instances is None else instances) if len(e.splats)]
        find = partial(FOREST.tree, watcher=watcher) if waits_for_trees else FOREST.tree_if_ready
        trees = {scan: find(scan) for scan in scans_needing_trees(placed, settings)}
        job = Job(
            instances=tuple(placed),
            trees=tuple(trees.get(each.splats) for each in placed),
            camera=camera,
            sh_degree=int(settings.sh_degree),
            tile_size=int(settings.tile_size or self._backend.default_tile_size),
            budget=settings.budget,
            detail=settings.detail,
            shows_levels=settings.shows_levels,
            depth_limits=None if depth_limits is None else _layered(depth_limits, camera),
            with_depth=with_depth,
            stop_transmittance=FAST_STOP_TRANSMITTANCE if settings.fast else STOP_TRANSMITTANCE,
            watcher=watcher,
        )
        if sum(job.counts) > MAX_SPLATS:
            raise SplatError(f"A frame holds at most {MAX_SPLATS:,} splats, duplicates included")
        try:
            return self._backend.draw(job)
        except DeviceError as error:
            self.notice = _fall_back_notice(error)
        self._backend.release()
        self._backend = open_backend("cpu")
        return self._backend.draw(job)


def scans_needing_trees(instances: Sequence[Instance], settings: Settings) -> list[Splats]:
    total, budget = sum(len(each.splats) for each in instances), settings.budget
    scans = dict.fromkeys(each.splats for each in instances)
    linked = [scan for scan in scans if isinstance(scan, LinkedScan)]
    merges = settings.detail or (budget is not None and (budget < total or linked))
    return [
        scan for scan in scans if scan in linked or (merges and budget != 0 and len(scan) > CLUSTER)
    ]


@cache
def shared_renderer(backend: str | None) -> Renderer:
    """For callers that bring their own instances. A back end that is not here gives the CPU.

    All back ends draw one picture, so a file that names a GPU still renders where there is none.
    """
    try:
        # Whoever has enabled an NVIDIA card should hear why it is not used.
        expects_cuda = backend is None and installed_packages() and sys.platform != "darwin"
        return Renderer("cuda" if expects_cuda else backend)
    except SplatError as error:
        renderer = Renderer("cpu")
        renderer.notice = _fall_back_notice(error)
        return renderer


def close_renderers() -> None:
    """End every thread and free every upload. A later frame starts afresh."""
    shared_renderer.cache_clear()
    FOREST.close()
    close_backends()


def _fall_back_notice(error: SplatError) -> str:
    _log.warning("Tilesplat: %s", notice := f"{error}. Using the CPU instead")
    return notice


def _layered(depth_limits: ArrayLike, camera: Camera) -> np.ndarray:
    """[L, H, W] float32, contiguous and writeable: the one form that kernels are compiled for."""
    limits = np.require(np.asarray(depth_limits), np.float32, ["C", "A", "W"])
    layered = limits[None] if limits.ndim == 2 else limits
    if layered.shape[1:] != (camera.height, camera.width) or not 0 < len(layered) <= MAX_LAYERS:
        raise SplatError(
            f"Depth limits are 1 to {MAX_LAYERS} pictures of {camera.height} rows and "
            f"{camera.width} columns, not an array of shape {limits.shape}"
        )
    return layered
