"""The scans as one surface in each pixel, which is how a render's data passes see a thing."""

import math
from functools import cached_property

import numpy as np
from scipy.ndimage import gaussian_filter

from ..layout.rules import DEPTH_JUMP
from ..meshing.sheet import filled
from ..model.camera import transformed
from ..model.splats import Instance
from ..shot import Take
from .merging import Blend
from .probe import Reach

# As in Cycles, a thing counts for such a pass from this alpha on.
SOLID = 0.5
# These find the depth to a three-thousandth.
_ROUNDS = 5
# In pixels. A scan's depth is rough at the scale of its splats.
_NORMAL_BLUR = 1.5
# One drawing tells this many instances apart: by its three colours, and by what is left of alpha.
_BASE = 4
_PAINTS = (1, 0, 0), (0, 1, 0), (0, 0, 1), (0, 0, 0)


class Surface:
    """Each of its arrays is [h, w, ...], and is worked out when it is first asked for.

    mesh_depth: [h, w], of the surface that the meshes' own passes describe.
    """

    def __init__(
        self, take: Take, reach: Reach, mesh_depth: np.ndarray, blend: Blend, has_volumes: bool
    ) -> None:
        self.take = take
        self.blend = blend
        self.reach = reach
        self._mesh_depth = mesh_depth
        self._has_volumes = has_volumes

    @cached_property
    def light(self) -> np.ndarray:
        return self.blend.splats()

    @cached_property
    def cover(self) -> np.ndarray:
        """The share of the pixel that shows scans. Fog takes none of it."""
        if not self._has_volumes:
            return self.light[..., 3]
        return np.where(self.reach.near < self.depth, self.light[..., 3], self.blend.alpha)

    @property
    def depth(self) -> np.ndarray:
        """Where there are no splats, that of the nearest pixel that has some."""
        return self._alpha_and_depth[1]

    @cached_property
    def is_solid(self) -> np.ndarray:
        return (self._alpha_and_depth[0] >= SOLID) & (self.depth < self._mesh_depth)

    @cached_property
    def _alpha_and_depth(self) -> tuple[np.ndarray, np.ndarray]:
        far = self.reach.far
        take = self.take.unfiltered
        sample = take.sharp(far[None], with_depth=True)
        assert sample.depths is not None
        alpha = sample.layers[0, ..., 3].copy()
        near = self.take.shot.camera.near
        depth = take.depths_of_alpha(alpha / 2, sample.depths[0], near, far, _ROUNDS)
        return alpha, filled(depth, alpha > 0)[0]

    @property
    def _behind_surface(self) -> np.ndarray:
        """Depth limits that leave out the splats of whatever lies behind the surface."""
        return np.minimum(self.reach.far, (1 + DEPTH_JUMP) * self.depth)

    @cached_property
    def position(self) -> np.ndarray:
        return self.take.shot.points_at(*self.take.pixel_centres, self.depth)

    @cached_property
    def normal(self) -> np.ndarray:
        """From the mean depth of the splats at the surface, which is smoother than the median."""
        shot = self.take.shot
        means = self.take.unfiltered.sharp(self._behind_surface[None], with_depth=True).depths
        assert means is not None
        is_known = np.isfinite(means[0])
        depth = np.where(is_known, means[0], self.depth)
        points = shot.points_at(*self.take.pixel_centres, depth)
        down, across = (_slope(points, depth, is_known, axis) for axis in (0, 1))
        to_camera = shot.points_at(*self.take.pixel_centres, 0 * depth) - points
        normal = np.cross(down, across)
        normal *= np.sign(np.vecdot(normal, to_camera))[..., None]
        normal = np.where(normal.any(axis=2, keepdims=True), normal, to_camera)
        return normal / np.linalg.norm(normal, axis=2, keepdims=True)

    @cached_property
    def owners(self) -> tuple[np.ndarray, np.ndarray]:
        """The instances with the most of the splats' alpha, in order, and their shares of it.

        Both are [R, h, w]. Each drawing paints one digit of the instances' numbers, so a thousand
        take five. That is exact for four instances, and wherever a pixel has no more than two.
        """
        count = len(self.take.shot.still.instances)
        if count == 1:
            return np.zeros((1, *self.depth.shape), int), np.ones((1, *self.depth.shape))
        places = _BASE ** np.arange(math.ceil(math.log2(count) / math.log2(_BASE)))
        left = np.stack([self._digit_shares(np.arange(count) // place % _BASE) for place in places])
        numbers, shares = [], []
        for _ in range(min(count, _BASE)):
            digits = left.argmax(axis=3, keepdims=True)  # [places, h, w, 1]
            largest = np.take_along_axis(left, digits, 3)
            share = largest.min(axis=0)
            np.put_along_axis(left, digits, largest - share, 3)
            number = np.tensordot(places, digits[..., 0], 1)
            numbers.append(number % count)
            shares.append(share[..., 0] * (number < count))
        return np.array(numbers), np.array(shares)

    def _digit_shares(self, digits: np.ndarray) -> np.ndarray:
        paints = [_PAINTS[digit] for digit in digits]
        rgba = self.take.sharp(self.reach.far[None], paints=paints).layers[0]
        alpha = rgba[..., 3:]
        shares = np.dstack([rgba[..., :3], alpha - rgba[..., :3].sum(axis=2, keepdims=True)])
        shares = (shares / alpha.clip(min=1e-9)).clip(min=0)
        return filled(shares, alpha[..., 0] > 0)[0]

    def places_at(self, moment_index: int) -> np.ndarray:
        """[h, w, 2]: where in the picture each pixel's point is at another moment of the shot."""
        shot = self.take.shot
        moment = shot.moments[moment_index]
        pairs = list(zip(shot.still.instances, moment.instances, strict=True))
        moves = np.array([then.matrix @ np.linalg.pinv(now.matrix) for now, then in pairs])
        if len(moves) == 1:
            moved = transformed(self.position, moves[0])
        else:
            own = moves[self.owners[0][0], :3]  # [h, w, 3, 4]
            moved = np.einsum("hwij,hwj->hwi", own[..., :3], self.position) + own[..., 3]
        shifts = [_shifts_between(now, then) for now, then in pairs]
        if any(each is not None for each in shifts):
            moved += self.take.unfiltered.mean_vectors(shifts, self._behind_surface)
        return np.dstack(shot.places_of(moved, moment.camera))


def _shifts_between(now: Instance, then: Instance) -> np.ndarray | None:
    """[N, 3] in the world: how far each splat moves besides its object. None if none does."""
    if now.splats is then.splats or not len(now.splats):
        return None
    return (then.splats.positions - now.splats.positions) @ then.matrix[:3, :3].T


def _slope(points: np.ndarray, depth: np.ndarray, is_known: np.ndarray, axis: int) -> np.ndarray:
    """The mean step [h, w, 3] between neighbours along an axis, less those over an edge."""
    steps, rises, changes = (
        np.diff(values, axis=axis, append=values.take([-1], axis))
        for values in (points, depth, is_known)
    )
    weights = (is_known & ~changes) / (1 + (rises / (DEPTH_JUMP * depth)) ** 8)
    return gaussian_filter(steps * weights[..., None], _NORMAL_BLUR, axes=(0, 1))
