"""Where a ray meets a scan: the depth by which half of its light has been stopped.

The splats' mean depth will not do. It lies behind a surface that lets a little through, and is
that of their centres and not of the point on the ray.
"""

from collections.abc import Callable

import numpy as np

from ..layout.rules import MAX_LAYERS

# Half of the weight cannot lie beyond twice its mean, from where it starts. The rest is slack.
_FARTHEST = 2.2


def bracket(
    start: np.ndarray | float, means: np.ndarray, end: np.ndarray | float = np.inf
) -> tuple[np.ndarray, np.ndarray]:
    """The least and greatest median [H, W] of splats between two depths, with these mean depths."""
    least = np.broadcast_to(start, means.shape)
    return least, np.minimum(least + _FARTHEST * (means - least).clip(min=0), end)


def depths_of_alpha(
    alphas_before: Callable[[np.ndarray], np.ndarray],
    wanted: np.ndarray,
    between: tuple[np.ndarray, np.ndarray],
    rounds: int,
) -> np.ndarray:
    """The depths [H, W] at which the splats' alpha reaches `wanted`. A round leaves a fifth.

    alphas_before: from depth limits [L, H, W] to the alpha in front of each.
    """
    low = between[0].astype(np.float32)
    span = (between[1] - low).astype(np.float32)
    steps = np.arange(1, MAX_LAYERS + 1, dtype=np.float32)[:, None, None]
    for _ in range(rounds):
        span /= MAX_LAYERS + 1
        low += span * (alphas_before(low + span * steps) < wanted).sum(axis=0, dtype=np.float32)
    return low + span / 2
