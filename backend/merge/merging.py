"""Put splats into a picture of opaque meshes: under and over them, pixel by pixel."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ..shot import Sample
from .colour import Film, ViewTransform
from .edges import Plate, find_edges
from .relight import AS_CAPTURED, Relighting

# Rasterizes each sample of the plate's pixels, with the depth limits [L, h, w] that it is given.
type Draw = Callable[[np.ndarray | None], Iterator[Sample]]


class Blend(NamedTuple):
    """Colours are scene-linear and premultiplied."""

    picture: np.ndarray  # [h, w, 4]. A pixel that no splat reaches keeps its bits
    splats: Callable[[], np.ndarray]  # [h, w, 4], them alone, as far as they can be seen
    alpha: np.ndarray  # [h, w], the splats' alpha in any share of the pixel that shows them all
    mean_depth: np.ndarray | None  # [h, w], if `draw` gave depths


def merge(
    plate: Plate, view: ViewTransform, draw: Draw, relighting: Relighting = AS_CAPTURED
) -> Blend:
    split = find_edges(plate)
    limits = None
    if np.isfinite(plate.depth).any():
        limits = np.repeat(plate.depth[None], len(split.depths), axis=0)
        limits[:, *split.pixels] = split.depths
    film = Film(plate.rgba, view, split, relighting)
    for sample in draw(limits):
        film.expose(sample)
    return Blend(film.picture(), film.splats, film.alpha, film.mean_depth)
