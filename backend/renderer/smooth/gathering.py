"""Gather a patch's samples into its pixels, by the pixel filter."""

import math
from typing import NamedTuple

import numpy as np

from ...kernels.jit import helper, inline, kernel
from ...kernels.lanes import LANES, floats, item, load, store
from .sample_limits import PatchLimits, layer_like


class Gathering(NamedTuple):
    """The samples are of the patch and a margin, as far as the taps reach."""

    samples: np.ndarray  # [K, side h, side w, 4]
    sample_depths: np.ndarray  # [K, side h, side w]; or empty
    side: int  # the samples along each side of a pixel
    taps: np.ndarray  # see PixelFilter
    limits: PatchLimits
    layers: np.ndarray  # [L, H, W, 4], the frame's
    depths: np.ndarray  # [L, H, W]; or empty
    top: int  # of the patch, in those
    left: int


def gather_samples(gathering: Gathering) -> None:
    width = gathering.samples.shape[2]
    # With room for vectors that start at the last sample.
    _gather(gathering, np.zeros(4 * (width + len(gathering.taps)) + LANES, np.float32))


@inline
def _reach(gathering: Gathering) -> int:
    return len(gathering.taps) // gathering.side // 2


@kernel
def _gather(gathering: Gathering, row: np.ndarray) -> None:
    """row: of samples, to work in."""
    reach = _reach(gathering)
    count, height, width, _ = gathering.samples.shape
    columns = width // gathering.side - 2 * reach
    is_near_edge = gathering.limits.is_near_edge
    for y in range(height // gathering.side - 2 * reach):
        for layer in range(len(gathering.layers)):
            if layer == 0 or (count > 1 and not reach):
                _gather_colours(gathering, layer, y, columns, row)
                if len(gathering.depths):
                    _gather_depths(gathering, layer, y, columns, row)
            else:
                _repeat_first_layer(gathering, layer, y, columns)
        for x in range(columns if len(is_near_edge) else 0):
            if is_near_edge[y + reach, x + reach]:
                for layer in range(len(gathering.layers)):
                    _gather_beside_edge(gathering, layer, y, x)


@inline
def _repeat_first_layer(gathering: Gathering, layer: int, y: int, width: int) -> None:
    row, left = gathering.top + y, gathering.left
    first = gathering.layers[0, row].reshape(-1)[4 * left :]
    own = gathering.layers[layer, row].reshape(-1)[4 * left :]
    for place in range(4 * width):
        own[place] = first[place]
    if len(gathering.depths):
        for x in range(left, left + width):
            gathering.depths[layer, row, x] = gathering.depths[0, row, x]


@inline
def _convolve(values: np.ndarray, step: int, taps: np.ndarray, count: int, out: np.ndarray) -> None:
    """out[i] is the sum of taps[t] values[i + t step], for as many i as fill whole vectors.

    `out` may be the values themselves.
    """
    for first in range(0, count - LANES + 1, LANES):
        total = floats(0.0)
        for index in range(len(taps)):
            total += item(taps, index) * load(values, first + index * step)
        store(out, first, total)


@helper
def _gather_colours(
    gathering: Gathering, layer: int, y: int, columns: int, row: np.ndarray
) -> None:
    """Down the samples' columns, and then along the row that this leaves."""
    side, taps = gathering.side, gathering.taps
    length = 4 * gathering.samples.shape[2]
    samples = gathering.samples[layer, side * y :].reshape(-1)
    _convolve(samples, length, taps, length, row)
    for place in range(length - length % LANES, length):
        row[place] = 0
        for index in range(len(taps)):
            row[place] += taps[index] * samples[place + index * length]
    _convolve(row, 4, taps, 4 * side * (columns - 1) + 4 + LANES - 1, row)
    pixels = gathering.layers[layer, gathering.top + y].reshape(-1)[4 * gathering.left :]
    for x in range(columns):
        for channel in range(4):
            pixels[np.uint64(4 * x + channel)] = item(row, 4 * side * x + channel)


@helper
def _gather_depths(gathering: Gathering, layer: int, y: int, columns: int, row: np.ndarray) -> None:
    """Weighted by alpha, once the pixels have theirs."""
    side, taps = gathering.side, gathering.taps
    width = gathering.samples.shape[2]
    row[:width] = 0
    for index, tap in enumerate(taps):
        colours = gathering.samples[layer, side * y + index].reshape(-1)
        depths = gathering.sample_depths[layer, side * y + index]
        for place in range(width):
            alpha = colours[4 * place + 3]
            row[place] += tap * alpha * depths[place] if alpha > 0 else np.float32(0)
    _convolve(row, 1, taps, side * (columns - 1) + LANES, row)
    for x in range(columns):
        alpha = gathering.layers[layer, gathering.top + y, gathering.left + x, 3]
        mean = row[side * x] / alpha if alpha > 0 else math.inf
        gathering.depths[layer, gathering.top + y, gathering.left + x] = mean


@helper
def _gather_beside_edge(gathering: Gathering, layer: int, y: int, x: int) -> None:
    """Each neighbour gives its layer with this pixel's limit. For want of one, the pixel does."""
    side, taps, reach = gathering.side, gathering.taps, _reach(gathering)
    limit = gathering.limits.wanted[layer, y + reach, x + reach]
    slack = gathering.limits.slack[y + reach, x + reach]
    red = green = blue = alpha = depth = 0.0
    for down in range(2 * reach + 1):
        for across in range(2 * reach + 1):
            row, column = y + down, x + across
            source = layer_like(limit, slack, gathering.limits.drawn, row, column)
            if source < 0:
                row, column = y + reach, x + reach
                source = max(layer_like(limit, slack, gathering.limits.drawn, row, column), 0)
            for v in range(side):
                for u in range(side):
                    weight = taps[side * down + v] * taps[side * across + u]
                    place = source, side * row + v, side * column + u
                    sample = gathering.samples[place]
                    red += weight * sample[0]
                    green += weight * sample[1]
                    blue += weight * sample[2]
                    alpha += weight * sample[3]
                    if len(gathering.depths) and sample[3] > 0:
                        depth += weight * sample[3] * gathering.sample_depths[place]
    target = layer, gathering.top + y, gathering.left + x
    pixel = gathering.layers[target]
    pixel[0], pixel[1], pixel[2], pixel[3] = red, green, blue, alpha
    if len(gathering.depths):
        gathering.depths[target] = depth / alpha if alpha > 0 else math.inf
