"""Tile size Auto: measured on this device, and remembered in the user's cache."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from ..host.cache import cache_folder
from ..model.settings import TILE_SIZES
from .renderer import Renderer

# A scene with fewer splats in view says little about the ones for which the choice matters.
MIN_SPLATS = 50_000
# The least of these many times is the one that other programs disturbed least.
_REPEATS = 3
# A size must win by more than timings wobble.
_MARGIN = 0.95

_known: dict[Path, int | None] = {}


def remembered_tile_size(renderer: Renderer) -> int | None:
    file = _file(renderer)
    if file not in _known:
        _known[file] = None
        with suppress(OSError, ValueError):  # not measured yet, or damaged: measure again
            _known[file] = TILE_SIZES[TILE_SIZES.index(int(file.read_text()))]
    return _known[file]


def remember_tile_size(renderer: Renderer, size: int) -> None:
    file = _file(renderer)
    _known[file] = size
    with suppress(OSError):  # then it is measured again next time
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(str(size))


def fastest_tile_size(start: int, seconds: Callable[[int], float]) -> int:
    """Walks from `start` for as long as sizes get faster. The far ones can be ten times slower."""
    best, least = start, seconds(start)
    for factor in 2, 0.5:
        size = int(start * factor)
        while size in TILE_SIZES and (taken := seconds(size)) < _MARGIN * least:
            best, least, size = size, taken, int(size * factor)
    return best


def tune_tile_size(renderer: Renderer, draw: Callable[[int], object]) -> None:
    """draw: renders a typical frame with a tile size."""

    def seconds(size: int) -> float:
        start = time.perf_counter()
        draw(size)
        return time.perf_counter() - start

    best = fastest_tile_size(
        renderer.default_tile_size, lambda size: min(map(seconds, [size] * _REPEATS))
    )
    remember_tile_size(renderer, best)


def _file(renderer: Renderer) -> Path:
    return cache_folder() / "tile-sizes" / quote(f"{renderer.backend} {renderer.device}", safe=" ,")
