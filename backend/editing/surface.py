"""Where a ray meets a scan, for clicks and proxies."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ..model.camera import Camera
from ..model.linked import LinkedScan
from ..model.settings import Settings
from ..model.splats import Instance
from ..renderer import Renderer
from ..shot.median import bracket, depths_of_alpha

# A pixel with less alpha is haze, and has no surface.
SOLID = 0.4
# Each leaves a fifth of the range of depths.
_PICK_ROUNDS = 6
# For linked scans, which may not fit in memory whole.
_LINKED_BUDGET = 2_000_000


class Hit(NamedTuple):
    point: np.ndarray  # [3], in the world
    depth: float
    instance: int  # the one that shows most there


def geometry_settings(instances: Sequence[Instance]) -> Settings:
    is_linked = any(isinstance(instance.splats, LinkedScan) for instance in instances)
    return Settings(sh_degree=0, budget=_LINKED_BUDGET if is_linked else None)


def surface_depths(
    renderer: Renderer, camera: Camera, instances: Sequence[Instance], rounds: int
) -> np.ndarray:
    """The surface's view depth [H, W], or infinity. Each round narrows it to a fifth."""
    draw = partial(
        renderer.render,
        camera,
        geometry_settings(instances),
        instances=instances,
        waits_for_trees=False,
    )
    whole = draw(with_depth=True).to_numpy()
    assert whole.depths is not None
    alpha = whole.rgba[..., 3]
    if not (solid := alpha >= SOLID).any():
        return np.full(alpha.shape, np.inf)
    depths = depths_of_alpha(
        lambda limits: draw(depth_limits=limits).to_numpy().layers[..., 3],
        alpha / 2,
        bracket(camera.near, np.where(solid, whole.depths[0], camera.near)),
        rounds,
    )
    return np.where(solid, depths, np.inf)


def pick(
    renderer: Renderer, camera: Camera, instances: Sequence[Instance], x: float, y: float
) -> Hit | None:
    """What a click hits. x, y: in pixels from the top left corner."""
    ray = replace(camera, width=1, height=1, cx=camera.cx - x + 0.5, cy=camera.cy - y + 0.5)
    # An orthographic view starts far behind its scene.
    rounds = _PICK_ROUNDS + 3 * camera.orthographic
    depth = float(surface_depths(renderer, ray, instances, rounds)[0, 0])
    if depth == np.inf:
        return None
    draw = partial(renderer.render, ray, geometry_settings(instances), waits_for_trees=False)
    just_behind = [[depth + 0.01 * abs(depth)]]
    alphas = [
        float(draw(instances=[instance], depth_limits=just_behind).rgba[0, 0, 3])
        if len(instances) > 1
        else 1
        for instance in instances
    ]
    return Hit(camera.points_at(*np.array([[x], [y], [depth]]))[0], depth, int(np.argmax(alphas)))
