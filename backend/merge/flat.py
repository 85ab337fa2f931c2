"""The scans as the camera sees them, as a textured sheet: for rays that a pane hardly bends."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..maths.srgb import decode_srgb, encode_srgb
from ..meshing.sheet import TOLERANCE, Sheet, band_sheet, filled, joined
from ..shot import Take
from .colour import ViewTransform
from .edges import is_jump
from .filters import least_around, sharpened

# These find the depth to within the sheet's tolerance.
_ROUNDS = 4
# Of its depth. Behind a flat scan's shards, the sheet would be reached only through them all, and
# Cycles ends a ray after a few clear faces.
_AHEAD = 1.5 * TOLERANCE
_MARGIN = 4
# In square pixels, the blur of reading a texture between its pixels.
_TEXTURE_VARIANCE = 1 / 6
# Three taps undo a blur only for coarse detail. With this, they nearly do for the finest too.
_BOOST = 2.25
# The depths have about this many pixels at most.
_DEPTH_PIXELS = 1920 * 1080
# Stands for the depth of a pixel that has no splat.
_NOTHING = 1e9
# The least alpha that a colour is divided by.
_FAINTEST = 1e-6
# Two renders' depths of one surface differ by less than this share.
_SAME = 1e-3


class FlatScans(NamedTuple):
    sheet: Sheet
    light: np.ndarray  # [H, W, 4] float32, scene-linear and premultiplied
    depths: np.ndarray  # [h, w] float32, perhaps coarser


def flat_scans(
    take: Take, view: ViewTransform, filter_variance: float, faintest: float
) -> FlatScans:
    """take: of the whole frame. faintest: pixels with less alpha are left clear.

    filter_variance: of the engine's pixel filter, which the picture is sharpened to withstand.
    """
    light = np.empty((*take.shape, 4), np.float32)
    depths = np.empty(take.shape, np.float32)
    sheets = []
    for band in take.bands(_MARGIN):
        unfiltered = band.take.unfiltered
        sample = unfiltered.sharp(with_depth=True)
        assert sample.depths is not None
        alpha = sample.layers[0, ..., 3]
        median = unfiltered.depths_of_alpha(
            alpha / 2, sample.depths[0], take.shot.camera.near, np.array(np.inf), _ROUNDS
        )
        median, distances = filled(median, alpha > faintest)
        sheets.append(
            band_sheet(band, median - _AHEAD * abs(median), distances, overlap=0, overhang=_MARGIN)
        )
        shown = (band.take.sharp() if take.settings.is_smooth else sample).layers[0]
        is_seen = shown[..., 3] > faintest
        depths[band.rows] = np.where(is_seen, median, _NOTHING)[band.core]
        variance = _BOOST * (filter_variance + _TEXTURE_VARIANCE)
        crisp = _sharpened_in_light(shown, variance)[band.core]
        crisp /= crisp[..., 3:].clip(min=1)
        crisp[~is_seen[band.core]] = 0
        light[band.rows] = view.light_of(crisp)
    step = math.ceil(math.sqrt(depths.size / _DEPTH_PIXELS))
    return FlatScans(joined(sheets), light, depths[step // 2 :: step, step // 2 :: step])


def _sharpened_in_light(shown: np.ndarray, variance: float) -> np.ndarray:
    """Premultiplied display values [h, w, 4]. The engine blurs light, so they keep their mean."""

    def through(curve: Callable[[np.ndarray], np.ndarray], picture: np.ndarray) -> np.ndarray:
        alpha = picture[..., 3:].clip(min=0)
        colours = curve(picture[..., :3].clip(min=0) / alpha.clip(min=_FAINTEST))
        return np.concatenate([alpha * colours, alpha], -1)

    return through(encode_srgb, sharpened(through(decode_srgb, shown), variance))


def with_reflections(
    rgba: np.ndarray,
    depth: np.ndarray,
    mirrored: np.ndarray,
    mirrored_depth: np.ndarray,
    reach: int,
) -> np.ndarray:
    """A render [h, w, 4] with what mirrors and glass show of the flat scans, but not them.

    EEVEE traces rays on the screen, so `mirrored` is a second render, whose camera sees them.
    reach: in pixels, how far the engine blurs them.
    """
    is_sheet = is_jump(mirrored_depth, depth, _SAME)
    sheet_depth = least_around(np.where(is_sheet, mirrored_depth, np.inf), reach)
    # That leaves out the edge of a pane or a mirror in front of it, which needs the second render.
    shows_sheet = sheet_depth < least_around(depth)
    return np.where(shows_sheet[..., None], rgba, mirrored)
