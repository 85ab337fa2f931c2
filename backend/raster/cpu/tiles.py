"""Take parts of tiles from a queue, and for each pick out its splats, sort them and blend them."""

from typing import NamedTuple

import numpy as np

from ...kernels.jit import helper, inline, kernel
from ...kernels.lanes import bit_length, clock, fence, lowest_bit, take_ticket
from .binning import Slab, pick_splats, touches
from .blend import blend_patch
from .patch import PATCH, Box, blocks_with_status, clear_box
from .progress import BLOCK, FRESH, OPEN, FrameArrays
from .project import ProjectedChunks
from .sort import sort_tile
from .staging import Batch

# In splat-tile pairs: from 5 ms for small splats, to 100 ms for those that cover their tiles.
_EFFORT_BETWEEN_PAUSES = 1 << 18
# Of a heavy tile's chunks, how many are looked at to tell where in it they are.
_SAMPLE = 256
# The columns of a part in the queue: its tile, its Box, and the pairs that it adds to the tile's.
TILE, BOX, PAIRS, PART_SIZE = 0, 1, 5, 6
_RIGHT = BOX + Box._fields.index("right")


class Band(NamedTuple):
    """Some rows of tiles in one slab, which all threads share."""

    slab: Slab
    tile_size: int
    tiles_across: int
    first_tile: int
    lists: np.ndarray  # int32 chunks, tile by tile
    edges: np.ndarray  # [tiles + 1] int64, where each tile's list starts
    queue: np.ndarray  # [parts, PART_SIZE] int64
    ticket: np.ndarray  # [1] int64, the next place in the queue


class Workspace(NamedTuple):
    """One thread's scratch memory."""

    pairs: np.ndarray  # [2, splats in the longest list + READ_AHEAD] int64
    counters: np.ndarray  # [COUNTERS] int32
    states: np.ndarray  # float32, of a patch; or the frame's, if it keeps them
    batch: Batch
    ticks: np.ndarray  # [3] int64, the time spent picking, sorting and blending


@inline
def _box_of(band: Band, tile: int) -> Box:
    row, column = divmod(band.first_tile + tile, band.tiles_across)
    size = band.tile_size
    return Box(column * size, row * size, (column + 1) * size, (row + 1) * size)


@inline
def _put(queue: np.ndarray, place: int, tile: int, box: Box) -> None:
    queue[place, TILE] = tile
    queue[place, PAIRS] = 0
    for side in range(4):
        queue[place, BOX + side] = box[side]


@inline
def box_at(queue: np.ndarray, place: int) -> Box:
    part = queue[place]
    return Box(part[BOX], part[BOX + 1], part[BOX + 2], part[BOX + 3])


@inline
def _follows_empty_tile(band: Band, tile: int) -> bool:
    """In the same row."""
    return tile % band.tiles_across > 0 and band.edges[tile - 1] == band.edges[tile]


@kernel
def fill_queue(projected: ProjectedChunks, band: Band, fair_share: int) -> int:
    """Returns the number of parts. A tile with more chunks than its fair share is divided.

    Long lists come first, so that no thread is left with one at the end. Among lists of about one
    length, neighbours stay together: they share splats, and pages of the picture. Empty tiles that
    lie side by side are one part.
    """
    tiles = len(band.edges) - 1
    sizes = 0
    for tile in range(tiles):
        sizes |= 1 << bit_length(band.edges[tile + 1] - band.edges[tile])
    if not band.slab.is_last:  # only then has an empty tile anything to write
        sizes &= ~1
    count = done = 0
    while sizes:
        size = bit_length(sizes) - 1
        sizes ^= 1 << size
        for tile in range(tiles):
            length = band.edges[tile + 1] - band.edges[tile]
            if bit_length(length) != size:
                continue
            done += 1
            if length == 0 and _follows_empty_tile(band, tile):
                band.queue[count - 1, _RIGHT] += band.tile_size
                continue
            _put(band.queue, count, tile, _box_of(band, tile))
            count += 1
            if length > fair_share:
                room = len(band.queue) - (tiles - done)
                count = _divide(projected, band, count, room, fair_share)
    return count


@helper
def _divide(projected: ProjectedChunks, band: Band, count: int, room: int, fair_share: int) -> int:
    """Halve the last part, and its halves, until each is light or a block. Returns the count."""
    place = count - 1
    tile = band.queue[place, TILE]
    chunks = band.lists[band.edges[tile] : band.edges[tile + 1]]
    step = max(len(chunks) // _SAMPLE, 1)
    while place < count < room:
        left, top, right, bottom = box = box_at(band.queue, place)
        weight = 0
        for index in range(0, len(chunks), step):
            weight += step * touches(projected, chunks[index], box)
        if weight <= fair_share or right - left == BLOCK:
            place += 1
            continue
        if bottom - top == right - left:
            middle = (top + bottom) // 2
            halves = Box(left, top, right, middle), Box(left, middle, right, bottom)
        else:
            middle = (left + right) // 2
            halves = Box(left, top, middle, bottom), Box(middle, top, right, bottom)
        _put(band.queue, place, tile, halves[0])
        _put(band.queue, count, tile, halves[1])
        count += 1
    return count


@inline
def _unfinished_part(picture: FrameArrays, box: Box) -> Box:
    """The box about those of its blocks that are still to be blended. It may be empty."""
    _, height, width, _ = picture.layers.shape
    right, bottom = min(box.right, width), min(box.bottom, height)
    found = Box(right, bottom, box.left, box.top)
    for y in range(box.top, bottom, PATCH):
        for x in range(box.left, right, PATCH):
            patch = Box(x, y, min(x + PATCH, right), min(y + PATCH, bottom))
            mask = 0
            for layer in range(len(picture.layers)):
                mask |= blocks_with_status(picture, layer, patch, FRESH, OPEN)
            if mask:
                columns = 0
                for row in range(8):
                    columns |= mask >> 8 * row & 0xFF
                found = Box(
                    min(found.left, x + BLOCK * lowest_bit(columns)),
                    min(found.top, y + BLOCK * (lowest_bit(mask) // 8)),
                    max(found.right, x + BLOCK * bit_length(columns)),
                    max(found.bottom, y + BLOCK * ((bit_length(mask) + 7) // 8)),
                )
    return found


@kernel
def draw_tiles(
    projected: ProjectedChunks, band: Band, picture: FrameArrays, work: Workspace
) -> bool:
    """Returns False when the queue is empty, and True when it only pauses to be interrupted."""
    effort = 0
    while effort < _EFFORT_BETWEEN_PAUSES:
        turn = take_ticket(band.ticket)
        if turn >= len(band.queue):
            break
        start = clock()
        part = box_at(band.queue, turn)
        number = band.queue[turn, TILE]
        chunks = band.lists[band.edges[number] : band.edges[number + 1]]
        if not len(chunks) and not len(picture.states):  # so no other slab has drawn here
            clear_box(picture, part)
            work.ticks[2] += clock() - start
            continue
        box = _unfinished_part(picture, part)
        if box.left >= box.right:
            continue
        tile = _box_of(band, number)
        # A pixel wider, because blending rounds in another way than the splats' boxes did.
        around = Box(
            max(box.left - 1, tile.left),
            max(box.top - 1, tile.top),
            min(box.right + 1, tile.right),
            min(box.bottom + 1, tile.bottom),
        )
        # A splat counts for the first part of the tile that it touches.
        counted_from = (
            part.left + 1 if part.left > tile.left else 0,
            part.top + 1 if part.top > tile.top else 0,
        )
        count, band.queue[turn, PAIRS] = pick_splats(
            projected, chunks, band.slab, around, part != tile, counted_from, work.pairs[0]
        )
        pairs = work.pairs[0, :count]
        picked = clock()
        sort_tile(pairs, projected, work.pairs[1], work.counters)
        ordered = clock()
        if count or band.slab.is_last:
            _blend_box(projected, pairs, box, band.slab.is_last, picture, work)
        work.ticks[0] += picked - start
        work.ticks[1] += ordered - picked
        work.ticks[2] += clock() - ordered
        effort += count
    fence()
    return effort >= _EFFORT_BETWEEN_PAUSES


@inline
def _blend_box(
    projected: ProjectedChunks,
    pairs: np.ndarray,
    box: Box,
    is_last: bool,
    picture: FrameArrays,
    work: Workspace,
) -> None:
    for y in range(box.top, box.bottom, PATCH):
        for x in range(box.left, box.right, PATCH):
            patch = Box(x, y, min(x + PATCH, box.right), min(y + PATCH, box.bottom))
            for layer in range(len(picture.layers)):
                blend_patch(
                    projected, pairs, patch, layer, is_last, picture, work.states, work.batch
                )
