"""Cover a grid of values with few triangles: large ones where it is flat, and no cracks between.

Each triangle has a right angle, and is split at the middle of its long side (Evans, Kirkpatrick and
Townsend, 2001). A node's error includes those of the nodes that depend on it, so neighbours agree.
"""

import numpy as np


def triangulate(
    values: np.ndarray, distances: np.ndarray, cell: int, tolerance: float, most_nodes: int
) -> np.ndarray:
    """Triangles [F, 3], as flat indices into the positive values [h, w].

    distances: [h, w], in nodes, from the nearest one whose value matters.
    cell: the longest side, a power of 2.
    tolerance: the share by which a value may be off. It grows if there would be too many nodes.
    Each node is kept in the second row and column and in the last two, so the outermost can move.
    """
    height, width = values.shape
    padding = (0, -(height - 1) % cell), (0, -(width - 1) % cell)
    errors = np.zeros(values.shape, np.float32)
    errors[[1, -2, -1]] = np.inf
    errors[:, [1, -2, -1]] = np.inf
    errors = np.pad(errors, padding)
    _add_errors(errors, np.pad(values, padding, "edge"), np.pad(distances, padding, "edge"), cell)
    large = errors[(errors > tolerance) & np.isfinite(errors)]
    if len(large) > most_nodes:
        tolerance = float(np.partition(large, -most_nodes)[-most_nodes])

    stride = errors.shape[1]
    rows, columns = np.ogrid[: len(errors) - 1 : cell, : stride - 1 : cell]
    corners = (rows * stride + columns).ravel()
    right, down = cell, cell * stride
    # The two ends of the long side, and then the right angle.
    waiting = np.hstack(
        [corners + np.array([[0], [right + down], [apex]]) for apex in (right, down)]
    )
    done = []
    for _ in range(2 * (cell.bit_length() - 1)):
        is_split = errors.ravel()[(waiting[0] + waiting[1]) // 2] > tolerance
        done.append(waiting[:, ~is_split])
        start, end, apex = waiting[:, is_split]
        middle = (start + end) // 2
        waiting = np.hstack([[apex, start, middle], [end, apex, middle]])
    rows, columns = np.divmod(np.hstack([*done, waiting]).T, stride)
    is_inside = (rows < height).all(axis=1) & (columns < width).all(axis=1)
    return rows[is_inside] * width + columns[is_inside]


def _add_errors(errors: np.ndarray, values: np.ndarray, distances: np.ndarray, cell: int) -> None:
    """From the finest level up. All three are [h, w], and whole cells."""
    step = 1
    while step < cell:
        level, nodes, gaps = (grid[::step, ::step] for grid in (errors, values, distances))
        matters = gaps <= 2 * step + 2
        if step > 1:  # the middle of a side answers for the four finer squares around it
            finer = np.pad(errors[step // 2 :: step, step // 2 :: step], 1)
            around = np.maximum.reduce(
                [finer[:-1, :-1], finer[:-1, 1:], finer[1:, :-1], finer[1:, 1:]]
            )
        else:
            around = np.zeros_like(level)
        for turned in (level, nodes, matters, around), (level.T, nodes.T, matters.T, around.T):
            own, value, counts, inherited = (grid[::2, 1::2] for grid in turned)
            ends = turned[1][::2, ::2]
            miss = abs((ends[:, :-1] + ends[:, 1:]) / (2 * value) - 1) * counts
            own[:] = np.maximum.reduce([own, miss, inherited])
        ends = nodes[::2, ::2]
        diagonals = ends[:-1, :-1] + ends[1:, 1:], ends[:-1, 1:] + ends[1:, :-1]
        misses = [
            abs(pair / (2 * nodes[1::2, 1::2]) - 1) * matters[1::2, 1::2] for pair in diagonals
        ]
        sides = level[:-1:2, 1::2], level[2::2, 1::2], level[1::2, :-1:2], level[1::2, 2::2]
        level[1::2, 1::2] = np.maximum.reduce([level[1::2, 1::2], *misses, *sides])
        step *= 2
