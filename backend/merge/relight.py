"""The scene's light on scans, pixel by pixel, from an engine's renders of their skins."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..model.lighting import Lighting
from ..shot import Sample, Take
from .filters import blurred, greatest_around, least_around

_TINY = 1e-6


class Relighting(NamedTuple):
    """A splat has `kept` times its shadowed captured light, plus `gained` times its albedo."""

    shadows: np.ndarray | None = None  # [h, w, 3], the share of its light that shadows leave
    kept: np.ndarray | None = None  # [h, w, 3]
    gained: np.ndarray | None = None  # [h, w, 3]. It is None if `kept` is
    outline: np.ndarray | None = None  # [h, w], the share of each pixel that relit skins cover

    def trimmed(self, sample: Sample) -> Sample:
        """Relit splats end where their skin does, if that is within a pixel.

        The trained filter widens a scan by about so much. Relit, that rim would be a halo, and
        would not meet the scan's shadow. A thing too thin to lose a pixel is left as it is.
        """
        if self.kept is None or self.outline is None:
            return sample
        alpha = np.moveaxis(sample.layers[..., 3], 0, -1)  # [h, w, L]
        inner = least_around(alpha)
        rim = greatest_around(inner) - np.maximum(inner, self.outline[..., None])
        cut = rim.clip(min=0) * (1 - self.kept.max(axis=2, keepdims=True))
        left = np.moveaxis(1 - cut / alpha.clip(min=_TINY), -1, 0).astype(np.float32)
        layers = np.multiply(sample.layers, left[..., None], order="C")
        held_out = None if sample.held_out is None else sample.held_out * left
        return Sample(layers, sample.depths, held_out)


AS_CAPTURED = Relighting()


class SkinRenders(NamedTuple):
    """Each is [h, w, 3], and known in every pixel."""

    shadows: dict[int, np.ndarray]  # for each group of scans that catch them: see Relighting
    lights: dict[str, np.ndarray]  # on a white surface, for each mode that is in use
    outline: np.ndarray | None  # [h, w]


def relighting_of(
    take: Take, limits: np.ndarray, lightings: Sequence[tuple[Lighting, int]], renders: SkinRenders
) -> Relighting:
    """limits: [h, w], the depth behind which splats are hidden.

    lightings: for each of the take's instances, with its key in the renders' shadows.
    """
    kept, lost, gained = np.zeros((3, *take.shape, 3), np.float32)
    for (lighting, group), share in _shares(take, limits, lightings).items():
        kept += lighting.kept * share
        if lighting.catches_shadows:
            lost += lighting.kept * share * (1 - renders.shadows[group])
        if lighting.is_relit:
            gained += lighting.gained * share * renders.lights[lighting.mode]
    shadows = (1 - lost / kept.clip(min=_TINY)).clip(0, 1) if renders.shadows else None
    if not renders.lights:
        return Relighting(shadows)
    return Relighting(shadows, kept, gained, None if take.settings.is_smooth else renders.outline)


def spread(values: np.ndarray, trust: np.ndarray) -> np.ndarray:
    """Values [h, w, c] as they are where the trust [h, w] is 1, and from around where it is 0.

    A skin never has quite the outline of its splats. It is 0 if nothing is trusted.
    """
    weights = trust[..., None].astype(np.float32)
    if weights.min() >= 1 or max(trust.shape) == 1:
        return np.where(weights > 0, values, 0)
    height, width = trust.shape
    sums = np.dstack([values * weights, weights])
    sums = np.pad(sums, [(0, height % 2), (0, width % 2), (0, 0)])
    sums = sums[::2] + sums[1::2]
    sums = sums[:, ::2] + sums[:, 1::2]
    coarse = spread(sums[..., :-1] / sums[..., -1:].clip(min=1e-20), sums[..., -1].clip(max=1))
    around = blurred(coarse.repeat(2, axis=0).repeat(2, axis=1))[:height, :width]
    return around + weights * (values - around)


def _shares[Kind](take: Take, limits: np.ndarray, kinds: Sequence[Kind]) -> dict[Kind, np.ndarray]:
    """Of the splats' colour [h, w, 3], for each kind of instance. Each kind takes a drawing."""
    distinct = list(dict.fromkeys(kinds))
    if len(distinct) == 1:
        return {kinds[0]: np.ones(3, np.float32)}
    colours = {}
    for kind in distinct:
        paints = [None if each == kind else (0.0, 0.0, 0.0) for each in kinds]
        colours[kind] = take.sharp(limits[None], paints=paints).layers[0, ..., :3].copy()
    total = np.sum(list(colours.values()), axis=0)
    is_known = total.any(axis=2)
    shares = {}
    for kind, colour in colours.items():
        # A channel that they all lack goes by the others.
        usual = colour.sum(axis=2, keepdims=True) / total.sum(axis=2, keepdims=True).clip(min=1e-30)
        share = np.where(total > 0, colour / total.clip(min=1e-30), usual)
        shares[kind] = np.where(is_known[..., None], share, spread(share, is_known))
    return shares
