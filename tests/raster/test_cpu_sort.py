"""The cpu back end's sort of one tile, against numpy's."""

import numpy as np
import pytest
from numba.core.caching import NullCache

from tilesplat.backend.host.buffers import Scratch
from tilesplat.backend.kernels.jit import kernel
from tilesplat.backend.kernels.lanes import LANES
from tilesplat.backend.layout.packing import CLUSTER
from tilesplat.backend.raster.cpu.project import KEY, room_to_project
from tilesplat.backend.raster.cpu.sort import COUNTERS, slot_of, sort_tile


@kernel
def sort_slots(pairs, projected, spare, counters):
    sort_tile(pairs, projected, spare, counters)
    for index in range(len(pairs)):
        pairs[index] = slot_of(pairs[index])


sort_slots._cache = NullCache()  # the real one's key knows only the backend's source


@pytest.mark.parametrize("key_bits", [0, 3, 11, 13, 22, 25, 32])
@pytest.mark.parametrize("count", [0, 1, 2, 17, 25, 300, 2047, 5000])
def test_pairs_are_ordered_by_key_and_then_by_rank(count, key_bits):
    random = np.random.default_rng(count)
    projected = room_to_project(count // CLUSTER + 1, Scratch(), with_importance=False)
    slot_count = len(projected.ranks)
    keys = random.integers(0, 1 << key_bits, slot_count) - (1 << key_bits) // 2
    projected.bins[:, KEY] = keys.reshape(-1, LANES)
    projected.ranks[:] = random.permutation(slot_count)
    slots = random.permutation(slot_count)[:count]
    # What follows the list must not count, though it is read.
    room = np.concatenate([keys[slots] << 32 | slots, np.full(LANES, -1 << 63)])
    pairs = room[:count]

    sort_slots(pairs, projected, np.empty_like(room), np.empty(COUNTERS, np.int32))

    assert np.array_equal(pairs, slots[np.lexsort([projected.ranks[slots], keys[slots]])])
