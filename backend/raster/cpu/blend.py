"""Blend a patch. A block of 4 x 4 pixels is one vector, and a splat visits only those it reaches.

Each block gets a mask of the splats of a batch that reach it, and blends them with its pixels in
registers.
"""

from typing import NamedTuple

import numpy as np

from ...kernels.jit import helper, inline
from ...kernels.lanes import (
    LANES,
    STRIP,
    Floats,
    bit_plane,
    item,
    keep_out_of_line,
    load,
    load_strip,
    lowest_bit,
    mask_bits,
    multiply_add,
    select,
    store,
)
from .patch import (
    CELL,
    COLOUR,
    LIMIT,
    TRANSMITTANCE,
    WEIGHTED_DEPTH,
    Box,
    PatchStates,
    blocks_with_status,
    corner_of,
    finish_blocks,
    is_plain,
    keep_blocks,
    state_start,
    states_of,
)
from .progress import BLOCK, FRESH, OPEN, FrameArrays, limits_of_block
from .project import ProjectedChunks
from .sort import slot_of
from .staging import (
    BATCH,
    Batch,
    alpha_of,
    falloff,
    stage_batch,
    staged_colour,
    staged_depth,
    staged_nearness,
)

# What a block needs besides colour. Each of these constants gets a loop of its own.
_PLAIN, _WITH_DEPTH, _WITH_LIMITS = range(3)
# [blocks along a cell's side, 16]: the pixels' centres in each column of blocks, and in each row.
_BLOCK_STARTS = np.arange(0, CELL, BLOCK)[:, None]
_CENTRES_X = (_BLOCK_STARTS + np.arange(LANES) % BLOCK + 0.5).astype(np.float32)
_CENTRES_Y = (_BLOCK_STARTS + np.arange(LANES) // BLOCK + 0.5).astype(np.float32)
# A second transmittance, which falls on after its pixel has stopped, means that no splat waits for
# the last one's test. Where a block takes several strips, its registers are worth more than that.
_KEEPS_UNSTOPPED = STRIP == LANES


class _Target(NamedTuple):
    """What a batch is blended into."""

    states: PatchStates
    patch: Box
    stop_transmittance: float


class _Pixels(NamedTuple):
    transmittance: Floats
    unstopped: Floats  # the same until the pixel stops: see _KEEPS_UNSTOPPED
    red: Floats
    green: Floats
    blue: Floats
    weighted_depth: Floats


@helper
def blend_patch(
    projected: ProjectedChunks,
    pairs: np.ndarray,
    patch: Box,
    layer: int,
    is_last: bool,
    picture: FrameArrays,
    memory: np.ndarray,
    batch: Batch,
) -> None:
    """pairs: the sorted list of one slab. is_last: no other follows. memory: see states_of."""
    states = states_of(picture, layer, patch, memory)
    target = _Target(states, patch, picture.stop_transmittance)
    unfinished = blocks_with_status(picture, layer, patch, FRESH, OPEN)
    kept = blocks_with_status(picture, layer, patch, OPEN, OPEN)
    live = unfinished
    reached = limited = 0
    for first in range(0, len(pairs), BATCH):
        if live == 0:
            break
        in_batch = stage_batch(projected.records, pairs, first, batch, patch, live, picture)
        blocks = live & _find_masks(batch, in_batch)
        newly_reached = blocks & ~reached
        reached |= blocks
        _start_blocks(picture, layer, patch, states, newly_reached & ~kept, batch.spare)
        if len(picture.limits):
            limited |= _blocks_with_limits(states, newly_reached)
        if len(picture.seen):
            _mark_seen(projected, pairs[first:], batch, blocks, picture.seen)
        live ^= _blend_batch(target, batch.staged, batch.masks, blocks, limited, is_plain(picture))
    finished = unfinished if is_last else unfinished & ~live
    finish_blocks(picture, layer, patch, states, finished, reached | kept)
    keep_blocks(picture, layer, patch, reached & ~kept & ~finished)


@inline
def _find_masks(batch: Batch, in_batch: int) -> int:
    """Fill in each block's mask. Returns the blocks that any splat reaches."""
    for row in range(8):
        for column in range(8):
            batch.masks[8 * row + column] = bit_plane(batch.columns, row * BATCH, column) & in_batch
    reached = 0
    for block in range(64):  # without a branch, so that it is vectorised
        reached |= (item(batch.masks, block) != 0) << block
    return reached


@inline
def _start_blocks(
    picture: FrameArrays,
    layer: int,
    patch: Box,
    states: PatchStates,
    blocks: int,
    spare: np.ndarray,
) -> None:
    while blocks:
        block = lowest_bit(blocks)
        blocks &= blocks - 1
        at = state_start(states, block)
        store(states.floats, at + TRANSMITTANCE, 1.0)
        for channel in range(3):
            store(states.floats, at + COLOUR + channel * LANES, 0.0)
        if not is_plain(picture):
            store(states.floats, at + WEIGHTED_DEPTH, 0.0)
        if len(picture.limits):
            x, y = corner_of(patch, block)
            store(states.floats, at + LIMIT, limits_of_block(picture, layer, x, y, spare))


@inline
def _blocks_with_limits(states: PatchStates, blocks: int) -> int:
    """Of some started blocks, those in which any pixel has a depth limit."""
    limited = 0
    while blocks:
        block = lowest_bit(blocks)
        blocks &= blocks - 1
        limits = load(states.floats, state_start(states, block) + LIMIT)
        limited |= (mask_bits(limits > -np.inf) != 0) << block
    return limited


@inline
def _mark_seen(
    projected: ProjectedChunks, pairs: np.ndarray, batch: Batch, blocks: int, seen: np.ndarray
) -> None:
    """Those splats of a batch that reach any of some blocks. pairs: from the batch's first on."""
    splats = 0
    while blocks:
        splats |= item(batch.masks, lowest_bit(blocks))
        blocks &= blocks - 1
    while splats:
        slot = slot_of(item(pairs, lowest_bit(splats)))
        splats &= splats - 1
        seen[projected.ranks[slot] % len(seen)] = True


@helper
def _blend_batch(
    target: _Target, staged: np.ndarray, masks: np.ndarray, blocks: int, limited: int, plain: bool
) -> int:
    """Into some blocks. Returns those that have stopped. limited: those that have depth limits."""
    keep_out_of_line()
    if plain:
        return _blend_blocks(target, staged, masks, blocks, _PLAIN)
    stopped = _blend_blocks(target, staged, masks, blocks & ~limited, _WITH_DEPTH)
    return stopped | _blend_blocks(target, staged, masks, blocks & limited, _WITH_LIMITS)


@inline
def _blend_blocks(
    target: _Target, staged: np.ndarray, masks: np.ndarray, blocks: int, features: int
) -> int:
    """Returns those that have stopped."""
    stopped = 0
    next_block, next_splats = _first_block(masks, blocks)
    while blocks:
        block, splats = next_block, next_splats
        blocks &= blocks - 1
        # Early, so that it is at hand when the end of this block's loop has been mispredicted.
        next_block, next_splats = _first_block(masks, blocks)
        open_pixels = 0
        for lane in range(0, LANES, STRIP):
            open_pixels |= _blend_strip(target, block, lane, staged, splats, features)
        stopped |= (open_pixels == 0) << block
    return stopped


@inline
def _first_block(masks: np.ndarray, blocks: int) -> tuple[int, int]:
    """The first of some blocks, or block 0 if there are none, and its mask."""
    block = lowest_bit(blocks) % 64
    return block, item(masks, block)


@inline
def _blend_strip(
    target: _Target, block: int, lane: int, staged: np.ndarray, splats: int, features: int
) -> int:
    """Blend a mask of staged splats into a block from `lane` on. Returns the pixels still open."""
    states = target.states.floats
    stop_transmittance = target.stop_transmittance
    at = state_start(target.states, block) + lane
    left, top = corner_of(target.patch, block)
    x = load_strip(_CENTRES_X, left % CELL // BLOCK * LANES + lane)
    y = load_strip(_CENTRES_Y, top % CELL // BLOCK * LANES + lane)
    place = x, y, load_strip(states, at + LIMIT) if features == _WITH_LIMITS else x
    pixels = _Pixels(
        load_strip(states, at + TRANSMITTANCE),
        load_strip(states, at + TRANSMITTANCE),
        load_strip(states, at + COLOUR),
        load_strip(states, at + COLOUR + LANES),
        load_strip(states, at + COLOUR + 2 * LANES),
        x if features == _PLAIN else load_strip(states, at + WEIGHTED_DEPTH),
    )
    # A software pipeline: while one splat is blended, the second gets its alpha and the third its
    # power. Each of a splat's steps waits for the one before, so they would clog the scheduler.
    first = lowest_bit(splats)
    splats &= splats - 1
    second = lowest_bit(splats)  # if there is none, the splat that is spare
    splats &= splats - 1
    _, _, first_power = falloff(staged, first, x, y)
    first_alpha = _visible_alpha(staged, first, first_power, place, features)
    _, _, second_power = falloff(staged, second, x, y)
    while splats:
        third = lowest_bit(splats)
        splats &= splats - 1
        _, _, third_power = falloff(staged, third, x, y)
        second_alpha = _visible_alpha(staged, second, second_power, place, features)
        pixels = _blended(pixels, staged, first, first_alpha, stop_transmittance, features)
        first, first_alpha = second, second_alpha
        second, second_power = third, third_power
    second_alpha = _visible_alpha(staged, second, second_power, place, features)
    pixels = _blended(pixels, staged, first, first_alpha, stop_transmittance, features)
    pixels = _blended(pixels, staged, second, second_alpha, stop_transmittance, features)

    store(states, at + TRANSMITTANCE, pixels.transmittance)
    store(states, at + COLOUR, pixels.red)
    store(states, at + COLOUR + LANES, pixels.green)
    store(states, at + COLOUR + 2 * LANES, pixels.blue)
    if features != _PLAIN:
        store(states, at + WEIGHTED_DEPTH, pixels.weighted_depth)
    return mask_bits(pixels.transmittance >= stop_transmittance)


@inline
def _visible_alpha(
    staged: np.ndarray,
    splat: int,
    power: Floats,
    place: tuple[Floats, Floats, Floats],
    features: int,
) -> Floats:
    """place: the pixels' centres in their cell, and their limits."""
    if features != _WITH_LIMITS:
        return alpha_of(power)
    x, y, limit = place
    return select(staged_nearness(staged, splat, x, y) > limit, alpha_of(power), 0.0)


@inline
def _blended(
    pixels: _Pixels,
    staged: np.ndarray,
    splat: int,
    alpha: Floats,
    stop_transmittance: float,
    features: int,
) -> _Pixels:
    is_open = pixels.unstopped >= stop_transmittance
    weight = select(is_open, alpha * pixels.unstopped, 0.0)
    if _KEEPS_UNSTOPPED:
        unstopped = multiply_add(-1.0 * alpha, pixels.unstopped, pixels.unstopped)
        transmittance = select(is_open, unstopped, pixels.transmittance)
    else:
        unstopped = transmittance = pixels.unstopped - weight
    red, green, blue = staged_colour(staged, splat)
    depth = pixels.weighted_depth
    return _Pixels(
        transmittance,
        unstopped,
        pixels.red + weight * red,
        pixels.green + weight * green,
        pixels.blue + weight * blue,
        depth if features == _PLAIN else depth + weight * staged_depth(staged, splat),
    )
