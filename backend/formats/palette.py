"""Choose a few values or vectors to stand for many."""

import numpy as np

from ..host.threads import on_all_cores

# What the two bytes of a label can name.
MOST_ENTRIES = 1 << 16
_GROUPS = 256
_MOST_IN_GROUP = 1024
# Rounds of k-means, and the points that each centre is trained on. More change the result little.
_ROUNDS = 3
_SAMPLES_PER_CENTRE = 16
_CODEBOOK_SAMPLES = 1 << 18
# Rows whose distances to all centres are worked out at a time, and stay in the cache.
_PIECE = 512
# BLAS does this many products on the caller's thread, and starts none of its own beside ours.
_ONE_THREAD_PRODUCTS = 1 << 18
# A large odd number, which mixes a value's bits into all of a key's.
_MIXER = np.uint64(0x9E3779B97F4A7C15)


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


def palette_for(vectors: np.ndarray, size: int = MOST_ENTRIES) -> tuple[np.ndarray, np.ndarray]:
    """About `size` entries [E, D] at most, and each vector's entry [N]. vectors: [N, D] float32."""
    size = min(max(size, 2 * _GROUPS), MOST_ENTRIES)
    if len(vectors) <= size:
        return vectors, np.arange(len(vectors))
    # A scan that came from a SOG has few different vectors, and loses nothing.
    mixers = np.cumprod(np.full(vectors.shape[1], _MIXER))
    bits = vectors.view(np.uint32)
    if len(np.unique(bits[: 2 * size] @ mixers)) <= size:
        keys = np.einsum("ij,j->i", bits, mixers)
        _, firsts, labels = np.unique(keys, return_index=True, return_inverse=True)
        if len(firsts) <= size:
            return vectors[firsts], labels
    return _clustered(vectors, size)


def _clustered(vectors: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """k-means in two levels, which compares a vector with some hundreds of entries, and not all."""
    centres = _k_means(vectors, _GROUPS)
    groups = np.empty(len(vectors), np.uint8)

    def assign(rows: slice) -> None:
        groups[rows] = _nearest(vectors[rows], centres)

    on_all_cores(assign, len(vectors))
    counts = np.bincount(groups)
    members = np.split(np.argsort(groups, kind="stable"), counts.cumsum()[:-1])
    # A group that would not split is of equal vectors, and needs few entries however large it is.
    shares = (counts > 0) + (size - _GROUPS) * counts // len(vectors)
    shares = shares.clip(max=_MOST_IN_GROUP)
    starts = np.concatenate([[0], shares.cumsum()])
    entries = np.empty((starts[-1], vectors.shape[1]), np.float32)
    labels = np.empty(len(vectors), np.int64)

    def split(one: slice) -> None:
        group = one.start
        if counts[group]:
            points = vectors.take(members[group], axis=0)
            own = _k_means(points, int(shares[group]))
            owners = _nearest(points, own)
            entries[starts[group] : starts[group + 1]] = _means(points, owners, own)
            labels[members[group]] = starts[group] + owners

    on_all_cores(split, len(counts), 1)
    return entries, labels


def _k_means(points: np.ndarray, count: int) -> np.ndarray:
    """Centres [count, D], from a sample of the points."""
    size = min(len(points), _SAMPLES_PER_CENTRE * count)
    sample = points[np.random.default_rng(0).choice(len(points), size, replace=False)]
    centres = sample[:count]
    for _ in range(_ROUNDS):
        centres = _means(sample, _nearest(sample, centres), centres)
    return centres


def _means(points: np.ndarray, owners: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """The centres, each moved to the mean of the points that it owns."""
    sizes = np.bincount(owners, minlength=len(centres))[:, None]
    sums = np.column_stack([np.bincount(owners, column, len(centres)) for column in points.T])
    return np.where(sizes > 0, sums / sizes.clip(min=1), centres).astype(np.float32)


def _nearest(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """[N]. The nearest centre c has the greatest p . c - c . c / 2, which is one product."""
    width = points.shape[1]
    table = np.vstack([centres.T, -np.einsum("ij,ij->i", centres, centres) / 2])
    block = max(_ONE_THREAD_PRODUCTS // table.size, 1)
    piece = np.ones((_PIECE // block + 1, block, width + 1), np.float32)
    rows = piece.reshape(-1, width + 1)
    scores = np.empty((*piece.shape[:2], len(centres)), np.float32)
    owners = np.empty(len(points), np.intp)
    for start in range(0, len(points), len(rows)):
        some = points[start : start + len(rows)]
        rows[: len(some), :width] = some
        np.matmul(piece, table, out=scores)
        owners[start : start + len(some)] = scores.argmax(axis=2).ravel()[: len(some)]
    return owners
