"""A back end that runs the GPU kernels on a Device."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import numpy as np

from ...host.errors import DeviceError
from ...host.watcher import Cancelled, Watcher
from ...layout.packer import pack
from ...lod.tree import Tree
from ...model.frame import Frame
from ...model.splats import Splats
from ...model.stats import Stats, Stopwatch
from ..backend import Backend, Job
from ..display import PackedFrame, look_size_of
from .connection import Connection
from .device import Device
from .frame_loop import FrameLoop
from .kernels import Kernel
from .layout import NO_LIMIT
from .pages import Extent
from .plan import BLEND, Setup
from .scans import Stored, StoredScan, StoredTree

# Seconds between two looks at whether a frame that waits for its turn was cancelled.
_POLL = 0.02
# The slowest Mac with Apple silicon has 2.6 TFLOPS, so its launches then stay well under 0.1 s.
_SHORTER = 4


class DeviceBackend(Backend):
    """It draws one frame at a time. After a failure or release(), it opens the device anew."""

    default_tile_size = 32
    # Of one band of tiles: a GB for the sort.
    max_pairs = 1 << 26
    # Of the splats' boxes in one launch, in pixels. At about 20 operations for each, a card of
    # 0.4 TFLOPS takes a fifth of a second. Windows resets a card after two.
    max_area = 1 << 32
    # A slab is a dozen launches, which a card hides only behind this much work.
    splats_for_one_slab = 1_000_000

    def __init__(self, name: str, open_device: Callable[[], Device], adapter: int = 0) -> None:
        super().__init__()
        self.name = name
        self.adapter = adapter
        self._open_device = open_device
        self._lock = threading.Lock()
        self._connection: Connection | None = None
        with self._connected(Watcher()) as connection:
            device = connection.device
        self.device_name = device.name
        self.identity = device.identity
        self.is_software = device.is_software
        self.adapters = device.adapters
        if device.needs_short_launches:
            self.max_pairs //= _SHORTER
            self.max_area //= _SHORTER

    def empty_depth_limits(self, shape: tuple[int, int]) -> np.ndarray:
        if connection := self._connection:
            return connection.device.transfer_array(shape)
        return super().empty_depth_limits(shape)

    def upload(self, splats: Splats, watcher: Watcher) -> StoredScan:
        """Only a frame calls it, while it has the device."""
        connection = self._connection
        assert connection
        packed = pack(splats, watcher)
        connection.free_discarded()
        stored = StoredScan(packed, len(splats), self._discard_from(connection))
        stored.store(packed, connection.uploader)
        connection.device.finish()  # so that it is no part of the frame's time
        return stored

    def tree_bytes(self, tree: Tree) -> int:
        stored = self._connection and self._connection.trees.get(tree)
        return super().tree_bytes(tree) + (stored.nbytes if stored else 0)

    def release(self) -> None:
        """Close the device, once the frame that is being drawn has ended."""
        with self._lock:
            self._disconnect()

    def draw(self, job: Job) -> Frame:
        with self._connected(job.watcher) as connection:
            device = connection.device
            shape = job.shape

            def collect() -> tuple[Any, Any]:
                layers = device.take("layers", (*shape, 4))
                return layers, device.take("depths", shape) if job.with_depth else None

            (layers, depths), stats = self._draw(connection, job, None, collect)
        return Frame(job.camera, layers, depths, stats)

    def draw_packed(self, job: Job, look: np.ndarray | None) -> PackedFrame:
        with self._connected(job.watcher) as connection:
            if look is not None:
                connection.buffers.update("look", look)
            pixels = connection.device.transfer_array((job.camera.height, job.camera.width, 2))
            collect = partial(connection.device.read, "packed", pixels)
            pixels, stats = self._draw(connection, job, look_size_of(look), collect)
        return PackedFrame(job.camera, pixels, stats)

    def _draw[Picture](
        self,
        connection: Connection,
        job: Job,
        look_size: int | None,
        collect: Callable[[], Picture],
    ) -> tuple[Picture, Stats]:
        """look_size: None if the picture is not to be packed."""
        device, buffers = connection.device, connection.buffers
        limit_count = 0 if job.depth_limits is None else len(job.depth_limits)
        connection.load_kernels(Kernel(BLEND, limit_count, job.with_depth), job.watcher)
        scans = self._stored_scans(connection, job)
        job.watcher.report("")

        stopwatch = Stopwatch()
        scene = connection.tables_for(job, scans).send(job, scans, self.splats_for_one_slab)
        stopwatch.lap("cull")
        if job.depth_limits is not None:
            # A render draws many times with the same limits. A view's are new whenever it moves.
            send = buffers.update if look_size is None else buffers.fill
            send("limits", job.depth_limits)
        setup = Setup(
            width=job.camera.width,
            height=job.camera.height,
            tile_size=job.tile_size,
            limit_count=limit_count,
            orthographic=job.camera.orthographic,
            with_depth=job.with_depth,
            stop_transmittance=job.stop_transmittance,
            sh_degree=job.sh_degree,
            budget=NO_LIMIT if scene.budget is None else scene.budget,
            look_size=look_size,
            pages=scene.pages,
            slab_count=scene.slab_count,
            max_pairs=self.max_pairs,
            max_area=self.max_area,
            max_buffer_bytes=device.max_buffer_bytes,
            orders_by_distance=job.orders_by_distance,
        )
        loop = FrameLoop(connection, stopwatch, job.watcher)
        outcome = loop.run(setup, connection.forecast, collect)
        stats = self.stats_for(
            job,
            left=outcome.splats_left,
            hidden=outcome.hidden,
            pairs=outcome.pairs,
            tile_counts=outcome.lengths.reshape(-1, job.tiles_across),
            frame_bytes=buffers.nbytes,
            stopwatch=stopwatch,
            has_late_cut=scene.has_late_cut,
        )
        return outcome.picture, stats

    def _stored_scans(self, connection: Connection, job: Job) -> list[Stored]:
        """For each instance, its scan or its tree on the device."""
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
    def _connected(self, watcher: Watcher) -> Iterator[Connection]:
        while not self._lock.acquire(timeout=_POLL):
            watcher.check()
        try:
            is_new = self._connection is None
            if self._connection is None:
                watcher.report("Starting the graphics card")
                self._connection = Connection(self._open_device())
            with self._connection.device.in_use(watcher):
                if is_new:
                    self._connection.buffers.shrink()
                    self._connection.receipts.make_counters()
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
        connection = self._connection
        self._connection = None
        super().release()
        if connection:
            connection.close()

    def _discard_from(self, connection: Connection) -> Callable[[list[Extent]], None]:
        """The collector calls the result, on any thread, and perhaps in the middle of a frame."""
        discarded = connection.discarded

        def discard(extents: list[Extent]) -> None:
            discarded.append(extents)
            # A daemon may be the thread that reads the card's replies, and would wait for itself.
            if not threading.current_thread().daemon:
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
