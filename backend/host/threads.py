"""Work through many splats on every core."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from .watcher import current_watcher

# For work that mostly moves bytes. More threads than this only wait for memory.
_COPYING_THREADS = 4


def on_all_cores(
    work: Callable[[slice], object],
    count: int,
    piece_size: int = 1 << 14,
    report: Callable[[float | None], None] | None = None,
    most_threads: int | None = None,
) -> None:
    """Call `work` for each piece of range(count).

    report: told the share that is done, on the caller's thread. It may raise, to end the work.
        At the end it gets None, as nobody knows how long what follows will take.
        By default, current_watcher() is told.
    """
    starts = range(0, count, piece_size)
    pieces = [slice(start, min(start + piece_size, count)) for start in starts]
    report = report or current_watcher().advance
    report(0)
    if len(pieces) == 1:
        work(pieces[0])
    else:
        cores = os.cpu_count() or 1
        pool = ThreadPoolExecutor(min(cores, most_threads or cores), "tilesplat-pieces")
        try:
            for piece, _ in zip(pieces, pool.map(work, pieces), strict=True):
                if piece.stop < count:
                    report(piece.stop / count)
        finally:
            pool.shutdown(cancel_futures=True)
    report(None)


def on_a_few_cores(work: Callable[[slice], object], count: int, piece_size: int = 1 << 14) -> None:
    """As on_all_cores(), for work that mostly moves bytes."""
    on_all_cores(work, count, piece_size, most_threads=_COPYING_THREADS)
