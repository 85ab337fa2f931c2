"""The blend's backward pass: from a target picture to sums over each splat's pixels.

A patch is blended, and then gone through from front to back a second time, while its list is still
in the cache. What lies behind a splat is the finished pixel less what has been summed so far.
"""

from typing import NamedTuple

import numpy as np

from ..kernels.jit import helper, inline, kernel
from ..kernels.lanes import (
    LANES,
    Floats,
    fence,
    floats,
    item,
    lane_numbers,
    lane_of,
    load,
    load_quads,
    lowest_bit,
    mask_bits,
    select,
    sqrt,
    store,
    to_floats,
    totals,
)
from ..kernels.vector_math import dot
from ..layout.rules import MAX_ALPHA
from ..raster.cpu.binning import pick_splats
from ..raster.cpu.blend import blend_patch
from ..raster.cpu.patch import (
    CELL,
    COLOUR,
    TRANSMITTANCE,
    Box,
    corner_of,
    state_start,
    states_of,
)
from ..raster.cpu.progress import BLOCK, FrameArrays
from ..raster.cpu.project import ProjectedChunks
from ..raster.cpu.sort import slot_of, sort_tile
from ..raster.cpu.staging import BATCH, UV_SCALE, alpha_of, falloff, stage_batch, staged_colour
from ..raster.cpu.tiles import TILE, Band, Workspace, box_at

# The sixteen floats of a splat's sums. The loss is half the squared error, and p is its gradient
# by the logarithm of the splat's alpha in one pixel. For u and v, see rules.py.
#   P to P_VV: p times 1, u, v, uu, uv and vv. SHOWN_RED and on: the gradient by its colour.
#   SHARE: its shares of its pixels. ERROR: their squared errors, each times that share.
#   WORTH: about the squared error that removing it would add.
P, P_U, P_V, P_UU, P_UV, P_VV, SHOWN_RED, SHOWN_GREEN, SHOWN_BLUE, ERROR, WORTH, SHARE = range(12)
# [16]: takes UV_SCALE out of the sums that were made with falloff()'s u and v.
_UNSCALING = np.ones(LANES, np.float32)
_UNSCALING[[P_U, P_V]] = UV_SCALE**-1
_UNSCALING[[P_UU, P_UV, P_VV]] = UV_SCALE**-2
# Offsets in a block's state. Its error is a length and a unit direction in RGBA. _BEHIND is the
# part, along that direction, of what the splats still to come add to the pixel.
_CLEAR, _BEHIND, _LENGTH, _DIRECTION, _X, _Y, STATE_SIZE = (
    LANES * n for n in (0, 1, 2, 3, 7, 8, 9)
)


class Strand(NamedTuple):
    """Every `stride`-th part of the queue, from `first`. One thread sums those in a fixed order, so
    that the result has the same bits each time.
    """

    first: int
    stride: int
    sums: np.ndarray  # [slots, 16] float32
    states: np.ndarray  # [64, STATE_SIZE] float32
    squared_error: np.ndarray  # [1] float64, of the blocks that a splat reaches


@kernel
def trace_tiles(
    projected: ProjectedChunks,
    band: Band,
    picture: FrameArrays,
    work: Workspace,
    target: np.ndarray,
    strand: Strand,
) -> None:
    """target: [H, W, 4]. Tiles must be no larger than a patch."""
    height, width, _ = target.shape
    for turn in range(strand.first, len(band.queue), strand.stride):
        tile = band.queue[turn, TILE]
        chunks = band.lists[band.edges[tile] : band.edges[tile + 1]]
        left, top, right, bottom = box_at(band.queue, turn)
        patch = Box(left, top, min(right, width), min(bottom, height))
        if not len(chunks) or left >= patch.right or top >= patch.bottom:
            continue
        count, _ = pick_splats(projected, chunks, band.slab, patch, True, (0, 0), work.pairs[0])
        pairs = work.pairs[0, :count]
        if count:
            sort_tile(pairs, projected, work.pairs[1], work.counters)
            blend_patch(projected, pairs, patch, 0, True, picture, work.states, work.batch)
            _trace_patch(projected, pairs, patch, picture, work, target, strand)
    fence()


@helper
def _trace_patch(
    projected: ProjectedChunks,
    pairs: np.ndarray,
    patch: Box,
    picture: FrameArrays,
    work: Workspace,
    target: np.ndarray,
    strand: Strand,
) -> None:
    batch = work.batch
    columns = (1 << (patch.right - patch.left + BLOCK - 1) // BLOCK) - 1
    live = 0
    for row in range((patch.bottom - patch.top + BLOCK - 1) // BLOCK):
        live |= columns << 8 * row
    started = 0
    stop = picture.stop_transmittance
    for first in range(0, len(pairs), BATCH):
        if live == 0:
            break
        stage_batch(projected.records, pairs, first, batch, patch, live, picture)
        reached = 0
        for splat in range(min(BATCH, len(pairs) - first)):
            blocks = 0
            for row in range(8):
                blocks |= np.int64(item(batch.columns, row * BATCH + splat)) << 8 * row
            batch.masks[splat] = blocks & live
            reached |= blocks & live
        fresh = reached & ~started
        started |= reached
        while fresh:
            _start_block(lowest_bit(fresh), patch, picture, work, target, strand)
            fresh &= fresh - 1
        for splat in range(min(BATCH, len(pairs) - first)):
            if item(batch.masks, splat):
                at = LANES * slot_of(item(pairs, first + splat))
                sums = _trace_splat(
                    batch.staged, splat, item(batch.masks, splat), strand.states, stop
                )
                store(strand.sums, at, load(strand.sums, at) + sums)
        while reached:
            block = lowest_bit(reached)
            reached &= reached - 1
            has_stopped = mask_bits(load(strand.states, block * STATE_SIZE + _CLEAR) >= stop) == 0
            live &= ~(has_stopped << block)


@helper
def _start_block(
    block: int,
    patch: Box,
    picture: FrameArrays,
    work: Workspace,
    target: np.ndarray,
    strand: Strand,
) -> None:
    """From its state at the end of the forward pass."""
    height, width, _ = target.shape
    left, top = corner_of(patch, block)
    starts = work.batch.starts
    for lane in range(LANES):
        starts[lane] = 4 * (
            min(top + (lane >> 2), height - 1) * width + min(left + (lane & 3), width - 1)
        )
    wanted = load_quads(target, starts, 0)
    at = state_start(states_of(picture, 0, patch, work.states), block)
    drawn = (
        load(work.states, at + COLOUR),
        load(work.states, at + COLOUR + LANES),
        load(work.states, at + COLOUR + 2 * LANES),
        1.0 - load(work.states, at + TRANSMITTANCE),
    )
    x, y = (lane_numbers() & 3) + left, (lane_numbers() >> 2) + top
    squares = floats(0.0)
    for channel in range(4):
        squares += (drawn[channel] - wanted[channel]) * (drawn[channel] - wanted[channel])
    is_inside = (x < width) & (y < height)
    squares = select(is_inside, squares, 0.0)
    strand.squared_error[0] += lane_of(totals(squares), 0)
    length = sqrt(squares)
    inverse = select(length > 1e-15, 1.0 / length, 0.0)
    states = strand.states[block]
    behind = floats(0.0)
    for channel in range(4):
        direction = (drawn[channel] - wanted[channel]) * inverse
        store(states, _DIRECTION + channel * LANES, direction)
        behind += direction * drawn[channel]
    store(states, _CLEAR, 1.0)
    store(states, _BEHIND, behind)
    store(states, _LENGTH, length)
    store(states, _X, to_floats(x & CELL - 1) + 0.5)
    store(states, _Y, to_floats(y & CELL - 1) + 0.5)


@inline
def _trace_splat(
    staged: np.ndarray, splat: int, blocks: int, states: np.ndarray, stop_transmittance: float
) -> Floats:
    """Take one splat out of the front of some blocks. Returns its sums over them."""
    p_1 = p_u = p_v = p_uu = p_uv = p_vv = red = green = blue = error = worth = shares = floats(0.0)
    while blocks:
        at = lowest_bit(blocks) * STATE_SIZE
        blocks &= blocks - 1
        u, v, power = falloff(staged, splat, load(states, at + _X), load(states, at + _Y))
        clear = load(states, at + _CLEAR)
        alpha = select(clear >= stop_transmittance, alpha_of(power), 0.0)
        weight = alpha * clear
        store(states, at + _CLEAR, clear - weight)

        to_red = load(states, at + _DIRECTION)
        to_green = load(states, at + _DIRECTION + LANES)
        to_blue = load(states, at + _DIRECTION + 2 * LANES)
        to_alpha = load(states, at + _DIRECTION + 3 * LANES)
        own = weight * (to_alpha + dot((to_red, to_green, to_blue), staged_colour(staged, splat)))
        behind = load(states, at + _BEHIND) - own
        store(states, at + _BEHIND, behind)
        # What the pixel would lose without this splat, which hides a share of what is behind it.
        change = own - behind * alpha / (1.0 - alpha)
        worth += change * change

        length = load(states, at + _LENGTH)
        shares += weight
        blame = weight * length
        error += blame * length
        red += blame * to_red
        green += blame * to_green
        blue += blame * to_blue
        p = select(alpha < MAX_ALPHA, change * length, 0.0)
        p_1 += p
        p_u += p * u
        p_v += p * v
        p_uu += p * u * u
        p_uv += p * u * v
        p_vv += p * v * v
    sums = totals(p_1, p_u, p_v, p_uu, p_uv, p_vv, red, green, blue, error, worth, shares)
    return sums * load(_UNSCALING, 0)
