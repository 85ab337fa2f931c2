"""The two eyes of a stereo camera, as Blender places them."""

import math
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation


class Stereo(NamedTuple):
    """pivot: what stays where the camera is. distance, convergence: in the world's units."""

    mode: str  # OFFAXIS, PARALLEL or TOE
    pivot: str  # LEFT, RIGHT or CENTER
    distance: float  # between the eyes
    convergence: float

    def offset(self, is_left: bool) -> float:
        """How far an eye is to the right of the camera."""
        if self.pivot == ("LEFT" if is_left else "RIGHT"):
            return 0
        share = 0.5 if self.pivot == "CENTER" else 1
        return share * (-self.distance if is_left else self.distance)

    def pose(self, is_left: bool) -> np.ndarray:
        """[4, 4], from the eye's axes to the camera's. Both look along -Z."""
        offset = self.offset(is_left)
        move = np.eye(4)
        move[0, 3] = offset
        if self.mode != "TOE" or not offset:
            return move
        angle = math.copysign(math.atan2(self.distance / 2, self.convergence), offset)
        turn = np.eye(4)
        turn[:3, :3] = Rotation.from_euler("y", angle).as_matrix()
        return move @ turn if self.pivot == "CENTER" else turn @ move @ turn

    def tangent_shift(self, is_left: bool) -> float:
        """How far the eye's frame is shifted to the right, for each unit of depth."""
        return -self.offset(is_left) / self.convergence if self.mode == "OFFAXIS" else 0
