"""A fisheye as Cycles has it: a ray's angle from the axis is a polynomial of the picture's radius.

Its terms are the factors of r, r^2, r^3 and r^4.
"""

import math

import numpy as np
from numpy.polynomial.polynomial import polyval

FISHEYE_TERMS = 4
# Enough for a polynomial to be inverted to a hundredth of a pixel.
_STEPS = 4096


def fisheye_angles(terms: tuple[float, ...], radii: np.ndarray) -> np.ndarray:
    return polyval(radii, (0, *terms))


def fisheye_radii(terms: tuple[float, ...], angles: np.ndarray) -> np.ndarray:
    """For an angle that the lens does not reach, the radius of its rim."""
    radii, reached = fisheye_profile(terms)
    return np.interp(angles, reached, radii)


def fisheye_profile(terms: tuple[float, ...]) -> tuple[np.ndarray, np.ndarray]:
    """Radii and their angles, from the centre to where the angle stops rising or is half a turn."""
    # Even a pinhole's tangent is under ten at 84 degrees.
    radii = np.linspace(0, 10 / max(terms[0], 1e-9), _STEPS)
    angles = fisheye_angles(terms, radii)
    is_sound = (np.diff(angles, prepend=-1) > 0) & (angles <= math.pi + 10 / _STEPS)
    is_sound = np.logical_and.accumulate(is_sound)
    return radii[is_sound], angles[is_sound]
