"""What a renderer returns."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from ..host.gpu_packages import sole_use_of
from .camera import Camera
from .stats import Stats


@dataclass(frozen=True, eq=False)
class Frame:
    """A picture, in arrays of its own on the device that drew it: numpy's or torch's.

    layers: [L, H, W, 4] float32, one picture for each depth limit (one, if there was none).
        sRGB display values, premultiplied, top row first. Transmittance is 1 - alpha.
    depths: [L, H, W] float32 if asked for: the mean view depth of the splats' centres, weighted
        as their colours are, and infinite where there is no splat.
    """

    camera: Camera
    layers: Any
    depths: Any | None
    stats: Stats

    @property
    def splats_drawn(self) -> int:
        """How many were left after culling and the budget."""
        return self.stats.splats["budget"]

    @property
    def rgba(self) -> Any:
        """[H, W, 4], the first layer."""
        return self.layers[0]

    def to_numpy(self) -> Self:
        """The same frame in the host's memory. Waits for the device."""
        if isinstance(self.layers, np.ndarray):
            return self
        with sole_use_of(self.layers.device.type):
            depths = None if self.depths is None else self.depths.cpu().numpy()
            return replace(self, layers=self.layers.cpu().numpy(), depths=depths)
