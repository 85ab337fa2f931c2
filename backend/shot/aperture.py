"""A thin lens, as Cycles has it."""

import math
from typing import NamedTuple

import numpy as np

# Points that are each turned by this from the last cover a disc evenly.
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


class Aperture(NamedTuple):
    """radius, focus: in the world's units. blades: under 3 for a circle. ratio: height to width."""

    radius: float
    focus: float
    blades: int = 0
    rotation: float = 0.0
    ratio: float = 1.0

    def points(self, count: int) -> np.ndarray:
        """Places [count, 2] on the aperture, right and down, from the middle outwards."""
        radii = np.sqrt((np.arange(count) + 0.5) / count)
        angles = np.arange(count) * _GOLDEN_ANGLE
        points = radii * np.exp(1j * angles)
        if self.blades >= 3:
            # Each sector of the disc goes onto one triangle, keeping areas.
            sector = 2 * math.pi / self.blades
            whole, along = np.divmod(angles, sector)
            corners = np.exp(1j * (self.rotation + sector * np.array([whole - 0.5, whole + 0.5])))
            points = radii * (corners[0] + (corners[1] - corners[0]) * along / sector)
        points -= points.mean()  # or what is out of focus would shift
        return self.radius * np.column_stack([np.real(points) / self.ratio, -np.imag(points)])

    def shears(self, count: int) -> np.ndarray:
        """[count, 4, 4]. Each moves the eye in the camera's space, and not the plane of focus."""
        shears = np.tile(np.eye(4), (count, 1, 1))
        points = self.points(count)
        shears[:, :2, 2] = points / self.focus
        shears[:, :2, 3] = -points
        return shears
