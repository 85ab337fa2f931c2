"""Set a scan's training pixels: see backend/model/training_pixel.py."""

import numpy as np
from bpy.types import PointCloud

from ...backend import Camera, read_splats
from ...backend.model.linked import LinkedScan
from ...backend.model.training_pixel import estimated_from, sample_step, seen_by
from ...backend.sequence.scan import SequenceScan
from .attribute_arrays import read_array, write_array
from .attributes import ensure_attribute, read_attributes, splat_rows
from .identify import STAND_IN, TRAINING_PIXEL


def fix_training_pixel(cloud: PointCloud) -> None:
    """Store the estimate of a cloud that has none, so that it follows no later edit."""
    if STAND_IN not in cloud.attributes:
        rows = splat_rows(cloud)
        scales = read_array(cloud.attributes["scale"])
        _write(cloud, slice(None), estimated_from(scales[rows[:: sample_step(len(rows))]]))
        return
    scan = read_attributes(cloud).splats
    if isinstance(scan, SequenceScan):
        _write(cloud, slice(None), read_splats(scan.path).training_pixel)
    elif isinstance(scan, LinkedScan):  # its file cannot be edited, and gives the estimate
        _write(cloud, slice(None), (0, 0))


def take_training_pixels(cloud: PointCloud, cameras: list[Camera], eyes: np.ndarray) -> None:
    """From its training cameras. eyes: [C, 3], where those stand among its splats."""
    positions = read_attributes(cloud).splats.positions
    if len(positions):
        _write(cloud, splat_rows(cloud), seen_by(cameras, eyes, positions))


def _write(
    cloud: PointCloud, rows: np.ndarray | slice, pixels: np.ndarray | tuple[float, ...]
) -> None:
    values = np.zeros((len(cloud.points), 2), np.float32)
    values[rows] = pixels
    write_array(ensure_attribute(cloud, TRAINING_PIXEL, "FLOAT2"), values)
    cloud.update_tag()
