"""Put the scans into an engine's passes, as a glowing mesh would be in them."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from . import cryptomatte
from .edges import Mist
from .merging import Blend
from .surface import SOLID, Surface

# What Cycles' Depth pass has where there is nothing.
NO_DEPTH = 1e10
CRYPTOMATTES = "CryptoObject", "CryptoAsset", "CryptoMaterial"
# Each holds two ranks, and Blender makes at most 16.
_CRYPTOMATTE_PASSES = 8
# Scans of which this share shows have nothing in front of them.
_ALL = 0.99


class Label(NamedTuple):
    """What passes know a scan by."""

    name: str
    asset: str  # the name of its topmost parent
    pass_index: int


class Scans(NamedTuple):
    surface: Surface
    labels: Sequence[Label]  # for each instance
    mist: Mist | None  # the user's
    meshes: np.ndarray  # [h, w, 4], the engine's picture


class Rule(NamedTuple):
    channels: str
    # From the engine's pass [h, w, channels]. None for Cryptomatte's, which are made together.
    with_scans: Callable[[np.ndarray, Scans], np.ndarray] | None


def _where_solid(values: Callable[[Scans], np.ndarray]) -> Callable[..., np.ndarray]:
    def with_scans(own: np.ndarray, scans: Scans) -> np.ndarray:
        return np.where(scans.surface.is_solid[..., None], np.atleast_3d(values(scans)), own)

    return with_scans


def _hidden(own: np.ndarray, scans: Scans) -> np.ndarray:
    return own * (1 - scans.surface.cover[..., None])


def _of_the_world(own: np.ndarray, scans: Scans) -> np.ndarray:
    return own * (1 - scans.surface.blend.alpha[..., None])


def _of_surfaces(own: np.ndarray, scans: Scans) -> np.ndarray:
    """Where one is in front of the scans and only the world behind, they hide none of it."""
    surface = scans.surface
    is_in_front = np.isinf(surface.reach.far) & (surface.cover < _ALL * surface.blend.alpha)
    return np.where(is_in_front[..., None], own, _hidden(own, scans))


def _emission(own: np.ndarray, scans: Scans) -> np.ndarray:
    return _of_surfaces(own, scans) + scans.surface.light[..., :3]


def _albedo(own: np.ndarray, scans: Scans) -> np.ndarray:
    return (_hidden(own, scans) + scans.surface.light[..., :3]).clip(0, 1)


def _mean_depth(own: np.ndarray, scans: Scans) -> np.ndarray:
    return _hidden(own, scans) + (scans.surface.cover * scans.surface.depth)[..., None]


def _noisy(own: np.ndarray, scans: Scans) -> np.ndarray:
    return scans.surface.blend.picture + _hidden(own - scans.meshes, scans)


def _mist(own: np.ndarray, scans: Scans) -> np.ndarray:
    surface = scans.surface
    if scans.mist is None:
        return own
    rows, columns = np.ogrid[: own.shape[0], : own.shape[1]]
    near, of_scans, far = (
        scans.mist.of(depth, rows, columns)
        for depth in (surface.reach.near, surface.depth, surface.reach.far)
    )
    alpha = surface.blend.alpha
    hidden = (alpha - surface.cover).clip(min=0)
    # What hides the splats has the mist that the farthest surface does not explain.
    in_front = alpha * own[..., 0] - surface.cover * far
    in_front = in_front.clip(hidden * near * (near < of_scans), hidden * of_scans)
    return ((1 - alpha) * own[..., 0] + in_front + surface.cover * of_scans)[..., None]


def _motion(scans: Scans) -> np.ndarray:
    """In pixels, right and up: from now to the frame before, and from the next frame to now."""
    surface = scans.surface
    shot = surface.take.shot
    if shot.has_motion_blur:  # as the engines leave it
        return np.zeros(1)
    now = surface.places_at(shot.now)
    return np.dstack([surface.places_at(0) - now, now - surface.places_at(-1)]) * (1, -1, 1, -1)


def _index(scans: Scans) -> np.ndarray:
    return np.array([label.pass_index for label in scans.labels])[scans.surface.owners[0][0]]


def cryptomatte_passes(kind: str) -> list[str]:
    return [f"{kind}{number:02}" for number in range(_CRYPTOMATTE_PASSES)]


RULES = {
    "Depth": Rule("Z", _where_solid(lambda scans: scans.surface.depth)),
    "Mist": Rule("Z", _mist),
    "Position": Rule("XYZ", _where_solid(lambda scans: scans.surface.position)),
    "Normal": Rule("XYZ", _where_solid(lambda scans: scans.surface.normal)),
    "Vector": Rule("XYZW", _where_solid(_motion)),
    "Object Index": Rule("X", _where_solid(_index)),
    "Material Index": Rule("X", _where_solid(lambda _: np.zeros(1))),
    "Noisy Image": Rule("RGBA", _noisy),
    "Denoising Albedo": Rule("RGB", _albedo),
    "Denoising Specular Albedo": Rule("RGB", _hidden),
    "Denoising Normal": Rule("XYZ", _hidden),
    "Denoising Roughness": Rule("X", _hidden),
    "Denoising Depth": Rule("Z", _mean_depth),
    # A light pass is multiplied by its colour, so these make the passes add up to the picture.
    "Emission": Rule("RGB", _emission),
    "Environment": Rule("RGB", _of_the_world),
    "Diffuse Color": Rule("RGB", _of_surfaces),
    "Glossy Color": Rule("RGB", _of_surfaces),
    "Transmission Color": Rule("RGB", _of_surfaces),
    **{name: Rule("rgba", None) for kind in CRYPTOMATTES for name in cryptomatte_passes(kind)},
}


def matte_names(kind: str, labels: Sequence[Label]) -> list[str]:
    """Each instance's name in one of CRYPTOMATTES. A scan has no material."""
    objects, assets = [label.name for label in labels], [label.asset for label in labels]
    return {"CryptoObject": objects, "CryptoAsset": assets}.get(kind, [])


def passes_with_scans(own: Mapping[str, np.ndarray], scans: Scans) -> dict[str, np.ndarray]:
    """own: some of RULES, as the engine gave them. A Cryptomatte needs all of its passes."""
    passes = {
        name: rule(pixels, scans)
        for name, pixels in own.items()
        if (rule := RULES[name].with_scans)
    }
    for kind in CRYPTOMATTES:
        if names := [name for name in cryptomatte_passes(kind) if name in own]:
            levels = np.stack([own[name] for name in names], 2)  # [h, w, passes, 4]
            pairs = levels.reshape(*levels.shape[:2], -1, 2)
            pairs = cryptomatte.with_scans(pairs, scans.surface, matte_names(kind, scans.labels))
            passes.update(zip(names, np.moveaxis(pairs.reshape(levels.shape), 2, 0), strict=True))
    return passes


class SplatPasses(NamedTuple):
    """Those of the Splat Passes node, in its order. Each is [h, w, ...]."""

    colour: np.ndarray
    alpha: np.ndarray
    depth: np.ndarray
    combined_depth: np.ndarray


def splat_passes(mesh_depth: np.ndarray, blend: Blend | None) -> SplatPasses:
    """mesh_depth: [h, w]. blend: with its mean depth, or None if there are no scans."""
    if blend is None or blend.mean_depth is None:
        splats = np.zeros((*mesh_depth.shape, 4))
        depth = np.full_like(mesh_depth, NO_DEPTH)
    else:
        splats = blend.splats()
        depth = blend.mean_depth.clip(max=NO_DEPTH)
    combined = np.where(splats[..., 3] >= SOLID, depth, mesh_depth.clip(max=NO_DEPTH))
    return SplatPasses(splats, splats[..., 3], depth, combined)
