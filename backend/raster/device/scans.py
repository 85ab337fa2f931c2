"""Scans and trees in the device's pages."""

import weakref
from collections.abc import Callable

import numpy as np

from ...layout.packing import BOUNDS_SIZE, CLUSTER, Packed
from ...lod.tree import Tree
from ..residency import UPLOAD_BATCH, Residency
from .buffers import Buffers
from .device import Device, Launch
from .kernels import Kernel
from .pages import Extent, Pages

_PLACE_CLUSTERS = Kernel("place_clusters")
# Of a frame that is large enough for slabs, this leaves a thousand clusters or more.
SAMPLE_STEP = 64


class Stored:
    """Splats in some extents, which go to `discard` when nothing refers to this object.

    rows: of a chunk. rank_count: how many ranks an instance of it takes up.
    """

    def __init__(self, rows: int, rank_count: int, discard: Callable[[list[Extent]], None]) -> None:
        self.rows = rows
        self.cluster_words = CLUSTER * rows + BOUNDS_SIZE
        self.rank_count = rank_count
        self.extents: list[Extent] = []
        weakref.finalize(self, discard, self.extents).atexit = False

    @property
    def nbytes(self) -> int:
        return 4 * sum(extent.size for extent in self.extents)


class StoredScan(Stored):
    """A whole scan. An extent holds the words of some clusters, and then their bounds.

    sample: with the bounds of a few clusters and no words, from which the host places slabs.
    """

    def __init__(self, packed: Packed, count: int, discard: Callable[[list[Extent]], None]) -> None:
        super().__init__(packed.words.shape[1], count, discard)
        self.sample = Packed(packed.words[:0].copy(), packed.bounds[::SAMPLE_STEP].copy())

    def store(self, packed: Packed, pages: Pages, device: Device) -> None:
        self.extents += pages.allocate(self.cluster_words, len(packed.bounds))
        clusters = packed.words.reshape(len(packed.bounds), -1)
        first = 0
        for extent in self.extents:
            rows = slice(first, first + extent.item_count)
            device.write(extent.page, clusters[rows], 4 * extent.start)
            device.write(extent.page, packed.bounds[rows], 4 * self.bounds_start(extent))
            first = rows.stop

    def bounds_start(self, extent: Extent) -> int:
        return extent.start + CLUSTER * self.rows * extent.item_count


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
        batch = min(UPLOAD_BATCH, device.max_buffer_bytes // (8 * self.cluster_words))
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
        """The clusters' words, bounds and places, laid out as place_clusters reads them."""
        count = len(clusters)
        size = self.cluster_words
        arrivals = np.empty(2 + count + count * size, np.uint32)
        arrivals[:2] = count, size
        arrivals[2 : 2 + count] = self._start_of_place[places]
        rows = arrivals[2 + count :].reshape(count, size).view(np.float32)
        rows[:, :-BOUNDS_SIZE] = tree.clusters[clusters].reshape(count, -1)
        rows[:, -BOUNDS_SIZE:] = tree.nodes[clusters, :BOUNDS_SIZE]
        return arrivals

    def _add_places(self, count: int, pages: Pages) -> None:
        for extent in pages.allocate(self.cluster_words, count):
            owners = np.full(extent.item_count, len(self.extents), np.int32)
            starts = extent.start + self.cluster_words * np.arange(len(owners), dtype=np.uint32)
            self._extent_of_place = np.concatenate([self._extent_of_place, owners])
            self._start_of_place = np.concatenate([self._start_of_place, starts])
            self.extents.append(extent)
        self._residency.add_places(count)
