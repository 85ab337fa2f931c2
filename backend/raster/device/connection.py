"""An open device, and all that is lost with it."""

from collections import deque
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakKeyDictionary

from ...host.watcher import Watcher
from ...lod.tree import Tree
from ..backend import Job
from .buffers import Buffers
from .capacity import Forecast
from .device import Device
from .kernels import SIGNATURES, Kernel
from .pages import Extent, Pages
from .plan import BLEND
from .receipts import Receipts
from .scans import Stored, StoredTree, Uploader
from .scene import SceneTables

_OTHER_KERNELS = [Kernel(name) for name in SIGNATURES if name != BLEND]


class Connection:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.pages = Pages(device)
        self.buffers = Buffers(device)
        self.receipts = Receipts(device)
        self.uploader = Uploader(device, self.pages, self.buffers, self.receipts)
        self.forecast = Forecast()
        self.trees: WeakKeyDictionary[Tree, StoredTree] = WeakKeyDictionary()
        # Of scans that have gone. Any thread may add to it.
        self.discarded: deque[list[Extent]] = deque()
        self.cut_thread = ThreadPoolExecutor(1, "tilesplat-cut")
        self._loaded: set[Kernel] = set()
        self._tables: SceneTables | None = None

    def load_kernels(self, blend: Kernel, watcher: Watcher) -> None:
        """One kind of blend, and all the other kernels."""
        needed = [*_OTHER_KERNELS, blend]
        missing = [kernel for kernel in needed if kernel not in self._loaded]
        for index, kernel in enumerate(missing):
            watcher.report("Preparing the graphics card", index / len(missing))
            self.device.load(kernel)
            self._loaded.add(kernel)
            self.device.finish()

    def tables_for(self, job: Job, scans: list[Stored]) -> SceneTables:
        """The scene's tables, made anew if its scans have changed. scans: one for each instance."""
        self.free_discarded()
        crop_counts = [len(instance.crops) for instance in job.instances]
        if not (self._tables and self._tables.serves(scans, crop_counts)):
            self._tables = None  # in case the new ones are only half sent
            self._tables = SceneTables(
                scans, crop_counts, self.buffers, self.uploader, self.cut_thread
            )
        return self._tables

    def free_discarded(self) -> None:
        while self.discarded:
            self._tables = None
            for extent in self.discarded.popleft():
                self.pages.free(extent)

    def close(self) -> None:
        self.cut_thread.shutdown()
        self.device.close()
