"""Write PlayCanvas's compressed PLY."""

from pathlib import Path

import numpy as np

from ..host.threads import on_all_cores
from ..maths.morton import morton_order
from ..maths.quaternions import to_smallest_three
from ..maths.sh import colour_from_dc
from ..model.splats import Splats
from ..model.traits import MapPlace, triple
from .coding import log_scales, shares, to_bytes
from .compressed_ply import CHUNK, QUATERNION, RANGES, RGBA, ROOT_2, TRIPLE, WORDS
from .outliers import coarseness_notes, find_outliers, floater_notes, without_wild_colours
from .ply_file import header_of

# Splats that are encoded at a time, so that the temporaries stay in the cache.
_PIECE = 32 * CHUNK
# Across a chunk, along the axis that has the fewest bits.
_POSITION_STEPS = (1 << min(TRIPLE)) - 1


def write_compressed_ply(path: Path, splats: Splats) -> list[str]:
    splats, notes = without_wild_colours(splats)
    splats, order_notes = _in_chunks(splats)
    count = len(splats)
    rest = 3 * (splats.sh.shape[1] - 1)
    ranges = np.empty((-(-count // CHUNK), 18), "<f4")
    words = np.empty((count, len(WORDS)), "<u4")
    sh = np.empty((count, rest), np.uint8)

    def encode(rows: slice) -> None:
        chunks = slice(rows.start // CHUNK, -(-rows.stop // CHUNK))
        piece = splats.take(rows)
        with np.errstate(all="ignore"):
            ranges[chunks], words[rows] = _ranges_and_words(piece)
            sh[rows] = to_bytes(32 * piece.sh[:, 1:] + 127.5).mT.reshape(sh[rows].shape)

    on_all_cores(encode, count, _PIECE)
    range_names = [f"{end}_{name}" for names in RANGES for end in ("min", "max") for name in names]
    tables = {"chunk": (ranges, range_names), "vertex": (words, WORDS)}
    if rest:
        tables["sh"] = sh, [f"f_rest_{index}" for index in range(rest)]
    elements = [
        (element, len(table), [(name, table.dtype) for name in names])
        for element, (table, names) in tables.items()
    ]
    # It has no doubles, so all of a survey's offset goes into the comments.
    place = MapPlace(offset=triple(splats.traits.place.origin), epsg=splats.traits.place.epsg)
    with path.open("wb") as file:
        file.write(header_of(elements, splats.traits._replace(place=place)))
        for table, _ in tables.values():
            file.write(table.ravel().data)
    steps = (ranges[:, 3:6] - ranges[:, :3]).max(axis=1) / _POSITION_STEPS
    return [*notes, *order_notes, *coarseness_notes(splats, steps.repeat(CHUNK)[:count])]


def _in_chunks(splats: Splats) -> tuple[Splats, list[str]]:
    """In an order that gives each chunk a small range. Outliers share no chunk with the rest."""
    order = morton_order(splats.positions)
    outliers = find_outliers(splats, lambda _, low, high: (high - low).max() / _POSITION_STEPS)
    if outliers is None:
        return splats.take(order), []
    notes = floater_notes(outliers)
    near = order[~outliers.is_far[order]]
    background = order[(outliers.is_far & ~outliers.is_floater)[order]]
    fillers = near[-1:].repeat(-len(near) % CHUNK if len(background) else 0)
    ordered = splats.take(np.concatenate([near, fillers, background]))
    opacities = ordered.opacities.copy()
    opacities[len(near) :][: len(fillers)] = 0
    if len(fillers):
        notes.append(
            f"Added {len(fillers)} invisible splats, to keep those that are far away apart"
        )
    return ordered.replace(opacities=opacities), notes


def _ranges_and_words(splats: Splats) -> tuple[np.ndarray, np.ndarray]:
    """For splats that start a chunk: [chunks, 18] and [N, 4]."""
    starts = np.arange(0, len(splats), CHUNK)
    ranges = []
    within = []
    for values in splats.positions, log_scales(splats.scales), colour_from_dc(splats.sh[:, 0]):
        ends = [pick.reduceat(values, starts) for pick in (np.minimum, np.maximum)]
        within.append(shares(values, *(end.repeat(CHUNK, axis=0)[: len(splats)] for end in ends)))
        ranges += ends
    largest, three = to_smallest_three(splats.rotations)
    words = [
        _pack(within[0], TRIPLE),
        _pack(np.column_stack([largest / 3, three / ROOT_2 + 0.5]), QUATERNION),
        _pack(within[1], TRIPLE),
        _pack(np.column_stack([within[2], splats.opacities]), RGBA),
    ]
    return np.hstack(ranges), np.column_stack(words)


def _pack(values: np.ndarray, widths: tuple[int, ...]) -> np.ndarray:
    words = np.zeros(len(values), np.uint32)
    for column, width in zip(values.T, widths, strict=True):
        words = words << width | np.rint(column.clip(0, 1) * ((1 << width) - 1)).astype(np.uint32)
    return words
