"""Where the smooth filter spends its samples: on the parts of a frame whose splats are small."""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ...layout.rules import SAMPLE_BLUR, TRAINED_FROM
from ...model.camera import MAX_SIDE, Camera, Window
from ...model.frame import Frame
from ...model.stats import Stats
from ...raster.backend import Job
from .prepass import Prepass, prepass_of

if TYPE_CHECKING:  # it imports Numba
    from ...lod.cut import Cut

# Along each side of a pixel. A scan of sixteen pixels is then drawn at about its trained size.
_MOST_SAMPLES = 32
# Samples along a training pixel, by its size and by its angle. With these, a real scan is within
# about 50 dB of its picture from many more. Sizes are estimated on the small side, and need fewer.
_FOR_SIZE, _FOR_ANGLE = 0.45, 0.7
# A small frame has samples to spare, and takes up to this many times those along each side.
_MOST_SURPLUS = 2
# A frame may take so many samples for each of its pixels, and a small one at least as many as 1080p
# has pixels. Each of a panorama's many faces gets a share of that.
_SAMPLES_PER_PIXEL, _LEAST_BUDGET, _FACES_SHARE = 4, 1 << 21, 1 / 16
# In pixels, the side of a square in which all have as many samples.
CELL = 16
# Of samples: what is drawn at once, which bounds the memory; and about what one more drawing costs.
_MOST_IN_PATCH, _COST_OF_PATCH = 1 << 20, 1 << 18


class Patch(NamedTuple):
    window: Window  # of the frame
    samples: int  # along each side of a pixel


class Sampling(NamedTuple):
    """How one frame is drawn. Any part of it can be drawn alone, and is then the same.

    patches: do not overlap. Outside them there is no splat.
    samples: [cells down, cells across], those of each cell's patch.
    depth_ranges: [cells down, cells across, 2], the nearest and the farthest splats around each.
    least_blur: see Smoothing. It is the same in all of them, so that no seam shows.
    stats: of the prepass, which counted the frame's splats once each.
    """

    patches: list[Patch]
    samples: np.ndarray
    depth_ranges: np.ndarray
    least_blur: float
    cut: "Cut"
    stats: Stats


# Of one arrangement of instances, by all else that they depend on.
type Samplings = dict[Hashable, Sampling]


def sampling_of(job: Job, reach: int, draw: Callable[[Job], Frame]) -> Sampling:
    """It goes by the picture alone, so splats that cannot be seen change nothing.

    job: for the whole frame. reach: of the pixel filter.
    """
    from ...raster.cutting import cut_of  # late, because it imports Numba

    camera = job.camera
    cut = cut_of(job, job.views())
    prepass = prepass_of(replace(job, cut=cut), draw)
    farthest = _greatest_in_cells(prepass.depths, prepass, reach)
    nearest = -_greatest_in_cells(-prepass.depths, prepass, reach)
    depth_ranges = np.dstack([nearest, farthest])

    least_budget = _LEAST_BUDGET * (_FACES_SHARE if camera.spherical else 1)
    for_each_pixel = max(_SAMPLES_PER_PIXEL, least_budget / job.pixel_count)
    surplus = min(math.sqrt(for_each_pixel / _SAMPLES_PER_PIXEL), _MOST_SURPLUS)
    wanted = _greatest_in_cells(_samples_wanted(prepass, surplus), prepass, reach).clip(min=0)
    most = _most_within(wanted, for_each_pixel * wanted.size)
    samples = np.minimum(np.ceil(wanted), round(most)).astype(int)

    if is_over_budget(job, cut) and samples.any():
        most = min(math.sqrt(for_each_pixel), most, MAX_SIDE // 2 / max(job.shape[1:]))
        whole = slice(0, camera.height), slice(0, camera.width)
        patches = [Patch(whole, max(min(int(samples.max()), round(most)), 1))]
    else:
        patches = patches_over(samples, camera)
    for (rows, columns), side in patches:
        samples[_cells_of(rows), _cells_of(columns)] = side
    least_blur = SAMPLE_BLUR * (camera.pixel_size / most) ** 2
    return Sampling(patches, samples, depth_ranges, least_blur, cut, prepass.stats)


def is_over_budget(job: Job, cut: "Cut") -> bool:
    """If so, each patch would choose other splats to leave out, and the frame must be one patch."""
    whole = sum(count for count, tree in zip(job.counts, job.trees, strict=True) if not tree)
    in_cut = int(cut.splat_counts.sum(dtype=np.int64))
    return job.budget is not None and whole + in_cut > job.budget


def patches_over(samples: np.ndarray, camera: Camera) -> list[Patch]:
    """Few patches that give each cell of its frame these samples, or a few more."""
    patches = []
    for cells, side in _patches_in_cells(samples, 0, 0):
        rows, columns = (
            slice(span.start * CELL, min(span.stop * CELL, size))
            for span, size in zip(cells, (camera.height, camera.width), strict=True)
        )
        patches.append(Patch((rows, columns), side))
    return patches


def _cells_of(pixels: slice) -> slice:
    return slice(pixels.start // CELL, -(-pixels.stop // CELL))


def _greatest_in_cells(values: np.ndarray, prepass: Prepass, reach: int) -> np.ndarray:
    """Of values [h, w] at the prepass's splats, in and just around each cell. -inf for none."""
    side = CELL // prepass.step
    margin = 1 + -(-reach // prepass.step)
    greatest = np.where(np.isfinite(prepass.depths), values, -np.inf)
    for _ in range(2):  # the rows, and then the columns
        cells = -(-len(greatest) // side)
        padding = margin, margin + cells * side - len(greatest)
        padded = np.pad(greatest, [padding, (0, 0)], constant_values=-np.inf)
        greatest = np.max([padded[first::side][:cells] for first in range(side + 2 * margin)], 0).T
    return greatest


def _samples_wanted(prepass: Prepass, surplus: float) -> np.ndarray:
    """[h, w], along each side of a pixel."""
    # At about the trained size, the trainer's one sample is the right picture.
    for_size = np.where(
        prepass.by_size * TRAINED_FROM > 1, surplus * _FOR_SIZE * prepass.by_size, 1
    )
    return np.maximum(for_size, _FOR_ANGLE * prepass.by_angle).clip(1, _MOST_SAMPLES)


def _most_within(wanted: np.ndarray, budget: float) -> float:
    """The limit on `wanted` under which their squares add up to the budget.

    It is not rounded, so that the blur changes as gradually as the picture does.
    """
    squares = np.sort(np.ceil(wanted[wanted > 0])) ** 2
    # Were the limit among the cells from each on, those would share what the earlier ones leave.
    shares = (budget - (squares.cumsum() - squares)) / np.arange(len(squares), 0, -1)
    return min(math.sqrt(shares.max(initial=0)) or math.inf, _MOST_SAMPLES)


def _patches_in_cells(samples: np.ndarray, top: int, left: int) -> Iterator[Patch]:
    """It halves the cells [h, w] until each half is small and even enough."""
    rows, columns = np.flatnonzero(samples.any(axis=1)), np.flatnonzero(samples.any(axis=0))
    if not len(rows):
        return
    samples = samples[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    top, left = top + int(rows[0]), left + int(columns[0])
    height, width = samples.shape
    most = int(samples.max())
    taken = samples.size * (most * CELL) ** 2
    wasted = taken - (samples**2).sum() * CELL**2
    is_too_long = max(height, width) * most * CELL > MAX_SIDE // 2
    if taken <= _MOST_IN_PATCH and wasted <= _COST_OF_PATCH and not is_too_long:
        yield Patch((slice(top, top + height), slice(left, left + width)), most)
    elif height > width:
        yield from _patches_in_cells(samples[: height // 2], top, left)
        yield from _patches_in_cells(samples[height // 2 :], top + height // 2, left)
    else:
        yield from _patches_in_cells(samples[:, : width // 2], top, left)
        yield from _patches_in_cells(samples[:, width // 2 :], top, left + width // 2)
