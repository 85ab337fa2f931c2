"""What every back end is given, and what it provides."""

import threading
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from ..camera import Camera
from ..frame import Frame
from ..splats import Instance, Splats


@dataclass(frozen=True, eq=False)
class Job:
    """One frame's checked input. No instance is empty. depth_limits: [L, H, W] float32."""

    instances: tuple[Instance, ...]
    camera: Camera
    sh_degree: int
    tile_size: int
    budget: int | None
    depth_limits: np.ndarray | None
    with_depth: bool

    @property
    def tiles_across(self) -> int:
        return -(-self.camera.width // self.tile_size)

    @property
    def tiles_down(self) -> int:
        return -(-self.camera.height // self.tile_size)

    @property
    def tile_count(self) -> int:
        return self.tiles_across * self.tiles_down

    @property
    def layer_count(self) -> int:
        return 1 if self.depth_limits is None else len(self.depth_limits)

    @property
    def shape(self) -> tuple[int, int, int]:
        """Layers, rows and columns."""
        return self.layer_count, self.camera.height, self.camera.width


class Backend(ABC):
    name: str
    default_tile_size: int

    def __init__(self) -> None:
        self._uploads: WeakKeyDictionary[Splats, Any] = WeakKeyDictionary()
        self._upload_lock = threading.Lock()

    def uploaded(self, splats: Splats) -> Any:
        """The scan in this back end's layout: made once, and freed with the Splats."""
        with self._upload_lock:
            if splats not in self._uploads:
                self._uploads[splats] = self.upload(splats)
            return self._uploads[splats]

    @abstractmethod
    def upload(self, splats: Splats) -> Any:
        """The result must not refer to `splats`, or neither would ever be freed."""

    @abstractmethod
    def draw(self, job: Job) -> Frame: ...
