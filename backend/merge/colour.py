"""Blend splats, whose colours are display values, over a scene-linear picture.

What lies under them goes through the view transform, is blended there as the trainer blended, and
comes back through the transform's inverse. Blender then shows the scan as it was trained.

Edges and blur are mixed as the display's light, before the inverse. In the scene's light AgX's
white is 16, and would make a halo.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..host.errors import SplatError
from ..kernels.jit import inline, kernel
from ..maths.srgb import decode_srgb, encode_srgb
from ..shot import Sample
from .edges import NO_SPLIT, Split
from .relight import AS_CAPTURED, Relighting

# Under splats that let more than this through, highlights beyond display white fade back in.
_FAINT = 0.9
_TINY = 1e-12
# Interpolated, this is within 1e-7 of the curve.
_STEPS = 4096
_DECODED = decode_srgb(np.arange(_STEPS + 2) / _STEPS).astype(np.float32)
# Shadows darken display values as they would this grey.
_MIDDLE_GREY = 0.18


class ViewTransform(NamedTuple):
    """Each function takes RGB, [..., 3], and returns a new array."""

    to_display: Callable[[np.ndarray], np.ndarray]
    to_scene: Callable[[np.ndarray], np.ndarray]
    least: float = 0.0  # of the scene values that a merged pixel may have
    white: float = 1.0  # the brightest display value
    to_albedo: Callable[[np.ndarray], np.ndarray] = decode_srgb  # as for an sRGB texture

    def exposed(self, gain: float) -> "ViewTransform":
        """For a picture whose light has been multiplied by `gain`, as the splats' then is."""
        if gain == 1:
            return self
        return self._replace(
            to_display=lambda light: self.to_display(light / gain),
            to_scene=lambda shown: self.to_scene(shown) * gain,
        )

    def light_of(self, shown: np.ndarray) -> np.ndarray:
        """From premultiplied display values [..., 4] to the scene's light, never negative."""
        alpha = shown[..., 3:].clip(0, 1)
        colours = self.to_scene((shown[..., :3] / alpha.clip(min=_TINY)).clip(0, self.white))
        return np.concatenate([alpha * colours.clip(min=0), alpha], -1)


class Surfaces(NamedTuple):
    """What lies under the splats: one surface for each pixel, and more for those that are split."""

    pixels: np.ndarray  # [n] int64, in the plate
    places: np.ndarray  # [n] int64, in a sample's layers
    shares: np.ndarray  # [n] float32
    shown: np.ndarray  # [n, 4] float32, premultiplied display values
    gains: np.ndarray  # [h w, 3] float32, for the splats' colours; or [0, 3]
    light: np.ndarray  # [n, 4] float32, the scene's; or [0, 4] if no splat is relit


class _Sums(NamedTuple):
    """For each pixel, over the samples. Each is [h w, 4] float32, and premultiplied."""

    light: np.ndarray  # the display's
    splats: np.ndarray  # their own display values, without shadows
    behind: np.ndarray  # the scene's light that gets through them, if Surfaces has it

    @classmethod
    def zeros(cls, count: int) -> "_Sums":
        return cls(*np.zeros((3, count, 4), np.float32))


def _surfaces_of(
    rgba: np.ndarray, split: Split, view: ViewTransform, relighting: Relighting
) -> Surfaces:
    """Each pixel's nearest surface, and then the further ones of the split pixels, by layer."""
    height, width, _ = rgba.shape
    pixels = np.arange(height * width)
    split_pixels = split.pixels[0] * width + split.pixels[1]
    further_layers = np.arange(1, len(split.depths))
    further_places = split_pixels + len(pixels) * further_layers[:, None]

    colours = np.concatenate([rgba.reshape(-1, 4), *split.colours[1:]], dtype=np.float32)
    colours[split_pixels] = split.colours[0]
    shares = np.concatenate([np.ones(len(pixels)), *split.shares[1:]], dtype=np.float32)
    shares[split_pixels] = split.shares[0]

    light = colours[: 0 if relighting.gained is None else None].copy()

    # From the scene's light to display values, in place.
    alpha = colours[:, 3:] = colours[:, 3:].clip(0, 1)
    shown = view.to_display(colours[:, :3] / alpha.clip(min=_TINY))
    np.multiply(shown.clip(0, view.white, out=shown), alpha, out=colours[:, :3])

    gains = np.empty((0, 3))
    if relighting.shadows is not None:
        shadowed_grey = encode_srgb(_MIDDLE_GREY * relighting.shadows.reshape(-1, 3))
        gains = shadowed_grey / encode_srgb(np.array(_MIDDLE_GREY))
    return Surfaces(
        pixels=np.concatenate([pixels, np.tile(split_pixels, len(further_layers))]),
        places=np.concatenate([pixels, further_places.ravel()]),
        shares=shares,
        shown=colours,
        gains=gains.astype(np.float32),
        light=light,
    )


class Film:
    """Gathers the light of one or more samples over a picture of meshes, rgba: [h, w, 4].

    A sample has a layer for each of the split's surfaces.
    """

    def __init__(
        self,
        rgba: np.ndarray,
        view: ViewTransform,
        split: Split = NO_SPLIT,
        relighting: Relighting = AS_CAPTURED,
    ) -> None:
        self._rgba = rgba
        self._surfaces = _surfaces_of(rgba, split, view, relighting)
        self._relighting = relighting
        self._layer_count = len(split.depths)
        self._alpha = np.zeros(rgba.shape[:2], np.float32)
        # [h, w], of the farthest layer of the last sample that had depths.
        self.mean_depth: np.ndarray | None = None
        self._view = view
        self._samples = 0
        self._sums = _Sums.zeros(self._alpha.size)

    def expose(self, sample: Sample) -> None:
        if sample.layers.shape != (
            self._layer_count,
            *self._rgba.shape,
        ):  # the kernel checks nothing
            drawn, rendered = sample.layers.shape[1:3], self._rgba.shape[:2]
            raise SplatError(f"The render is {rendered} pixels, and {drawn} were expected")
        sample = self._relighting.trimmed(sample)
        held_out = np.empty(0, np.float32) if sample.held_out is None else sample.held_out.ravel()
        layers = sample.layers.reshape(-1, 4)
        _expose(self._surfaces, layers, held_out, self._view.white, self._sums)
        self._samples += 1
        self._alpha += sample.layers[-1, ..., 3]
        if sample.depths is not None:
            self.mean_depth = sample.depths[-1].copy()

    @property
    def alpha(self) -> np.ndarray:
        """[h, w], of the farthest layer."""
        return self._alpha / self._samples

    def picture(self) -> np.ndarray:
        sums = self._sums
        touched = np.flatnonzero(sums.splats[:, 3])
        merged = self._to_scene(sums.light.take(touched, axis=0) / self._samples)

        # The way there and back clips highlights and shifts some colours. Giving that back under
        # faint splats keeps a scan's outermost pixels the same as their neighbours.
        fade = (1 - sums.splats[touched, 3] / self._samples - _FAINT) / (1 - _FAINT)
        faint = np.flatnonzero(fade > 0)
        picture = self._rgba.reshape(-1, 4).copy()
        bare = _Sums.zeros(len(picture))
        none = np.empty((0, 4), np.float32)
        _expose(self._surfaces, none, none.ravel(), self._view.white, bare)
        lost = picture[touched[faint]] - self._to_scene(bare.light[touched[faint]])
        merged[faint, :3] += fade[faint, None] * lost[:, :3]
        self._relight(merged, touched, sums.behind)
        picture[touched] = merged.clip(min=self._view.least)
        return picture.reshape(self._rgba.shape)

    def splats(self) -> np.ndarray:
        shown = self._sums.splats / self._samples
        if len(self._surfaces.gains):
            shown[:, :3] *= self._surfaces.gains
        light = self._view.light_of(shown)
        self._relight(light, slice(None), None)
        return light.reshape(self._rgba.shape)

    def _relight(
        self, light: np.ndarray, pixels: np.ndarray | slice, behind: np.ndarray | None
    ) -> None:
        """The scene's light [n, 4] of those pixels, in place. behind: see _Sums.

        What is relit is mixed in the scene's light, as a mesh is, and has no brightest value.
        """
        kept = self._relighting.kept
        gained = self._relighting.gained
        if kept is None or gained is None:
            return
        kept = kept.reshape(-1, 3)[pixels]
        splats = self._sums.splats[pixels] / self._samples
        alpha = splats[:, 3:]
        albedo = self._view.to_albedo(splats[:, :3] / alpha.clip(min=_TINY)).clip(min=0)
        light[:, :3] *= kept
        light[:, :3] += alpha * albedo * gained.reshape(-1, 3)[pixels]
        if behind is not None:
            light[:, :3] += (1 - kept) * behind[pixels, :3] / self._samples

    def _to_scene(self, light: np.ndarray) -> np.ndarray:
        """From the display's premultiplied light [n, 4] to the scene's, in place."""
        alpha = light[:, 3:]
        shown = encode_srgb(light[:, :3] / alpha.clip(min=_TINY))
        np.multiply(self._view.to_scene(shown), alpha, out=light[:, :3])
        return light


@inline
def _decoded(shown: float) -> float:
    if not shown <= 1:
        return ((shown + 0.055) / 1.055) ** 2.4
    place = max(shown, 0) * _STEPS
    step = int(place)
    return _DECODED[step] + (place - step) * (_DECODED[step + 1] - _DECODED[step])


@kernel
def _expose(
    surfaces: Surfaces,
    layers: np.ndarray,
    held_out: np.ndarray,
    white: float,
    sums: _Sums,
) -> None:
    """Add one sample's light to the sums. With no layers, it is that of the meshes alone."""
    light, splats, behind = sums
    for index in range(len(surfaces.pixels)):
        pixel = surfaces.pixels[index]
        place = surfaces.places[index]
        share = surfaces.shares[index]
        cover = layers[place, 3] if len(layers) else 0.0
        alpha = cover + (1 - cover) * surfaces.shown[index, 3]
        if len(held_out):
            alpha = max(alpha - held_out[place], 0.0)
        light[pixel, 3] += share * alpha
        for channel in range(3):
            splat_colour = layers[place, channel] if cover else 0.0
            if cover:
                splats[pixel, channel] += share * splat_colour
                splat_colour *= surfaces.gains[pixel, channel] if len(surfaces.gains) else 1.0
            if len(surfaces.light):
                behind[pixel, channel] += share * (1 - cover) * surfaces.light[index, channel]
            blended = splat_colour + (1 - cover) * surfaces.shown[index, channel]
            shown = blended / max(alpha, _TINY)
            light[pixel, channel] += share * alpha * _decoded(min(shown, white))
        if cover:
            splats[pixel, 3] += share * cover
