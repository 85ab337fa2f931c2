"""From the renders of the scans' skins to the light on their splats."""

import numpy as np

from ...backend.merge.borders import matched
from ...backend.merge.filters import greatest_around, least_around
from ...backend.merge.relight import AS_CAPTURED, Relighting, SkinRenders, relighting_of, spread
from ...backend.merge.veil import Veil
from ...backend.model.lighting import Lighting
from ...backend.shot import Take
from .lighting_plan import LightingPlan
from .needs import Needs
from .plates import Plates
from .skin_material import GAUGE
from .snapshot import Snapshot
from .sources import SIDE_OF_MODE, Side

# Where meshes and fog are in a render too, it shows a skin so many pixels inside this much alpha.
_INSIDE, _SOLID = 2, 0.9
# The trust in a pixel that counts only where there is no better.
_DOUBTFUL = 1e-3
# Less than this gets through a veil that is too dense to measure light behind.
_DENSE = 0.02


def relighting_in(
    plates: Plates, take: Take, snapshot: Snapshot, needs: Needs, veil: Veil | None
) -> Relighting:
    lightings = []
    for scan in snapshot.scans:
        if not scan.is_indirect:
            lighting = Lighting() if scan.is_holdout else scan.lighting.on_splats()
            lightings.append((lighting, needs.lighting.group_of(scan.source)))
    groups = {group for lighting, group in lightings if lighting.catches_shadows}
    modes = {lighting.mode for lighting, _ in lightings if lighting.is_relit}
    if not (groups or modes):
        return AS_CAPTURED
    lights = {}
    outline = None
    for mode in sorted(modes):
        if needs.shows_meshes_in(SIDE_OF_MODE[mode]):
            light = _light_among_meshes(plates, take, veil)
        else:
            rgba = np.nan_to_num(plates.pixels("Combined", SIDE_OF_MODE[mode]))
            light = _light_alone(rgba, SIDE_OF_MODE[mode], plates, take)
            outline = rgba[..., 3]
        lights[mode] = light.clip(min=0) / GAUGE
    shadows = {group: _shadows(plates, take, needs.lighting, group) for group in groups}
    return relighting_of(take, plates.reach.far, lightings, SkinRenders(shadows, lights, outline))


def _shadows(plates: Plates, take: Take, plan: LightingPlan, group: int) -> np.ndarray:
    left = plates.pixels("Shadow Catcher", Side.SHADOWS, group)[..., :3]
    lost = 1 - np.nan_to_num(left, nan=1).clip(0, 1)  # light from meshes is mostly noise
    depth = plates.depth(Side.SHADOWS, group)
    # A pixel on the catcher's edge is mixed with one that has no shadow.
    is_known = least_around(np.isfinite(depth))
    if plan.catcher_groups[group] <= plan.with_proxies:  # their depth need not be the splats'
        return 1 - spread(lost, is_known)
    return 1 - _on_splats(lost, is_known, depth, plates, take)


def _light_alone(rgba: np.ndarray, side: Side, plates: Plates, take: Take) -> np.ndarray:
    alpha = rgba[..., 3].clip(0, 1)
    if not alpha.any():  # this band of the frame may still have floaters
        return np.broadcast_to(plates.mean_colour(side), (*take.shape, 3))
    light = rgba[..., :3] / alpha[..., None].clip(min=1e-6)
    # A denoiser is less sure of a pixel that is partly clear.
    return _on_splats(light, alpha**2, plates.depth(side), plates, take)


def _on_splats(
    values: np.ndarray, trust: np.ndarray, depth: np.ndarray, plates: Plates, take: Take
) -> np.ndarray:
    """A render of skins alone [h, w, 3], for every pixel. trust, depth: [h, w]."""
    # A skin is dark inside a mesh, where its splats may still show.
    is_hidden = greatest_around((plates.reach.far < depth) & np.isfinite(depth))
    values = spread(values, trust * np.where(is_hidden, _DOUBTFUL, 1))
    return matched(values, depth, take, plates.reach.far)


def _light_among_meshes(plates: Plates, take: Take, veil: Veil | None) -> np.ndarray:
    light = np.nan_to_num(plates.pixels("Combined", Side.LIGHT)[..., :3])
    alpha = take.sharp(plates.solid.depth[None]).layers[0, ..., 3]
    trust = np.maximum(least_around(alpha > _SOLID, _INSIDE), _DOUBTFUL * alpha**4)
    if veil:
        light = (light - veil.light[..., :3]) / veil.through.clip(min=_DENSE)
        trust *= veil.through.max(axis=2) > _DENSE
    light = spread(light, trust)
    depth = np.where(alpha > _SOLID, plates.depth(Side.LIGHT), np.inf)
    return matched(light, depth, take, plates.reach.far)
