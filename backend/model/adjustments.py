"""What an instance can change in its scan as it is drawn: its colours, and which part shows."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from ..maths.sh import C0, colour_from_dc, dc_from_colour
from ..maths.srgb import decode_srgb, encode_srgb

type Rgb = tuple[float, float, float]
# Rec. 709's shares of red, green and blue in luminance.
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
# The columns of a crop's row, after its matrix [3, 4].
IS_SPHERE, KEEPS_INSIDE, HARDNESS, CROP_SIZE = range(12, 16)
# A hard edge is this soft, so that one formula serves both.
_LEAST_SOFTNESS = 1e-6
# In sRGB. A narrower range of colours would give slopes that are mostly rounding.
_LEAST_RANGE = 0.01
# In a splat's spreads. A colour that is further below black than this shows from no direction.
_FAR_BELOW = 4


def luminance(light: Rgb) -> float:
    return float(LUMINANCE @ light)


class Grade(NamedTuple):
    """Acts on each splat's colour in linear light. exposure: in stops. glow: added last."""

    exposure: float = 0.0
    tint: Rgb = (1.0, 1.0, 1.0)
    saturation: float = 1.0
    opacity: float = 1.0
    glow: Rgb = (0.0, 0.0, 0.0)

    @property
    def changes_colour(self) -> bool:
        return self._replace(opacity=1.0) != Grade()

    @property
    def matrix(self) -> np.ndarray:
        """The grade as a matrix [3, 3] on linear RGB, without its glow."""
        saturate = self.saturation * np.eye(3) + (1 - self.saturation) * LUMINANCE
        return 2.0**self.exposure * np.array(self.tint)[:, None] * saturate

    def applied_to(self, sh: np.ndarray) -> np.ndarray:
        """The graded SH [N, K, 3]. Exact for the base colour, and first-order for the rest."""
        if not self.changes_colour:
            return sh

        def graded(shown: np.ndarray) -> np.ndarray:
            return encode_srgb((decode_srgb(shown) @ self.matrix.T + self.glow).clip(0))

        base = colour_from_dc(sh[:, 0])
        shown = base.clip(min=0)
        # Slopes are taken over the range that each splat's colour covers as the view changes.
        spreads = C0 * np.sqrt(np.einsum("nkc,nkc->n", sh[:, 1:], sh[:, 1:]) / 3)[:, None]
        low = (shown - spreads).clip(min=0)
        high = shown + spreads + _LEAST_RANGE
        slopes = np.empty((len(sh), 3, 3), np.float32)
        for channel, is_channel in enumerate(np.eye(3, dtype=bool)):
            rise = graded(np.where(is_channel, high, shown)) - graded(
                np.where(is_channel, low, shown)
            )
            slopes[:, channel] = rise / (high - low)[:, channel, None]
        result = sh @ slopes
        # A base colour below black may still be lifted above it from some directions.
        below = np.einsum("nc,ncd->nd", np.maximum(base - shown, -_FAR_BELOW * spreads), slopes)
        result[:, 0] = dc_from_colour(graded(shown) + below)
        return result


class Crop(NamedTuple):
    """A box from -1 to 1, or a sphere of radius 1, in a space of its own. It judges by centres.

    from_world: the twelve numbers of the matrix [3, 4] into that space.
    softness: the share of the way from its surface to its centre over which the edge fades.
    """

    from_world: tuple[float, ...]
    is_sphere: bool = False
    keeps_inside: bool = True
    softness: float = 0.0

    @classmethod
    def placed(cls, matrix: np.ndarray, **options: bool | float) -> Self:
        """matrix: [4, 4], from the crop's own space to the world."""
        try:
            inverse = np.linalg.inv(matrix)[:3]
        except np.linalg.LinAlgError:  # scaled to nothing, it has nothing inside
            inverse = np.column_stack([np.zeros((3, 3)), np.full(3, 2.0)])
        return cls(tuple(inverse.ravel().tolist()))._replace(**options)

    def through(self, matrix: np.ndarray) -> Self:
        """The same crop, for points that the matrix [4, 4] takes to its world."""
        return self._replace(
            from_world=tuple((np.reshape(self.from_world, (3, 4)) @ matrix).ravel().tolist())
        )


def crop_table(crops: Sequence[Crop], to_world: np.ndarray) -> np.ndarray:
    """[crops, 15] float32, for points that a matrix takes to the world: [4, 4], or one for each."""
    rows = [
        (
            *crop.from_world,
            crop.is_sphere,
            crop.keeps_inside,
            1 / max(crop.softness, _LEAST_SOFTNESS),
        )
        for crop in crops
    ]
    table = np.array(rows, np.float64).reshape(len(crops), CROP_SIZE)
    table[:, :IS_SPHERE] = (table[:, :IS_SPHERE].reshape(-1, 3, 4) @ to_world).reshape(-1, 12)
    return table.astype(np.float32)


def crop_weights(table: np.ndarray, points: np.ndarray) -> np.ndarray:
    """[N], what is left of the opacity at each point [N, 3].

    A point shows if it is in any crop that keeps its inside, if there are such, and in no other.
    """
    kept = np.full(len(points), float(not table[:, KEEPS_INSIDE].any()), np.float32)
    spared = np.ones_like(kept)
    for row in table:
        matrix = row[:IS_SPHERE].reshape(3, 4)
        local_points = matrix[:, :3] @ points.T + matrix[:, 3:]
        radii = np.linalg.norm(local_points, 2 if row[IS_SPHERE] else np.inf, axis=0)
        inside = ((1 - radii) * row[HARDNESS]).clip(0, 1)
        if row[KEEPS_INSIDE]:
            kept = np.maximum(kept, inside)
        else:
            spared *= 1 - inside
    return kept * spared
