"""The smaller scan while it learns: its steps, and moving its splats to where they are needed."""

import math

import numpy as np

from ..formats.coding import sigmoid
from ..layout.rules import MIN_ALPHA
from ..maths.morton import morton_order
from ..maths.quaternions import rotation_matrices
from ..model.camera import Camera
from ..model.splats import Splats
from .adam import PLAIN_SIGHT, Moments, take_step
from .backward import BackwardPass
from .projection_gradients import (
    AREA,
    FINDINGS,
    FOUND_ERROR,
    FOUND_SHARE,
    FOUND_WORTH,
    VIEWS,
    Penalties,
)
from .trainable import (
    LOG_SCALE,
    LOGIT,
    POSITION,
    ROTATION,
    SH,
    TrainableScan,
    in_chunks,
    in_rows,
    parameters_of,
    splats_of,
)

# Adam's steps: for a position in the splat's own sizes, a scale's logarithm, a unit quaternion, an
# opacity's logit, the constant SH coefficient and the others. Half or twice any changes little.
_STEPS = 0.025, 0.03, 0.005, 0.08, 0.02, 0.005
# An opacity of 0.98. From nearer to 1, a splat would take long to start changing.
_MOST_FIRST_LOGIT = 4.0
# Splitting a splat removes about this share of the error in its pixels.
_SPLITTING_GAIN = 0.1
# The halves need steps to settle, so a splat is split only if it has lately had so many.
_VIEWS_TO_MEND = 25
# What counts of the views before a relocation, at the next.
_MEMORY = 0.6
# Each half of a split splat lies this many of its lengths from its centre, and has these shares
# of its length, its width and its opacity.
_HALF_OFFSET, _HALF_LENGTH, _HALF_WIDTH, _HALF_OPACITY = 0.6, 0.62, 0.88, 0.87


class Student:
    def __init__(self, start: Splats, backward: BackwardPass) -> None:
        self._backward = backward
        rows = parameters_of(start)
        rows[:, LOGIT] = rows[:, LOGIT].clip(max=_MOST_FIRST_LOGIT)
        moments = np.zeros((len(rows), rows.shape[1] + 1), np.float32)
        self._arrange(rows, moments, moments, np.zeros((len(rows), FINDINGS), np.float32))
        widths = np.diff([POSITION, LOG_SCALE, ROTATION, LOGIT, SH, SH + 3, rows.shape[1]])
        self._steps = np.repeat(_STEPS, widths).astype(np.float32)
        # Of the last view: the pixels that the splats reach, each counted once for every splat.
        self.area = 0.0

    @property
    def has_diverged(self) -> bool:
        return not np.isfinite(self._scan.parameters).all()

    def splats(self) -> Splats:
        return splats_of(self._scan.rows())

    def learn(self, camera: Camera, target: np.ndarray, pace: float, penalties: Penalties) -> None:
        """One step towards a picture [H, W, 4]. pace: from 0 to 1, multiplies the step."""
        scan = self._scan
        gradients = self._backward.gradients(scan, camera, target, penalties)
        rates = np.float32(pace) * self._steps
        self.area = float(gradients.findings[:, AREA].sum(dtype=np.float64))

        def step_some(entries: tuple[int, int]) -> None:
            take_step(scan.parameters, self._moments, self._tallies, gradients, entries, rates)
            scan.repack(gradients.clusters[slice(*entries)])

        self._backward.share_out(step_some, len(gradients.clusters))

    def relocate(self, share: float, drops_unseen: bool) -> None:
        """Remove that share of the splats, which add least, and split as many where the error is.

        drops_unseen: a splat that no view showed plainly is useless, and not just out of the way.
        """
        count = self._scan.count
        rows = self._scan.rows()
        means, squares, tallies = (in_rows(each, count) for each in (*self._moments, self._tallies))
        worth = tallies[:, FOUND_WORTH]
        if not drops_unseen:
            opacities = sigmoid(rows[:, LOGIT])
            is_seen = tallies[:, FOUND_SHARE] > PLAIN_SIGHT * opacities * tallies[:, AREA]
            worth = np.where(is_seen | (opacities < MIN_ALPHA), worth, np.inf)
        most = min(int(share * count), count // 2)
        removed = np.argsort(worth, kind="stable")[:most]
        errors = tallies[:, FOUND_ERROR].copy()
        errors[removed] = 0
        errors[tallies[:, VIEWS] < _VIEWS_TO_MEND] = 0
        split = np.argsort(-errors, kind="stable")[:most]
        is_gain = _SPLITTING_GAIN * errors[split] > worth[removed]
        removed, split = removed[is_gain], split[is_gain]
        rows[split], rows[removed] = _halves(rows[split])
        tallies[split] /= 2
        tallies[split, VIEWS] = 0
        tallies[removed] = tallies[split]
        for moments in means, squares:
            moments[split] = moments[removed] = 0
        self._arrange(rows, means, squares, _MEMORY * tallies)

    def _arrange(
        self, rows: np.ndarray, means: np.ndarray, squares: np.ndarray, tallies: np.ndarray
    ) -> None:
        """Each has a row for each splat."""
        order = morton_order(rows[:, POSITION:LOG_SCALE])
        self._scan = TrainableScan(rows[order])
        self._moments = Moments(in_chunks(means[order]), in_chunks(squares[order]))
        self._tallies = in_chunks(tallies[order])


def _halves(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Two splats for each, side by side along its longest axis, which look about as it did."""
    halves = rows.copy()
    each = np.arange(len(rows))
    longest = rows[:, LOG_SCALE:ROTATION].argmax(axis=1)
    axes = rotation_matrices(rows[:, ROTATION:LOGIT])[each, :, longest]
    offsets = _HALF_OFFSET * np.exp(rows[each, LOG_SCALE + longest])[:, None] * axes
    halves[:, LOG_SCALE:ROTATION] += math.log(_HALF_WIDTH)
    halves[each, LOG_SCALE + longest] += math.log(_HALF_LENGTH / _HALF_WIDTH)
    opacities = _HALF_OPACITY * sigmoid(rows[:, LOGIT])
    halves[:, LOGIT] = np.log(opacities / (1 - opacities))
    others = halves.copy()
    halves[:, POSITION:LOG_SCALE] += offsets
    others[:, POSITION:LOG_SCALE] -= offsets
    return halves, others
