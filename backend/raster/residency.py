"""Which clusters of a tree are on a device: those that recent frames drew, and few more."""

import numpy as np

# Room to spare, so that a view which moves uploads only what is new to it.
_SPARE = 1.5
# Clusters that are uploaded at a time: 30 MB at degree 3.
UPLOAD_BATCH = 1 << 12


class Residency:
    """The bookkeeping alone. A back end has memory for `capacity` clusters, each at a place."""

    def __init__(self, cluster_count: int) -> None:
        self.places = np.full(cluster_count, -1, np.int32)  # of each cluster; -1 if it has none
        self._tenants = np.empty(0, np.int32)  # of each place; -1 if it is free
        self._last_used = np.empty(0, np.int64)
        self._frame = 0

    @property
    def capacity(self) -> int:
        return len(self._tenants)

    def shortfall(self, clusters: np.ndarray) -> int:
        """How many places to add before these clusters [G] are admitted. They may repeat."""
        if len(clusters) <= self.capacity:
            return 0
        is_needed = np.zeros(len(self.places), bool)
        is_needed[clusters] = True
        needed = np.count_nonzero(is_needed)
        if needed <= self.capacity:
            return 0
        return min(int(_SPARE * needed), len(self.places)) - self.capacity

    def add_places(self, count: int) -> None:
        self._tenants = np.pad(self._tenants, (0, count), constant_values=-1)
        self._last_used = np.pad(self._last_used, (0, count))

    def evict_for(self, clusters: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Those of the clusters that have no place, and a free place for each."""
        self._frame += 1
        places = self.places.take(clusters)
        is_missing = places < 0
        self._last_used[places[~is_missing]] = self._frame
        missing = np.unique(clusters[is_missing])
        if not len(missing):
            return missing, missing
        freed = np.argpartition(self._last_used, len(missing) - 1)[: len(missing)]
        evicted = self._tenants[freed]
        self.places[evicted[evicted >= 0]] = -1
        self._tenants[freed] = -1
        return missing, freed

    def admit(self, clusters: np.ndarray, places: np.ndarray) -> None:
        """Record that clusters are at these places. Call it once their words are on the device."""
        self.places[clusters] = places
        self._tenants[places] = clusters
        self._last_used[places] = self._frame
