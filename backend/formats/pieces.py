"""A scan that is read a piece at a time, so that it need not fit in memory."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ..host.watcher import Watcher, current_watcher, following
from ..model.splats import Splats, join

# 60 MB of degree 0, and 250 MB of degree 3. A whole number of a compressed PLY's chunks.
PIECE = 1 << 20
# Enough to show the scan's shape and to find its ground, and 4 MB in a .blend.
STAND_IN = 50_000


class Pieces(NamedTuple):
    claimed: int  # the file's count, damaged splats included
    parts: Iterator[Splats]
    whole: Splats | None = None  # if it had to be read at once


def in_pieces(count: int, read: Callable[[slice], Splats]) -> Pieces:
    """read: gives some of the file's rows."""
    starts = range(0, max(count, 1), PIECE)
    return Pieces(count, (read(slice(start, min(start + PIECE, count))) for start in starts))


def reporting(claimed: int, parts: Iterator[Splats]) -> Iterator[Splats]:
    """The same parts. current_watcher() hears how far they are, and not how far each one is."""
    done = 0
    while True:
        watcher = current_watcher()
        watcher.advance(min(done / max(claimed, 1), 1))
        with following(Watcher(lambda outer=watcher: outer.is_cancelled)):
            part = next(parts, None)
        if part is None:
            return
        done += len(part)
        yield part


def as_one_piece(splats: Splats) -> Pieces:
    return Pieces(len(splats), iter([splats]), splats)


def stand_in_for(pieces: Pieces) -> Splats:
    """An even sample of degree 0, in sRGB. Its splats are widened to cover the gaps."""
    share = min(1, STAND_IN / max(pieces.claimed, 1))
    random = np.random.default_rng(0)
    bare_parts = (part.replace(extras={}) for part in pieces.parts)
    samples = [part.take(random.random(len(part)) < share).in_srgb() for part in bare_parts]
    sample = join(samples)
    usual = np.median(abs(sample.scales)) if len(sample) else 0
    scales = np.hypot(sample.scales, usual * np.sqrt(1 / share - 1))
    return sample.replace(scales=scales, sh=sample.sh[:, :1])
