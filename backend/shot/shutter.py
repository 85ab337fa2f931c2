"""Where the camera and the scans are between the times at which they were seen."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.linalg import polar
from scipy.spatial.transform import Rotation

from ..model.camera import Camera
from ..model.splats import Instance

# An irrational step that is unlike the aperture's, so that time and place do not go together.
_STEP = 2**0.5 - 1


class Moment(NamedTuple):
    time: float
    camera: Camera
    instances: list[Instance]


def shutter_times(count: int, curve: tuple[float, ...]) -> np.ndarray:
    """Times [count] from 0 to 1, evenly shuffled, and denser where the shutter is wider open."""
    ranks = ((0.5 + _STEP * np.arange(count)) % 1).argsort().argsort()
    heights = np.clip(curve, 1e-9, None)
    light = np.concatenate([[0], (heights[1:] + heights[:-1]).cumsum()])
    return np.interp((ranks + 0.5) / count, light / light[-1], np.linspace(0, 1, len(curve)))


def moment_at(moments: list[Moment], share: float) -> Moment:
    """The moment at a share of the time from the first to the last. All have the same instances."""
    times = [moment.time for moment in moments]
    time = times[0] + share * (times[-1] - times[0])
    index = int(np.clip(np.searchsorted(times, time), 1, len(times) - 1))
    before, after = moments[index - 1 : index + 1]
    share = float((time - before.time) / (after.time - before.time))

    poses = (np.linalg.inv(moment.camera.world_to_camera) for moment in (before, after))
    lens = {
        name: (1 - share) * getattr(before.camera, name) + share * getattr(after.camera, name)
        for name in ("fx", "fy", "cx", "cy")
    }
    camera = replace(
        before.camera, **lens, world_to_camera=np.linalg.inv(_between(*poses, share=share))
    )
    instances = [
        _instance_between(old, new, share)
        for old, new in zip(before.instances, after.instances, strict=True)
    ]
    return Moment(time, camera, instances)


def _instance_between(old: Instance, new: Instance, share: float) -> Instance:
    if old == new:
        return old
    matrix = _between(old.matrix, new.matrix, share=share)
    nearer = old if share < 0.5 else new
    # Crops are in the world, and usually move with their scan.
    to_nearer = nearer.matrix @ np.linalg.pinv(matrix)
    crops = tuple(crop.through(to_nearer) for crop in nearer.crops)
    splats = nearer.splats
    if old.splats is not new.splats:  # each splat goes straight, with its shape at the nearer time
        positions = (1 - share) * old.splats.positions + share * new.splats.positions
        traits = splats.traits._replace(is_fleeting=True)
        splats = splats.replace(positions=positions, traits=traits)
    return replace(nearer, splats=splats, matrix=matrix, crops=crops)


def _between(*matrices: np.ndarray, share: float) -> np.ndarray:
    """Interpolate two affine matrices [4, 4]. It turns evenly, so nothing shrinks on the way."""
    old, new = matrices
    result = (1 - share) * old + share * new
    turn_a, stretch_a = polar(old[:3, :3])
    turn_b, stretch_b = polar(new[:3, :3])
    if np.linalg.det(change := turn_b @ turn_a.T) > 0:
        turn = (Rotation.from_matrix(change) ** share).as_matrix() @ turn_a
        result[:3, :3] = turn @ ((1 - share) * stretch_a + share * stretch_b)
    return result
