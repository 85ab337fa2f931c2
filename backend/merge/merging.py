"""Put splats into a picture of meshes: under and over them, pixel by pixel."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ..host.errors import SplatError
from ..shot import Sample
from .colour import Film, ViewTransform, surfaces_of
from .edges import Plate, Split

# As Cycles' Depth pass has it: where there is nothing, and the alpha from which a thing counts.
_NO_DEPTH, _SOLID = 1e10, 0.5


class SplatPasses(NamedTuple):
    splats: np.ndarray  # [h, w, 4], as far as meshes leave them to be seen
    splat_depth: np.ndarray  # [h, w]
    combined_depth: np.ndarray  # [h, w]


class Merged(NamedTuple):
    """Colours are scene-linear and premultiplied."""

    picture: np.ndarray  # [h, w, 4]. A pixel that no splat reaches keeps its bits
    passes: SplatPasses | None = None


def without_splats(rgba: np.ndarray, depth: np.ndarray) -> Merged:
    """A picture [h, w, 4] and its depth [h, w], with the passes that no splats give."""
    return Merged(rgba, SplatPasses(np.zeros_like(rgba), np.full_like(depth, _NO_DEPTH), depth))


def merge(
    plate: Plate,
    split: Split,
    size: tuple[int, int],
    region: tuple[slice, slice],
    view: ViewTransform,
    draw: Callable[[np.ndarray | None], Iterator[Sample]],
    shadows: np.ndarray | None = None,
) -> Merged:
    """size: the frame's width and height. region: its rows and columns that the plate covers.
    draw: rasterizes the whole frame, with the depth limits that it is given. If it gives depths,
        the passes are made too.
    shadows: [h, w, 3], the share of their light that meshes leave to the splats.
    """
    wanted = tuple(len(range(side)[part]) for side, part in zip(size[::-1], region, strict=True))
    if plate.rgba.shape != (*wanted, 4):  # the kernel that blends them checks nothing
        raise SplatError(f"The render is {plate.rgba.shape[:2]} pixels, and {wanted} were expected")
    limits = None
    if np.isfinite(plate.depth).any() or len(split.pixels[0]):
        limits = np.full((len(split.depths), *size[::-1]), np.inf, np.float32)
        inside = limits[:, *region]
        inside[:] = plate.depth
        inside[:, *split.pixels] = split.depths
    film = Film(plate.rgba, surfaces_of(plate.rgba, split, size, region, view, shadows), view)
    depth = None
    for sample in draw(limits):
        film.expose(sample)
        if sample.depths is not None:
            depth = sample.depths[(-1, *region)].copy()  # of the farthest layer, which has them all
    if depth is None:
        return Merged(film.picture())
    splats = film.splats()
    combined = np.where(splats[..., 3] >= _SOLID, depth, plate.depth)
    passes = SplatPasses(splats, depth.clip(max=_NO_DEPTH), combined.clip(max=_NO_DEPTH))
    return Merged(film.picture(), passes)
