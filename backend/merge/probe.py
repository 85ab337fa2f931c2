"""Where the probe lies: see veil.py. It has one depth in each pixel, the splats' median."""

from typing import NamedTuple

import numpy as np

from ..meshing.sheet import Sheet, band_sheet, filled
from ..shot.take import FrameBand
from .edges import Plate, farthest_depths, is_jump, nearest_depths
from .filters import greatest_around

# Less alpha than this behind a veil is not worth the probe.
_NOTICEABLE = 0.01
# The share of its depth by which the probe keeps clear of a mesh: more than a sheet may be off.
_CLEARANCE = 0.01
# These narrow the depth to under a fifth of that.
_ROUNDS = 4
# In pixels. An engine's filter reads this far, and a panorama's edge ends at it.
_FILTER_REACH = 2
# In pixels, how much around the splats is rendered all the same, for a denoiser to go by.
CONTEXT = 12


class Reach(NamedTuple):
    """What the meshes' depths say about a scene that needs a probe. Both are [h, w]."""

    near: np.ndarray  # the first surface, however clear
    far: np.ndarray  # nothing behind this can be seen
    # Splats before `near` have nothing in front of them, so the probe can serve those behind it.
    may_split: bool

    @property
    def limits(self) -> np.ndarray:
        if not self.may_split:
            return self.far[None]
        return np.stack([np.where(is_jump(self.near, self.far), self.near, self.far), self.far])


def reach_of(plate: Plate, first: np.ndarray, is_first_known: bool) -> Reach:
    """plate: its depth may be that of any surface. first: [h, w], the first one's.

    is_first_known: nothing that has no depth can be in front of that.
    """
    may_split = is_first_known and not plate.is_blurred
    return Reach(nearest_depths(first), farthest_depths(plate), may_split)


def is_straddled(alphas: np.ndarray) -> np.ndarray:
    """Which pixels have splats on both sides of their first surface. alphas: for Reach.limits."""
    return _has_splats_behind(alphas) & (alphas[0] > _NOTICEABLE)


def _has_splats_behind(alphas: np.ndarray) -> np.ndarray:
    return alphas[-1] - alphas[0] > _NOTICEABLE


def probe_sheet(band: FrameBand, reach: Reach, may_skip: bool) -> Sheet:
    """may_skip: the engine needs no pixel that is far from the splats, and is spared them."""
    take = band.take.unfiltered
    camera = take.shot.camera
    sample = take.sharp(reach.limits, with_depth=True)
    assert sample.depths is not None
    alphas = sample.layers[..., 3]
    is_behind = _has_splats_behind(alphas)
    # Where there are splats behind a veil, those in front of it do not count.
    sums = alphas * np.nan_to_num(sample.depths, posinf=0)
    skipped = alphas[0] * is_behind
    weights = alphas[-1] - skipped
    means = (sums[-1] - sums[0] * is_behind) / weights.clip(min=1e-9)
    start = np.where(is_behind, reach.near, camera.near)
    depths = take.depths_of_alpha(skipped + weights / 2, means, start, reach.far, _ROUNDS)

    is_before = depths < reach.near
    depths = np.where(
        is_before,
        np.minimum(depths, (1 - _CLEARANCE) * reach.near),
        np.maximum(depths, (1 + _CLEARANCE) * reach.near),
    )
    depths = np.minimum(depths, (1 - _CLEARANCE) * reach.far)
    is_known = weights > 0
    # So that all of such a pixel's filter sees the probe behind the veil.
    is_beside = greatest_around(is_straddled(alphas))
    if is_beside.any():
        depths = np.where(is_beside, filled(depths, is_behind)[0], depths)
        is_known |= is_beside
    # A moving camera, a wide lens or EEVEE's overscan looks beyond the frame.
    overhang = _FILTER_REACH if take.shot.panorama else max(camera.width, camera.height) / 2
    depths, distances = filled(depths, is_known)
    if may_skip and not take.shot.is_blurred:
        depths = np.where(distances > CONTEXT, camera.near, depths)
    return band_sheet(band, depths, distances, _FILTER_REACH, overhang)
