"""Choose a few values or vectors to stand for many."""

import numpy as np

_ROUNDS = 8
# Points that each centre is trained on. More change the result little.
_SAMPLES_PER_CENTRE = 64
_CODEBOOK_SAMPLES = 1 << 20
# Rows whose distances to all centres are worked out at a time: 16 MB.
_PIECE = 1 << 14


def codebook_for(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """256 rising float32 values, and for each given value the index, uint8, of the nearest."""
    flat = values.ravel()
    sample = (
        np.random.default_rng(0).choice(flat, _CODEBOOK_SAMPLES)
        if flat.size > _CODEBOOK_SAMPLES
        else flat
    )
    sample = np.sort(np.concatenate([sample, [flat.min(), flat.max()]], dtype=np.float64))
    book = np.unique(sample)
    if len(book) > 256:
        # Squared error is least when entries are as dense as the cube root of the values' density.
        knots = np.unique(sample[np.linspace(0, len(sample) - 1, 4096).astype(int)])
        counts = np.diff(np.searchsorted(sample, knots)) + 1
        progress = np.concatenate([[0], np.cumsum(np.cbrt(counts * np.diff(knots) ** 2))])
        book = np.interp(np.linspace(0, progress[-1], 256), progress, knots)
    book = np.pad(book, (0, 256 - len(book)), "edge")
    return book.astype(np.float32), np.searchsorted((book[1:] + book[:-1]) / 2, values).astype(
        np.uint8
    )


def palette_for(vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """At most 65,536 entries [E, D], and each vector's entry [N]. vectors: [N, D] float32.

    k-means in two levels, which compares a vector with some hundreds of entries and not with all.
    """
    size = 1 << 16
    if len(vectors) <= size:
        return vectors, np.arange(len(vectors))
    _, groups = _k_means(vectors, 256)
    counts = np.bincount(groups)
    members = np.split(np.argsort(groups, kind="stable"), counts.cumsum()[:-1])
    entries = []
    labels = np.empty(len(vectors), np.int64)
    used = 0
    for rows in filter(len, members):
        centres, centre_of_row = _k_means(
            vectors[rows], 1 + (size - len(counts)) * len(rows) // len(vectors)
        )
        labels[rows], used = used + centre_of_row, used + len(centres)
        entries.append(centres)
    return np.concatenate(entries), labels


def _k_means(points: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    # A group that would not split is of equal vectors, and needs few entries however large it is.
    count = min(count, 1024)
    sample = points[
        np.random.default_rng(0).permutation(len(points))[: _SAMPLES_PER_CENTRE * count]
    ]
    centres = sample[:count].copy()
    for _ in range(_ROUNDS):
        owners = _nearest(sample, centres)
        taken, starts, sizes = np.unique(np.sort(owners), return_index=True, return_counts=True)
        centres[taken] = np.add.reduceat(sample[np.argsort(owners)], starts) / sizes[:, None]
    return centres, _nearest(points, centres)


def _nearest(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    halves = np.einsum("ij,ij->i", centres, centres) / 2
    pieces = np.split(points, range(_PIECE, len(points), _PIECE))
    return np.concatenate([(halves - piece @ centres.T).argmin(axis=1) for piece in pieces])
