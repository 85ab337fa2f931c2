"""Tile size Auto: measured on this device, and remembered in the user's cache."""

import time
from collections.abc import Callable
from pathlib import Path

from ..host.cache import cache_file, read_cached, write_cached
from ..model.settings import TILE_SIZES
from ..raster.backend import Backend

# A scene with fewer splats in view says little about the ones for which the choice matters.
MIN_SPLATS = 50_000
# The least of these many times is the one that other programs disturbed least.
_REPEATS = 3
# A size must win by more than timings wobble.
_MARGIN = 0.95


class TileSizes:
    """Each device's measured tile size. The disk is read once, because every redraw asks."""

    def __init__(self) -> None:
        self._sizes: dict[tuple[str, str], int | None] = {}

    def recall(self, backend: Backend) -> int | None:
        device = backend.name, backend.device_name
        if device not in self._sizes:
            stored = read_cached(_file(backend))
            self._sizes[device] = int(stored) if stored else None
        return self._sizes[device]

    def remember(self, backend: Backend, size: int) -> None:
        self._sizes[backend.name, backend.device_name] = size
        write_cached(_file(backend), str(size).encode())


def fastest_tile_size(start: int, seconds: Callable[[int], float]) -> int:
    """Walks from `start` for as long as sizes get faster. The far ones can be ten times slower."""
    best = start
    least = seconds(start)
    for factor in 2, 0.5:
        size = int(start * factor)
        while size in TILE_SIZES and (taken := seconds(size)) < _MARGIN * least:
            best = size
            least = taken
            size = int(size * factor)
    return best


def measure_tile_size(start: int, draw: Callable[[int], object]) -> int:
    """The fastest size. draw: renders a typical frame with a tile size."""

    def seconds(size: int) -> float:
        began = time.perf_counter()
        draw(size)
        return time.perf_counter() - began

    return fastest_tile_size(start, lambda size: min(seconds(size) for _ in range(_REPEATS)))


def _file(backend: Backend) -> Path:
    return cache_file("tile-sizes", backend.name, backend.device_name)
