"""A lamp, as far as it can be told without rendering: it shines from one point, or one way."""

import math
from typing import Literal, NamedTuple

import numpy as np

from .adjustments import Rgb, luminance
from .traits import Triple


class Lamp(NamedTuple):
    kind: Literal["SUN", "POINT", "SPOT", "AREA"]
    position: Triple
    direction: Triple  # in which it shines
    light: Rgb  # of a white surface that faces it, from a distance of 1
    size: float  # its radius; within that, its light grows no more
    cone: tuple[float, float]  # the cosines at which a spot's light ends, and is whole
    has_shadows: bool

    def brightness_at(self, point: np.ndarray) -> float:
        """For choosing the lamps that matter most."""
        distance = 1 if self.kind == "SUN" else math.dist(self.position, point.tolist())
        return luminance(self.light) / max(distance, self.size, 1e-6) ** 2

    def way_from(self, point: np.ndarray) -> np.ndarray:
        """The unit vector [3] towards it."""
        way = -np.array(self.direction) if self.kind == "SUN" else np.array(self.position) - point
        return way / max(float(np.linalg.norm(way)), 1e-30)
