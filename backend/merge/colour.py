"""Blend splats, whose colours are display values, over a scene-linear picture.

What lies under them goes through the view transform, is blended there as the trainer blended, and
comes back through the transform's inverse. Blender then shows the scan as it was trained.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..srgb import decode_srgb, encode_srgb

# Under splats that let more than this through, highlights beyond display white fade back in.
_FAINT = 0.9
_TINY = 1e-12


class ViewTransform(NamedTuple):
    """Each takes RGB, [..., 3], and returns a new array."""

    to_display: Callable[[np.ndarray], np.ndarray]
    to_scene: Callable[[np.ndarray], np.ndarray]
    least: float = 0.0  # of the scene values that a merged pixel may have


def blend_over(
    splats: np.ndarray, under: np.ndarray, shares: np.ndarray, view: ViewTransform
) -> np.ndarray:
    """Scene-linear, premultiplied pixels [n, 4], each made of K surfaces with splats in front.

    splats: [K, n, 4], display values. under: [K, n, 4], scene-linear. shares: [K, n, 1].
    """
    alpha = under[..., 3:].clip(0, 1)
    shown = alpha * view.to_display(under[..., :3] / alpha.clip(min=_TINY)).clip(0, 1)
    shown = np.concatenate([shown, alpha], axis=2)
    clear = 1 - splats[..., 3:]
    merged = _to_scene(splats + clear * shown, shares, view)

    # The way there and back clips highlights and shifts some colours. Giving that back under faint
    # splats keeps a scan's outermost pixels the same as their neighbours.
    fade = ((shares * clear).sum(axis=0) - _FAINT) / (1 - _FAINT)  # [n, 1]
    faint = fade[:, 0] > 0
    shares = shares[:, faint]
    lost = (shares * under[:, faint]).sum(axis=0) - _to_scene(shown[:, faint], shares, view)
    merged[faint, :3] += fade[faint] * lost[:, :3]
    return merged.clip(min=view.least)


def _to_scene(shown: np.ndarray, shares: np.ndarray, view: ViewTransform) -> np.ndarray:
    """[K, n, 4] premultiplied display values, to [n, 4] premultiplied scene-linear ones."""
    weights = shares * shown[..., 3:]
    alpha = weights.sum(axis=0)
    colours = (shown[..., :3] / shown[..., 3:].clip(min=_TINY)).clip(0, 1)
    if len(colours) == 1:
        colour = colours[0]
    else:
        # Mixed as light from the display. In the scene's light AgX's white is 16, and makes a halo.
        colour = encode_srgb((weights * decode_srgb(colours)).sum(axis=0) / alpha.clip(min=_TINY))
    return np.concatenate([alpha * view.to_scene(colour), alpha], axis=1)
