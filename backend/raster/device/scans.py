"""Scans and trees in the device's pages."""

import weakref
from collections.abc import Callable

import numpy as np

from ...layout.packing import BOUNDS_SIZE, CLUSTER, GROUP, Packed
from ...lod.tree import Tree
from ..residency import UPLOAD_BATCH, Residency
from .buffers import Buffers
from .device import Device, Launch
from .kernels import Kernel
from .pages import Extent, Pages

_PLACE_CLUSTERS = Kernel("place_clusters")


class Stored:
    """Splats in some extents, which go to `discard` when nothing refers to this object.

    rows: of a chunk. rank_count: how many ranks an instance of it takes up.
    """

    def __init__(self, rows: int, rank_count: int, discard: Callable[[list[Extent]], None]) -> None:
        self.rows = rows
        self.rank_count = rank_count
        self.extents: list[Extent] = []
        weakref.finalize(self, discard, self.extents).atexit = False

    @property
    def nbytes(self) -> int:
        return 4 * sum(extent.size for extent in self.extents)


class StoredScan(Stored):
    """A whole scan. An extent holds the words of some groups, and then their bounds."""

    def store(self, packed: Packed, pages: Pages, device: Device) -> None:
        self.extents += pages.allocate(GROUP * self.rows + BOUNDS_SIZE, len(packed.bounds))
        groups = packed.words.reshape(len(packed.bounds), -1)
        first = 0
        for extent in self.extents:
            rows = slice(first, first + extent.item_count)
            device.write(extent.page, groups[rows], 4 * extent.start)
            device.write(extent.page, packed.bounds[rows], 4 * self.bounds_start(extent))
            first = rows.stop

    def bounds_start(self, extent: Extent) -> int:
        return extent.start + GROUP * self.rows * extent.item_count


class StoredTree(Stored):
    """The clusters of a tree that recent frames drew."""

    def __init__(self, tree: Tree, discard: Callable[[list[Extent]], None]) -> None:
        super().__init__(tree.words.shape[1], tree.rank_count, discard)
        self._residency = Residency(len(tree.nodes))
        # For each place: which extent holds it, and where in that one's page it starts.
        self._extent_of_place = np.empty(0, np.int32)
        self._start_of_place = np.empty(0, np.uint32)

    def fetch(
        self, tree: Tree, clusters: np.ndarray, pages: Pages, buffers: Buffers, device: Device
    ) -> tuple[np.ndarray, np.ndarray]:
        """Upload those clusters [G] that are missing. Returns each one's extent and its start."""
        if count := self._residency.shortfall(clusters):
            self._add_places(count, pages)
        missing, places = self._residency.evict_for(clusters)
        batch = min(UPLOAD_BATCH, device.max_buffer_bytes // (8 * CLUSTER * self.rows))
        owners = self._extent_of_place[places]
        for index, extent in enumerate(self.extents if len(missing) else []):
            arrivals = np.flatnonzero(owners == index)
            for first in range(0, len(arrivals), batch):
                batch_arrivals = arrivals[first : first + batch]
                buffers.fill(
                    "arrivals",
                    self._arrivals(tree, missing[batch_arrivals], places[batch_arrivals]),
                )
                device.run((Launch(_PLACE_CLUSTERS, len(batch_arrivals), page=extent.page),))
        self._residency.admit(missing, places)
        places = self._residency.places.take(clusters)
        return self._extent_of_place.take(places), self._start_of_place.take(places)

    def _arrivals(self, tree: Tree, clusters: np.ndarray, places: np.ndarray) -> np.ndarray:
        """The clusters' words and their places, laid out as place_clusters reads them."""
        count = len(clusters)
        size = CLUSTER * self.rows
        arrivals = np.empty(2 + count + count * size, np.uint32)
        arrivals[:2] = count, size
        arrivals[2 : 2 + count] = self._start_of_place[places]
        words = tree.words.reshape(-1, size).view(np.uint32)
        words.take(clusters, axis=0, out=arrivals[2 + count :].reshape(count, size), mode="clip")
        return arrivals

    def _add_places(self, count: int, pages: Pages) -> None:
        for extent in pages.allocate(CLUSTER * self.rows, count):
            owners = np.full(extent.item_count, len(self.extents), np.int32)
            starts = extent.start + CLUSTER * self.rows * np.arange(len(owners), dtype=np.uint32)
            self._extent_of_place = np.concatenate([self._extent_of_place, owners])
            self._start_of_place = np.concatenate([self._start_of_place, starts])
            self.extents.append(extent)
        self._residency.add_places(count)
