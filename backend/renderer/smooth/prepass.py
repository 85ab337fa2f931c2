"""Find where a frame has splats, and how small their training pixels are, by drawing it small."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...layout.rules import FAST_STOP_TRANSMITTANCE
from ...lod.tree import training_pixel_of
from ...maths.srgb import decode_srgb
from ...model.adjustments import Grade
from ...model.camera import Camera
from ...model.frame import Frame
from ...model.splats import Instance, Splats
from ...model.stats import Stats
from ...model.training_pixel import ANY_ANGLE, GREATEST_SIZE, LEAST_SIZE, growths_of
from ...raster.backend import Job

# The prepass is this many times smaller than the frame, unless that leaves it fewer pixels than so.
_STEPS, _LEAST_PIXELS = (4, 2), 128 * 128
# Where a scan's training pixels differ, this share of them may get too few samples.
_FINEST_SHARE = 0.1
# How many of its splats are looked at to find that share's size.
_SAMPLE = 512
# In doublings. Instances whose training pixels are all within this are not told apart.
_ALIKE = 1.5


class Prepass(NamedTuple):
    """Each array is [h, w]. Where the depth is infinite there is no splat, and the rest is junk."""

    step: int  # the frame's pixels along each side of one of these
    depths: np.ndarray
    # How many training pixels one of the frame's spans, by their size and by their angle.
    by_size: np.ndarray
    by_angle: np.ndarray
    stats: Stats


def prepass_of(job: Job, draw: Callable[[Job], Frame]) -> Prepass:
    """It is drawn with the trainer's blur, so each splat reaches a pixel. job: with its cut."""
    camera = job.camera
    step = next((n for n in _STEPS if job.pixel_count >= n * n * _LEAST_PIXELS), 1)
    logs = np.log2(_training_pixels(job).clip(LEAST_SIZE, GREATEST_SIZE))  # [I, 2]
    least = logs.min(axis=0, initial=math.log2(GREATEST_SIZE))
    span = float((logs - least).max(initial=0))
    is_painted = span > _ALIKE
    if is_painted:
        instances = map(_painted, job.instances, (logs - least) / span)
    else:
        instances = (replace(i, antialiased=False) if i.antialiased else i for i in job.instances)
    whole = replace(camera, tangent_bounds=camera.clamped_tangents)
    frame = draw(
        replace(
            job,
            instances=tuple(instances),
            camera=replace(whole.coarser(step), pixel_size=1),
            sh_degree=0,
            shows_levels=False,
            depth_limits=None,
            with_depth=True,
            stop_transmittance=FAST_STOP_TRANSMITTANCE,
            smoothing=None,
        )
    )
    assert frame.depths is not None
    depths = frame.depths[0]
    shares = frame.rgba[..., :2] / frame.rgba[..., 3:].clip(min=1e-9) if is_painted else 0
    spans = np.exp2(-least - span * shares) / math.sqrt(camera.fx * camera.fy)
    by_size, by_angle = (np.broadcast_to(spans[..., column], depths.shape) for column in (0, 1))
    if camera.orthographic:
        return Prepass(step, depths, by_size, np.zeros_like(depths), frame.stats)
    return Prepass(step, depths, by_size * depths, by_angle, frame.stats)


def _training_pixels(job: Job) -> np.ndarray:
    """[I, 2], each instance's size in the world, and its angle."""
    rows_of_scans = defaultdict(list)
    for row, instance in enumerate(job.instances):
        rows_of_scans[instance.splats].append(row)
    matrices = np.array([instance.matrix for instance in job.instances]).reshape(-1, 4, 4)
    pixels = np.empty((len(matrices), 2))
    for scan, rows in rows_of_scans.items():
        if scan.training_pixels is None:
            pixels[rows] = training_pixel_of(scan, job.trees[rows[0]])
            pixels[rows, 0] *= growths_of(matrices[rows, :3, :3])
        else:
            pixels[rows] = _finest_of(scan, matrices[rows], job.camera)
    return pixels * np.array([instance.training_scale for instance in job.instances])[:, None]


def _finest_of(scan: Splats, matrices: np.ndarray, camera: Camera) -> np.ndarray:
    """[M, 2], for copies [M, 4, 4] of a scan whose splats have their own training pixels.

    Those may grow with the splats' distance, so a perspective camera takes them all as angles.
    """
    some = slice(None, None, len(scan) // _SAMPLE + 1)
    sizes, angles = scan.each_training_pixel[some].T
    sizes = growths_of(matrices[:, :3, :3])[:, None] * sizes  # [M, n]
    unlimited = np.ones(len(matrices))
    if camera.orthographic:
        return np.column_stack([np.quantile(sizes, _FINEST_SHARE, axis=1), ANY_ANGLE * unlimited])
    to_camera = camera.world_to_camera @ matrices
    seen = scan.positions[some] @ to_camera[:, :3, :3].mT + to_camera[:, None, :3, 3]
    angles = np.minimum(angles, sizes / np.linalg.norm(seen, axis=2).clip(min=camera.near))
    return np.column_stack([GREATEST_SIZE * unlimited, np.quantile(angles, _FINEST_SHARE, axis=1)])


def _painted(instance: Instance, shares: np.ndarray) -> Instance:
    """shares: its red and its green, as display values."""
    red, green = decode_srgb(shares).tolist()
    grade = Grade(tint=(0, 0, 0), glow=(red, green, 0), opacity=instance.grade.opacity)
    return replace(instance, grade=grade, antialiased=False)
