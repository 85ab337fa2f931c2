"""Training cameras' lenses, as the nearest that can be drawn: a pinhole, or a radial fisheye."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.polynomial.polynomial import polyval

from ..host.errors import SplatError
from ..model.camera import Camera
from ..model.fisheye import FISHEYE_TERMS, fisheye_radii

# Points on the picture's plane are complex numbers x + iy, in focal lengths from its centre.
# A model takes its parameters, and rays' angles from the axis and unit azimuths, to such points.
type Model = Callable[[tuple[float, ...], np.ndarray, np.ndarray], np.ndarray]

# No lens is calibrated farther from its axis, and its polynomial means nothing beyond.
_WIDEST_PINHOLE = math.radians(89)
_WIDEST_FISHEYE = math.radians(110)
# Lenses are compared at this many places across a picture, and as many down.
_GRID = 17
_ANGLE_STEPS = 512


def _prism(points: np.ndarray, p1: float, p2: float, s: tuple[float, ...]) -> np.ndarray:
    """What tangential and thin-prism terms add. s: of r^2 and r^4 for x, and then for y."""
    x, y = np.real(points), np.imag(points)
    r2 = x * x + y * y
    dx = 2 * p1 * x * y + p2 * (r2 + 2 * x * x) + s[0] * r2 + s[1] * r2**2
    dy = 2 * p2 * x * y + p1 * (r2 + 2 * y * y) + s[2] * r2 + s[3] * r2**2
    return dx + 1j * dy


def _radial(points: np.ndarray, terms: tuple[float, ...]) -> np.ndarray:
    return polyval(abs(points) ** 2, (1, *terms))


def _padded(parameters: tuple[float, ...], count: int) -> tuple[float, ...]:
    return (*parameters, *[0.0] * count)[:count]


def opencv(parameters: tuple[float, ...], angles: np.ndarray, azimuths: np.ndarray) -> np.ndarray:
    """k1, k2, p1, p2, k3, the three of the denominator, and Nerfstudio's term of r^8."""
    k1, k2, p1, p2, k3, k4, k5, k6, last = _padded(parameters, 9)
    points = np.tan(angles) * azimuths
    growth = _radial(points, (k1, k2, k3, last)) / _radial(points, (k4, k5, k6))
    return points * growth + _prism(points, p1, p2, (0, 0, 0, 0))


def field_of_view(
    parameters: tuple[float, ...], angles: np.ndarray, azimuths: np.ndarray
) -> np.ndarray:
    omega = parameters[0] or 1e-9
    return np.arctan(2 * np.tan(angles) * np.tan(omega / 2)) / omega * azimuths


def division(parameters: tuple[float, ...], angles: np.ndarray, azimuths: np.ndarray) -> np.ndarray:
    across, along = np.sin(angles), np.cos(angles)
    return 2 * across / (along + np.sqrt(along**2 - 4 * parameters[0] * across**2)) * azimuths


def fisheye(parameters: tuple[float, ...], angles: np.ndarray, azimuths: np.ndarray) -> np.ndarray:
    return angles * _radial(angles, parameters) * azimuths


def thin_prism(
    parameters: tuple[float, ...], angles: np.ndarray, azimuths: np.ndarray
) -> np.ndarray:
    k1, k2, p1, p2, k3, k4, sx, sy = _padded(parameters, 8)
    prism = _prism(angles * azimuths, p1, p2, (sx, 0, sy, 0))
    return fisheye((k1, k2, k3, k4), angles, azimuths) + prism


def fisheye_624(
    parameters: tuple[float, ...], angles: np.ndarray, azimuths: np.ndarray
) -> np.ndarray:
    """Six radial terms, two tangential ones in the other order than OpenCV's, and four more."""
    parameters = _padded(parameters, 12)
    points = fisheye(parameters[:6], angles, azimuths)
    return points + _prism(points, parameters[7], parameters[6], parameters[8:])


def unified(parameters: tuple[float, ...], angles: np.ndarray, azimuths: np.ndarray) -> np.ndarray:
    """The enhanced unified camera model."""
    alpha, beta = parameters
    across, along = np.sin(angles), np.cos(angles)
    return across / (alpha * np.sqrt(beta * across**2 + along**2) + (1 - alpha) * along) * azimuths


_FISHEYES = fisheye, thin_prism, fisheye_624, unified


class Calibration(NamedTuple):
    """A lens as a file gives it. model: None for an equirectangular one."""

    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float
    model: Model | None = opencv
    parameters: tuple[float, ...] = ()

    def camera(self, world_to_camera: np.ndarray, near: float, name: str) -> Camera:
        size_and_centre = self[:6]
        pinhole = Camera(*size_and_centre, world_to_camera, near, name=name)  # checks the numbers
        if self.model is None:
            return replace(pinhole, equirectangular=True)
        terms, distortion = _nearest(self)
        return replace(pinhole, fisheye=terms, distortion=distortion)


@lru_cache(64)  # a data set's pictures share a few lenses
def _nearest(lens: Calibration) -> tuple[tuple[float, ...], float]:
    """The terms of a fisheye or none for a pinhole, and the most pixels by which that is off."""
    assert lens.model
    is_fisheye = lens.model in _FISHEYES
    if not is_fisheye and not any(lens.parameters):
        return (), 0.0
    angles, azimuths = _rays_across(lens, _WIDEST_FISHEYE if is_fisheye else _WIDEST_PINHOLE)
    points = lens.model(lens.parameters, angles, azimuths)
    if len(angles) < FISHEYE_TERMS or not np.isfinite(points).all():
        raise SplatError("its lens has a distortion that no picture can have")
    terms = ()
    drawn = np.tan(angles)
    if is_fisheye:
        powers = abs(points)[:, None] ** np.arange(1, FISHEYE_TERMS + 1)
        terms = tuple(np.linalg.lstsq(powers, angles)[0].round(9).tolist())
        drawn = fisheye_radii(terms, angles)
    errors = drawn * azimuths - points
    return terms, float(np.hypot(lens.fx * np.real(errors), lens.fy * np.imag(errors)).max())


def _rays_across(lens: Calibration, widest: float) -> tuple[np.ndarray, np.ndarray]:
    """The angles [n] and azimuths [n] of rays that land near a grid over the picture."""
    assert lens.model
    steps = np.linspace(0, 1, _GRID)
    x = (steps * lens.width - lens.cx) / lens.fx
    y = (steps * lens.height - lens.cy) / lens.fy
    grid = (x + 1j * y[:, None]).ravel()
    angles = np.linspace(0, widest, _ANGLE_STEPS)
    # The mean of two opposite sides has none of the terms that are not radial.
    right, left = (
        lens.model(lens.parameters, angles, np.array(side)) for side in (1 + 0j, -1 + 0j)
    )
    radii = np.real(right - left) / 2
    rises = np.logical_and.accumulate(np.diff(radii, prepend=-1) > 0)  # until the model folds
    if rises.sum() < 2:
        return np.empty(0), np.empty(0, complex)
    return np.interp(abs(grid), radii[rises], angles[rises]), np.exp(1j * np.angle(grid))
