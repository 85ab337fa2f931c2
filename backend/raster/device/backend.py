"""A back end that runs the GPU kernels on a Device."""

import math
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from ...host.errors import DeviceError
from ...host.watcher import Cancelled, Watcher
from ...layout.packing import pack
from ...lod.tree import Tree
from ...model.frame import Frame
from ...model.splats import Splats
from ...model.stats import Stats, Stopwatch
from ..backend import Backend, Job
from ..display import PackedFrame, look_size_of
from .buffers import Buffers
from .capacity import Forecast
from .device import Device
from .frame_loop import PACK, FrameLoop, Workload, blend_kernel
from .kernels import SIGNATURES, Kernel
from .layout import THREADS
from .pages import Extent, Pages
from .scans import Stored, StoredScan, StoredTree
from .scene import SceneTables

# Seconds between two looks at whether a frame that waits for its turn was cancelled.
_POLL = 0.02
_ALWAYS_LOADED = frozenset(Kernel(name) for name in SIGNATURES if name != "blend_spans")


class _Connection:
    """An open device, and all that is lost with it."""

    def __init__(self, device: Device) -> None:
        self.device, self.pages, self.buffers = device, Pages(device), Buffers(device)
        self.kernels: set[Kernel] = set()
        self.trees: WeakKeyDictionary[Tree, StoredTree] = WeakKeyDictionary()
        self.discarded: deque[list[Extent]] = deque()
        self.tables: SceneTables | None = None
        self.forecast = Forecast()
        self.cut_thread = ThreadPoolExecutor(1, "tilesplat-cut")

    def free_discarded(self) -> None:
        while self.discarded:
            self.tables = None
            for extent in self.discarded.popleft():
                self.pages.free(extent)


class DeviceBackend(Backend):
    """It draws one frame at a time. After a failure or release(), it opens the device anew."""

    default_tile_size = 32
    # Of one band of tiles: a GB for the sort.
    max_pairs = 1 << 26
    # Of the splats' boxes in one launch, in pixels. At about 20 operations for each, a card of
    # 0.4 TFLOPS takes a fifth of a second. Windows resets a card after two.
    max_area = 1 << 32

    def __init__(self, name: str, open_device: Callable[[], Device]) -> None:
        super().__init__()
        self.name, self._open_device = name, open_device
        self._lock = threading.Lock()
        self._connection: _Connection | None = None
        with self._connected(Watcher()) as connection:
            device = connection.device
        self.device_name, self.identity = device.name, device.identity
        self.is_software = device.is_software

    def upload(self, splats: Splats, watcher: Watcher) -> StoredScan:
        """Only a frame calls it, while it has the device."""
        connection = self._connection
        assert connection
        packed = pack(splats, watcher)
        stored = StoredScan(packed.words.shape[1], len(splats), self._discard_from(connection))
        stored.store(packed, connection.pages, connection.device)
        connection.device.finish()  # so that it is no part of the frame's time
        return stored

    def tree_bytes(self, tree: Tree) -> int:
        stored = self._connection and self._connection.trees.get(tree)
        return super().tree_bytes(tree) + (stored.nbytes if stored else 0)

    def release(self) -> None:
        """It waits for the frame that is being drawn."""
        with self._lock:
            self._disconnect()

    def draw(self, job: Job) -> Frame:
        with self._connected(job.watcher) as connection:
            device = connection.device

            def collect() -> tuple[Any, Any]:
                layers = device.take("layers", (*job.shape, 4))
                return layers, device.take("depths", job.shape) if job.with_depth else None

            (layers, depths), stats = self._draw(connection, job, 0, collect)
        return Frame(job.camera, layers, depths, stats)

    def draw_packed(self, job: Job, look: np.ndarray | None) -> PackedFrame:
        _, height, width = job.shape
        with self._connected(job.watcher) as connection:
            device = connection.device
            connection.buffers.reserve("packed", 8 * height * width)
            if look is not None:
                connection.buffers.update("look", look)

            def collect() -> np.ndarray:
                device.launch(PACK, math.ceil(height * width / THREADS))
                return device.read("packed", (height, width, 2), np.float32)

            pixels, stats = self._draw(connection, job, look_size_of(look), collect)
        return PackedFrame(job.camera, pixels, stats)

    def _draw[Picture](
        self, connection: _Connection, job: Job, look_size: int, collect: Callable[[], Picture]
    ) -> tuple[Picture, Stats]:
        device, buffers = connection.device, connection.buffers
        self._load_kernels(connection, job)
        scans = self._stored_scans(connection, job)
        job.watcher.report("")
        stopwatch = Stopwatch()

        crop_counts = [len(each.crops) for each in job.instances]
        connection.free_discarded()
        tables = connection.tables
        if not (tables and tables.serves(scans, crop_counts)):
            connection.tables = None
            tables = connection.tables = SceneTables(
                scans, crop_counts, device, connection.pages, buffers, connection.cut_thread
            )
        scene = tables.send(job, scans)
        pixel_count = math.prod(job.shape)
        buffers.reserve("layers", 16 * pixel_count)
        buffers.reserve("depths", 4 * pixel_count * job.with_depth)
        if job.depth_limits is not None:
            buffers.update("limits", job.depth_limits)
        stopwatch.lap("cull")

        loop = FrameLoop(job, scene, look_size, device, buffers, stopwatch)
        outcome = loop.run(connection.forecast, Workload(self.max_pairs, self.max_area), collect)
        stats = self.stats_for(
            job,
            left=outcome.splats_left,
            pairs=int(outcome.lengths.sum(dtype=np.int64)),
            tile_counts=outcome.lengths.reshape(job.tiles_down, job.tiles_across),
            frame_bytes=buffers.nbytes,
            stopwatch=stopwatch,
            has_late_cut=scene.has_late_cut,
        )
        return outcome.picture, stats

    def _load_kernels(self, connection: _Connection, job: Job) -> None:
        if blend_kernel(job) in connection.kernels:  # it is loaded last
            return
        missing = [*sorted(_ALWAYS_LOADED - connection.kernels), blend_kernel(job)]
        for index, kernel in enumerate(missing):
            job.watcher.report("Preparing the graphics card", index / len(missing))
            connection.device.load(kernel)
            connection.kernels.add(kernel)
            connection.device.finish()

    def _stored_scans(self, connection: _Connection, job: Job) -> list[Stored]:
        """One for each instance."""
        scans = self.uploads_for(job)
        if not any(job.trees):
            return scans
        stored = {}
        for tree in filter(None, set(job.trees)):
            if tree not in connection.trees:
                connection.trees[tree] = StoredTree(tree, self._discard_from(connection))
            stored[tree] = connection.trees[tree]
        return [stored.get(scan, scan) for scan in scans]

    @contextmanager
    def _connected(self, watcher: Watcher) -> Iterator[_Connection]:
        while not self._lock.acquire(timeout=_POLL):
            watcher.check()
        try:
            self._connection = self._connection or _Connection(self._open_device())
            with self._connection.device.in_use(watcher):
                self._connection.free_discarded()
                yield self._connection
        except Cancelled:
            raise
        except BaseException:  # it may have been left half way through a command
            self._disconnect()
            raise
        finally:
            self._lock.release()
            self._free_if_idle()

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        super().release()
        if connection:
            connection.cut_thread.shutdown()
            connection.device.close()

    def _discard_from(self, connection: _Connection) -> Callable[[list[Extent]], None]:
        """The collector calls the result, on any thread, and perhaps in the middle of a frame."""
        discarded = connection.discarded

        def discard(extents: list[Extent]) -> None:
            discarded.append(extents)
            self._free_if_idle()

        return discard

    def _free_if_idle(self) -> None:
        """A deleted scan's memory goes back to the card at once, as no other frame may follow."""
        connection = self._connection
        if not (connection and connection.discarded and self._lock.acquire(blocking=False)):
            return
        try:
            if connection is self._connection:
                # A device that has failed says so again in the next frame.
                with suppress(DeviceError), connection.device.in_use(Watcher()):
                    connection.free_discarded()
                    if connection.pages.is_empty:
                        connection.buffers.shrink()
                    connection.device.finish()
        finally:
            self._lock.release()
