"""Put splats behind whatever stands in front of them: smoke, fog, see-through surfaces or hair.

The engine is asked what that does, with a probe: a sheet in the splats' place. Light adds up, so
a black sheet gives the light from in front of it, and a glowing one how much gets through.
"""

from typing import NamedTuple

import numpy as np

from ..maths.srgb import decode_srgb, encode_srgb
from .colour import Film, ViewTransform
from .filters import greatest_around, least_around, median_around, padded
from .merging import Blend, Draw
from .probe import Reach, is_straddled
from .relight import AS_CAPTURED, Relighting

_TINY = 1e-4
# A share this near to 0 or 1 is all or nothing. EEVEE's half floats are far finer.
_NEARLY = 0.01
# Where less than this gets through, the probe's picture gives way to the scene's own.
_DENSE = 0.05
# In pixels, for each round of the filter.
_DENOISING_STEPS = 1, 2, 4
# Neighbours whose medians differ by this many sigmas of noise, or more, are left apart.
_NOISE_SIGMAS = 2.5


class Veil(NamedTuple):
    light: np.ndarray  # [h, w, 4], premultiplied, of all that is in front of the probe
    through: np.ndarray  # [h, w, 3], the share of the probe's light that reaches the camera


def veil_of(black: np.ndarray, through: np.ndarray) -> Veil:
    """black: [h, w, 4], the render with a black probe."""
    through = np.nan_to_num(through).clip(0, 1)
    light = np.nan_to_num(black)
    light[..., 3] -= through.mean(axis=2)  # the probe's own alpha
    return Veil(light.clip(min=0), through)


def denoised(through: np.ndarray, samples: int) -> np.ndarray:
    """Shares [h, w, 3] that are each the mean of so many rays, which get through or do not.

    That says how noisy they are, so edges are kept, and so are shares of 0 and 1.
    """
    height, width, _ = through.shape
    for step in _DENOISING_STEPS:
        grey = through.mean(axis=2)
        typical = median_around(grey)
        variance = (typical * (1 - typical)).clip(min=0) / (samples * step**2)
        # Rays through a volume carry weights, which add noise. Unlike an edge, it is all around.
        scatter = median_around(greatest_around(abs(grey - typical)))
        variance = np.maximum(variance, np.minimum(least_around(scatter) ** 2, 1 / samples))
        sharpness = 1 / (_NOISE_SIGMAS**2 * variance + 1e-12)
        wide, wide_typical = padded(through, step), padded(typical, step)
        total = np.zeros_like(through)
        weights = np.zeros_like(grey)
        for row, column in np.ndindex(3, 3):
            there = (
                slice(row * step, row * step + height),
                slice(column * step, column * step + width),
            )
            weight = (1 - sharpness * (wide_typical[there] - typical) ** 2).clip(min=0)
            total += weight[..., None] * wide[there]
            weights += weight
        through = total / weights[..., None]
    return through


def merge_veiled(
    rgba: np.ndarray,
    reach: Reach,
    veil: Veil,
    view: ViewTransform,
    draw: Draw,
    relighting: Relighting = AS_CAPTURED,
) -> Blend:
    """As merge(). rgba: [h, w, 4], the render with no probe."""
    through = np.dstack([veil.through, veil.through.mean(axis=2)])  # [h, w, 4], alpha's too
    behind = ((rgba - veil.light) / through.clip(min=_TINY)).clip(min=0)
    # The veil as a surface, for splats in front of it. What glows brighter is added afterwards.
    surface = (veil.light / (1 - through).clip(min=_TINY)).clip(0, 1)
    surface[..., :3] = np.minimum(surface[..., :3], surface[..., 3:])
    far_film = Film(behind, view, relighting=relighting)
    near_film = Film(surface, view, relighting=relighting) if reach.may_split else None
    for sample in draw(reach.limits):
        far_film.expose(sample.layer(-1))
        if near_film:
            # Two pixels more than the probe lies behind the veil, since an engine's filter is wide.
            is_unveiled = greatest_around(is_straddled(sample.layers[..., 3]), 3)
            sample.layers[0] *= is_unveiled[..., None]
            if sample.held_out is not None:
                sample.held_out[0] *= is_unveiled
            near_film.expose(sample.layer(0))

    far = far_film.picture()
    picture = veil.light + through * far
    if near_film:
        glow = veil.light - (1 - through) * surface
        picture += (1 - through) * (near_film.picture() - surface)
        picture -= near_film.alpha[..., None] * glow
    # Two renders never quite agree. Where splats hardly show, the scene's own is right.
    alpha = far_film.alpha
    trust = alpha * (through.max(axis=2) / _DENSE).clip(max=1)
    if near_film:
        trust = np.maximum(trust, near_film.alpha)
    picture += (1 - trust[..., None]) * (rgba - veil.light - through * behind)
    _mix_edges_as_shown(picture, far, veil, alpha, view)
    picture[..., 3] = picture[..., 3].clip(0, 1)
    picture = np.where(alpha[..., None] > 0, picture.clip(min=view.least), rgba)

    def splats() -> np.ndarray:
        shown = through * far_film.splats()
        return shown + (1 - through) * near_film.splats() if near_film else shown

    return Blend(picture, splats, alpha, far_film.mean_depth)


def _mix_edges_as_shown(
    picture: np.ndarray,
    far: np.ndarray,
    veil: Veil,
    alpha: np.ndarray,
    view: ViewTransform,
) -> None:
    """An opaque mesh's edge is mixed as the display's light, for the reason in colour.py."""
    through = veil.through.mean(axis=2)
    is_clear = (through > 1 - _NEARLY) & (veil.light.max(axis=2) < _NEARLY)
    is_edge = greatest_around(is_clear, 2) & (least_around(through, 2) < _NEARLY)
    is_edge &= (through > 0) & (through < 1 - _NEARLY)
    is_edge &= (alpha > 0.5) & (picture[..., 3] > 1 - _NEARLY)
    share = through[is_edge][:, None]
    scan = far[is_edge][:, :3]
    mesh = (picture[is_edge][:, :3] - share * scan) / (1 - share)
    scan_light, mesh_light = (
        decode_srgb(view.to_display(rgb).clip(0, view.white)) for rgb in (scan, mesh)
    )
    picture[is_edge, :3] = view.to_scene(encode_srgb(share * scan_light + (1 - share) * mesh_light))
