"""Where a frame's time, splats and memory went."""

import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

STAGES = "cull", "project", "budget", "bin", "sort", "blend", "copy"


class Stopwatch:
    """Gives the time since the last lap to a stage. wait: returns when the device is idle."""

    def __init__(self, wait: Callable[[], object] = lambda: None) -> None:
        self._wait = wait
        self._totals: defaultdict[str, float] = defaultdict(float)
        self._last = time.perf_counter()

    def lap(self, *stages: str, weights: Any = (1,)) -> None:
        """Several stages that ran interleaved share the time by their weights."""
        self._wait()
        start = self._last
        self._last = time.perf_counter()
        for_each_weight = 1000 * (self._last - start) / float(sum(weights) or 1)
        for stage, weight in zip(stages, weights, strict=False):
            self._totals[stage] += for_each_weight * float(weight)

    def set_aside(self, stage: str, seconds: float) -> None:
        """Give this much of the time since the last lap to a stage, and not to the next lap's."""
        seconds = min(seconds, time.perf_counter() - self._last)
        self._totals[stage] += 1000 * seconds
        self._last += seconds

    def add(self, other: "Stopwatch") -> None:
        for stage, milliseconds in other.milliseconds().items():
            self._totals[stage] += milliseconds

    def milliseconds(self) -> dict[str, float]:
        return {stage: self._totals[stage] for stage in STAGES}


@dataclass(frozen=True, eq=False)
class Stats:
    """splats: how many were left after each step: "all", "cull", "project" and "budget".
    hidden: those in view that "cull" left out, because meshes or nearer splats hide them.
    tile_counts: [tiles down, tiles across], the splats in each tile's list.
    scan_bytes: the back end's copies of the scans. frame_bytes: its buffers and the picture.
    has_late_cut: its levels of detail were chosen for an earlier view, as a moving view's may be.
    samples: how many the smooth filter gathered into the pixels, if it took more than one each.
    """

    backend: str
    tile_size: int
    splats: dict[str, int]
    pairs: int
    tile_counts: np.ndarray
    scan_bytes: int
    frame_bytes: int
    stopwatch: Stopwatch
    has_late_cut: bool = False
    hidden: int = 0
    samples: int | None = None

    @property
    def milliseconds(self) -> dict[str, float]:
        """For each stage, uploads and compilation apart. "copy" is to and from a card."""
        return self.stopwatch.milliseconds()

    def summary(self) -> dict[str, Any]:
        """Plain numbers, ready for JSON."""
        counts = self.tile_counts
        used = counts[counts > 0]
        return {
            "backend": self.backend,
            "tile_size": self.tile_size,
            "milliseconds": self.milliseconds,
            "splats": self.splats,
            "hidden": self.hidden,
            "pairs": self.pairs,
            "tiles": {
                "count": counts.size,
                "occupied": used.size,
                "mean_splats": float(used.mean()) if used.size else 0.0,
                "most_splats": int(counts.max()),
            },
            "scan_bytes": self.scan_bytes,
            "frame_bytes": self.frame_bytes,
        }
