"""Order splats so that every aligned run of 2^k clusters is one cell of a k-d tree."""

from concurrent.futures import Executor

import numpy as np

from ..host.watcher import Watcher
from ..kernels.jit import helper, kernel

# Points that a cell's widest axis is judged from.
_SAMPLES = 64


@helper
def _widest_axis(points: np.ndarray) -> int:
    """The axis along which pairs of points are farthest apart. A floater would sway a box."""
    x = y = z = 0.0
    step = len(points) // _SAMPLES + 1
    for index in range(0, len(points) // 2, step):
        a, b = points[index], points[len(points) - 1 - index]
        x, y, z = x + abs(a[0] - b[0]), y + abs(a[1] - b[1]), z + abs(a[2] - b[2])
        b = points[index * 7919 % len(points)]  # a prime: a partner from anywhere
        x, y, z = x + abs(a[0] - b[0]), y + abs(a[1] - b[1]), z + abs(a[2] - b[2])
    return 0 if x >= max(y, z) else 1 if y >= z else 2


@helper
def _divide(points: np.ndarray, sources: np.ndarray, middle: int) -> None:
    """Put the `middle` points that are least along the widest axis first. Hoare's selection."""
    axis = _widest_axis(points)
    low = 0
    high = len(points) - 1
    seed = 1
    while low < high:
        seed = seed * 48271 % 0x7FFFFFFF  # pivots that no order of the input makes slow
        pivot = points[low + seed % (high - low + 1), axis]
        left = low
        right = high
        while left <= right:
            while points[left, axis] < pivot:
                left += 1
            while points[right, axis] > pivot:
                right -= 1
            if left <= right:
                for coordinate in range(3):
                    points[left, coordinate], points[right, coordinate] = (
                        points[right, coordinate],
                        points[left, coordinate],
                    )
                sources[left], sources[right] = sources[right], sources[left]
                left = left + 1
                right = right - 1
        if middle <= right:
            high = right
        elif middle >= left:
            low = left
        else:
            break


@kernel
def divide_cells(points: np.ndarray, sources: np.ndarray, largest: int, smallest: int) -> None:
    """Halve cells of `largest` points until they have `smallest`. Both are powers of two.

    points: [N, 3] float32, and sources: [N] int32, are reordered alike.
    """
    size = largest
    while size > smallest:
        for start in range(0, len(points) - size // 2, size):
            _divide(points[start : start + size], sources[start : start + size], size // 2)
        size //= 2


def order_into_cells(points: np.ndarray, size: int, pool: Executor, watcher: Watcher) -> np.ndarray:
    """Indices [N] int32, in cells of `size`. It reorders points, [N, 3] float32, as well."""
    sources = np.arange(len(points), dtype=np.int32)
    cell = 1 << max(len(points) - 1, 0).bit_length()
    while cell > size:
        watcher.check()
        cells = [slice(start, start + cell) for start in range(0, len(points), cell)]
        for division in [
            pool.submit(divide_cells, points[c], sources[c], cell, cell // 2) for c in cells
        ]:
            division.result()
        cell //= 2
    return sources
