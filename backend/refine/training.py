"""The training loop: each step's picture, its pace and its penalties."""

import math
from collections import deque
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..host.watcher import Cancelled, Watcher
from ..kernels.jit import thread_count
from ..maths.sh import coefficient_count
from ..model.camera import Camera
from ..model.splats import Instance, Splats
from ..renderer import Renderer
from .backward import MOST_THREADS, BackwardPass
from .projection_gradients import Penalties
from .student import Student
from .trainable import SH
from .views import HEIGHT, HELD_OUT, WIDTH, Views

STEPS = 5600
# A step looks at one pixel in each square of this side. That teaches nearly as much as all do.
_PIXEL_STEP = 2
# The whole scan is drawn for one step in so many. The others take one of the last pictures again.
_REUSES, _PICTURES_KEPT = 3, 96
# The pace falls evenly from 1 to this.
_LAST_PACE = 0.02
# Splats are moved after each of these shares of the steps, and so many of them at most.
_RELOCATIONS = [twentieth / 20 for twentieth in range(2, 13)]
_RELOCATED_SHARE = 0.05
_JUDGINGS = 20
# The noise that large steps leave dies down in so many small ones, when training is stopped.
_COOLING_STEPS, _COOLING_PACE = 32, 0.2
# How fast the running means of the loss and of the splats' area follow each step's.
_FOLLOWING = 0.02
# Frames beyond this are the same to the last bit of 16.
_MOST_DECIBELS = 100.0


class Goal(NamedTuple):
    """Penalties, for each unit of loss per pixel that the splats reach: see Penalties.

    So an `area` of 0.3 trades 1% of that area for 0.3% of the error, in any scan.
    """

    area: float
    haze: float


CLOSEST = Goal(0, 0)
FASTEST = Goal(0.3, 2)


class Judge:
    """Draws the whole scan, and compares others with it from the views that are held out."""

    def __init__(
        self, whole: Instance, cameras: list[Camera], renderer: Renderer, watcher: Watcher
    ) -> None:
        self._whole = whole
        self._renderer = renderer
        self._cameras = cameras
        self._pictures = []
        for index, camera in enumerate(cameras):
            watcher.report("Drawing the whole scan", index / len(cameras))
            self._pictures.append(self.picture_from(camera)[..., :3].copy())

    def picture_from(self, camera: Camera, splats: Splats | None = None) -> np.ndarray:
        """[H, W, 4], of the whole scan or of other splats in its place."""
        instance = self._whole if splats is None else replace(self._whole, splats=splats)
        return self._renderer.render(camera, instances=[instance]).to_numpy().rgba

    def closeness_of(self, splats: Splats) -> float:
        """The PSNR over all the views, on black."""
        errors = [
            np.square(self.picture_from(camera, splats)[..., :3] - picture).mean(dtype=np.float64)
            for camera, picture in zip(self._cameras, self._pictures, strict=True)
        ]
        return -10 * math.log10(max(float(np.mean(errors)), 10 ** (-_MOST_DECIBELS / 10)))


def bytes_to_train(count: int, sh_degree: int) -> int:
    # Parameters, two moments and gradients, which relocating copies, and what a frame takes.
    for_each_splat = 12 * 4 * (SH + 3 * coefficient_count(sh_degree)) + 200
    sums = 64 * min(thread_count(), MOST_THREADS)
    pictures = 16 * WIDTH * HEIGHT * (_PICTURES_KEPT // _PIXEL_STEP**2 + HELD_OUT)
    return count * (for_each_splat + sums) + pictures


def train(
    start: Instance, views: Views, judge: Judge, goal: Goal, steps: int, watcher: Watcher
) -> Splats:
    """watcher: if it is cancelled, this returns what has been learnt so far."""
    random = np.random.default_rng(0)
    pictures: deque[tuple[Camera, np.ndarray]] = deque(maxlen=_PICTURES_KEPT)
    relocations = {round(share * steps) for share in _RELOCATIONS} - {0}
    loss = area = 0.0
    penalties = Penalties()
    task = "Refining"
    with BackwardPass(start) as backward:
        student = Student(start.splats, backward)
        for step in range(steps):
            try:
                watcher.report(task, step / steps)
            except Cancelled:
                for index in range(min(step, _COOLING_STEPS)):
                    pace = _COOLING_PACE * (1 - step / steps) * (1 - index / _COOLING_STEPS)
                    student.learn(*pictures[-1 - index % len(pictures)], pace, penalties)
                break
            if step in relocations:
                if student.has_diverged:
                    break
                student.relocate(_RELOCATED_SHARE, views.is_complete)
            if step % _REUSES == 0:
                camera = views.choose(random).coarser(_PIXEL_STEP)
                pictures.append((camera, judge.picture_from(camera)))
            index = -1 if step % _REUSES == 0 else random.integers(len(pictures))
            pace = 1 - (1 - _LAST_PACE) * step / steps
            student.learn(*pictures[index], pace, penalties)

            loss += backward.squared_error / 2 - _FOLLOWING * loss
            area += student.area - _FOLLOWING * area
            penalties = Penalties(*(weight * loss / max(area, 1) for weight in goal))
            if (step + 1) % max(steps // _JUDGINGS, _COOLING_STEPS) == 0 and step + 1 < steps:
                task = f"Refining: {judge.closeness_of(student.splats()):.1f} dB so far"
    return student.splats()
