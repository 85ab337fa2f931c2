"""Proof that the card ran all that it was given.

macOS ends work that keeps the screen waiting, and wgpu may then carry on as if it had run. The
buffers would still hold the picture of an earlier camera. So each group of each launch adds one to
a counter as it ends. The counters are never cleared, so no earlier reading can pass for a new one.
"""

import math

import numpy as np

from ...host.errors import DeviceError
from .device import Device, Launch, Step, Times
from .kernels import grid_of
from .layout import RECEIPT_COUNTERS

RECEIPTS = "receipts"


class Receipts:
    """All launches go through this."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._launched_groups = 0

    def make_counters(self) -> None:
        zeros = np.zeros(RECEIPT_COUNTERS, np.uint32)
        self._device.resize(RECEIPTS, zeros.nbytes)
        self._device.write(RECEIPTS, zeros)

    def run(self, steps: tuple[Step, ...]) -> None:
        launches = (step for step in steps if type(step) is Launch)
        self._launched_groups += sum(math.prod(grid_of(launch.groups)) for launch in launches)
        self._device.run(steps)

    def finish(self) -> Times:
        """As Device.finish(), but DeviceError unless every group so far has run."""
        counters = self._device.read(RECEIPTS, np.empty(RECEIPT_COUNTERS, np.uint32))
        times = self._device.finish()
        if (sum(counters.tolist()) - self._launched_groups) % 2**32:
            raise DeviceError("The graphics card's driver dropped part of a frame")
        return times
