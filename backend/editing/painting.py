"""Paint on splats: what each effect does to them, and which of them a soft stroke covers."""

from typing import Literal, NamedTuple

import numpy as np

from ..host.threads import on_all_cores
from ..model.adjustments import Grade, Rgb, luminance
from ..model.camera import Camera, transformed
from ..model.splats import Instance
from ..renderer import Renderer
from .selection import splats_under

# Recolouring keeps a splat's luminance, unless a channel would have to be this many times that.
_MOST_GAIN = 3.0
# A hard brush's edge is this soft, so that one formula serves both.
_LEAST_SOFTNESS = 1e-3


class Paint(NamedTuple):
    """colour: in linear light, for TINT and RECOLOUR. exposure: in stops, for EXPOSE."""

    effect: Literal["TINT", "RECOLOUR", "EXPOSE", "DESATURATE", "FADE"]
    colour: Rgb = (1.0, 1.0, 1.0)
    exposure: float = 0.0
    strength: float = 1.0

    @property
    def grade(self) -> Grade:
        """At full strength."""
        red, green, blue = self.colour
        gain = 1 / max(luminance(self.colour), max(self.colour) / _MOST_GAIN, 1e-9)
        return {
            "TINT": Grade(tint=(red, green, blue)),
            "RECOLOUR": Grade(tint=(gain * red, gain * green, gain * blue), saturation=0),
            "EXPOSE": Grade(exposure=self.exposure),
            "DESATURATE": Grade(saturation=0),
            "FADE": Grade(opacity=0),
        }[self.effect]


class Colouring(NamedTuple):
    """What paint can change of some splats."""

    sh: np.ndarray  # [n, K, 3]
    opacities: np.ndarray  # [n]


def painted(before: Colouring, paint: Paint, cover: np.ndarray) -> Colouring:
    """cover: [n], from 0 to 1. A partly covered splat lies between the two in every direction."""
    grade = paint.grade
    shares = (paint.strength * cover).astype(np.float32)
    sh = before.sh.copy()

    def paint_piece(piece: slice) -> None:
        sh[piece] += shares[piece, None, None] * (grade.applied_to(sh[piece]) - sh[piece])

    if grade.changes_colour:
        on_all_cores(paint_piece, len(sh))
    return Colouring(sh, before.opacities * (1 - shares * (1 - grade.opacity)))


class Stroke:
    """One drag of a soft brush. Passing over a splat again adds nothing to its cover.

    renderer: with one, only the splats that are seen can be reached.
    reachable: [N] bool. radius: in pixels. softness: the share of that over which the brush fades.
    """

    def __init__(
        self,
        instance: Instance,
        camera: Camera,
        renderer: Renderer | None,
        reachable: np.ndarray,
        radius: float,
        softness: float,
    ) -> None:
        whole_view = np.ones((camera.height, camera.width), bool)
        rows = np.flatnonzero(reachable & splats_under(instance, camera, whole_view, renderer))
        x, y = camera.places_of(transformed(instance.splats.positions[rows], instance.matrix))
        order = x.argsort()  # so that a step of the brush looks only at the columns that it spans
        self._rows = rows[order]
        self._x, self._y = x[order], y[order]
        self._cover = np.zeros(len(rows), np.float32)
        self._radius = radius
        self._edge = radius * max(softness, _LEAST_SOFTNESS)
        self._pointer: tuple[float, float] | None = None

    def move_to(self, pointer: tuple[float, float]) -> None:
        """pointer: in pixels from the top left corner."""
        start_x, start_y = self._pointer or pointer
        self._pointer = pointer
        left, right = sorted((start_x, pointer[0]))
        near = slice(*self._x.searchsorted([left - self._radius, right + self._radius]))
        x, y = self._x[near] - start_x, self._y[near] - start_y
        across, down = pointer[0] - start_x, pointer[1] - start_y
        along = ((x * across + y * down) / max(across**2 + down**2, 1e-9)).clip(0, 1)
        distances = np.hypot(x - along * across, y - along * down)
        inside = ((self._radius - distances) / self._edge).clip(0, 1)
        self._cover[near] = np.maximum(self._cover[near], inside**2 * (3 - 2 * inside))

    def covered(self) -> tuple[np.ndarray, np.ndarray]:
        """The splats that it has touched [n], and the cover of each [n]."""
        is_touched = self._cover > 0
        return self._rows[is_touched], self._cover[is_touched]
