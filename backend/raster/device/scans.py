"""Scans and trees in the device's pages."""

import weakref
from collections.abc import Callable, Iterator

import numpy as np

from ...layout.packing import BOUNDS_SIZE, CLUSTER, SH, Packed, training_rows_among
from ...lod.tree import Tree
from ..residency import Residency
from .buffers import Buffers
from .device import Device, Launch
from .kernels import Kernel
from .layout import PAGE_SH
from .pages import Extent, Pages
from .receipts import Receipts

_PLACE_CLUSTERS = Kernel("place_clusters")
# Of a frame that is large enough for slabs, this leaves a thousand clusters or more.
SAMPLE_STEP = 64
# Of the clusters that are sent at a time. Their buffer is then small enough to be kept.
_BATCH_BYTES = 12 << 20


class Uploader:
    """Sends packed clusters to the device, which puts them into its own layout in a page."""

    def __init__(self, device: Device, pages: Pages, buffers: Buffers, receipts: Receipts) -> None:
        self.pages = pages
        self._device = device
        self._buffers = buffers
        self._receipts = receipts

    def batches(self, count: int, clusters: np.ndarray) -> Iterator[slice]:
        """Divides that many clusters, which are like these, into what send() takes."""
        size = min(_BATCH_BYTES, self._device.max_buffer_bytes // 2) // clusters[0].nbytes
        return (slice(first, min(first + size, count)) for first in range(0, count, size))

    def send(self, clusters: np.ndarray, bounds: np.ndarray, page: str, places: np.ndarray) -> None:
        """clusters: [G, 4, rows, 16]. bounds: [G, 8]. places: [G, 2], the words where those go."""
        count, _, rows, _ = clusters.shape
        sizes = [count, rows, training_rows_among(rows)]
        header = sizes, places.ravel(), bounds.view(np.uint32).ravel()
        header = np.concatenate(header, dtype=np.uint32, casting="unsafe")
        self._buffers.reserve("arrivals", header.nbytes + clusters.nbytes)
        self._device.write("arrivals", header)
        self._device.write("arrivals", clusters, header.nbytes)
        self._receipts.run((Launch(_PLACE_CLUSTERS, count, page=page),))


class Stored:
    """Splats in some extents, which go to `discard` when nothing refers to this object.

    packed_rows: of a chunk on the host. rank_count: how many ranks an instance of it takes up.
    """

    def __init__(
        self, packed_rows: int, rank_count: int, discard: Callable[[list[Extent]], None]
    ) -> None:
        training_rows = training_rows_among(packed_rows)
        self.rows = PAGE_SH + max(packed_rows - training_rows - SH, 0) + training_rows
        self.cluster_words = CLUSTER * self.rows + BOUNDS_SIZE
        self.rank_count = rank_count
        self.extents: list[Extent] = []
        weakref.finalize(self, discard, self.extents).atexit = False

    @property
    def nbytes(self) -> int:
        return 4 * sum(extent.size for extent in self.extents)


class StoredScan(Stored):
    """A whole scan. An extent holds the words of some clusters, and then their bounds.

    sample: a few of its clusters, from which the host places slabs.
    """

    def __init__(self, packed: Packed, count: int, discard: Callable[[list[Extent]], None]) -> None:
        super().__init__(packed.words.shape[1], count, discard)
        clusters = packed.clusters[::SAMPLE_STEP].copy()
        self.sample = Packed(
            clusters.reshape(-1, *packed.words.shape[1:]), packed.bounds[::SAMPLE_STEP].copy()
        )

    def store(self, packed: Packed, uploader: Uploader) -> None:
        self.extents += uploader.pages.allocate(self.cluster_words, len(packed.bounds))
        clusters = packed.clusters
        first = 0
        for extent in self.extents:
            starts = extent.start, self.bounds_start(extent)
            sizes = CLUSTER * self.rows, BOUNDS_SIZE
            places = starts + np.outer(np.arange(extent.item_count), sizes)
            for batch in uploader.batches(extent.item_count, clusters):
                own = slice(first + batch.start, first + batch.stop)
                uploader.send(clusters[own], packed.bounds[own], extent.page, places[batch])
            first += extent.item_count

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
        self, tree: Tree, clusters: np.ndarray, uploader: Uploader
    ) -> tuple[np.ndarray, np.ndarray]:
        """Upload those clusters [G] that are missing. Returns each one's extent and its start."""
        if count := self._residency.shortfall(clusters):
            self._add_places(count, uploader.pages)
        missing, places = self._residency.evict_for(clusters)
        owners = self._extent_of_place[places]
        for index, extent in enumerate(self.extents if len(missing) else []):
            arrivals = np.flatnonzero(owners == index)
            for batch in uploader.batches(len(arrivals), tree.clusters):
                nodes = missing[arrivals[batch]]
                starts = self._start_of_place[places[arrivals[batch]]]
                bounds = tree.nodes[nodes, :BOUNDS_SIZE]
                targets = np.column_stack([starts, starts + CLUSTER * self.rows])
                uploader.send(tree.clusters[nodes], bounds, extent.page, targets)
        self._residency.admit(missing, places)
        places = self._residency.places.take(clusters)
        return self._extent_of_place.take(places), self._start_of_place.take(places)

    def _add_places(self, count: int, pages: Pages) -> None:
        for extent in pages.allocate(self.cluster_words, count):
            owners = np.full(extent.item_count, len(self.extents), np.int32)
            starts = extent.start + self.cluster_words * np.arange(len(owners), dtype=np.uint32)
            self._extent_of_place = np.concatenate([self._extent_of_place, owners])
            self._start_of_place = np.concatenate([self._start_of_place, starts])
            self.extents.append(extent)
        self._residency.add_places(count)
