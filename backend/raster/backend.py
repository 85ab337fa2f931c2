"""What every back end is given, and what it provides."""

import threading
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from ..host.errors import SplatError
from ..host.watcher import Watcher
from ..lod.tree import Tree
from ..model.camera import Camera
from ..model.frame import Frame
from ..model.splats import Instance, Splats
from ..model.stats import Stats


@dataclass(frozen=True, eq=False)
class Job:
    """One frame's checked input. No instance is empty. depth_limits: [L, H, W] float32."""

    instances: tuple[Instance, ...]
    trees: tuple[Tree | None, ...]  # for each instance that is drawn through one
    camera: Camera
    sh_degree: int
    tile_size: int
    budget: int | None
    detail: float
    shows_levels: bool
    depth_limits: np.ndarray | None
    with_depth: bool
    stop_transmittance: float
    watcher: Watcher

    @property
    def counts(self) -> list[int]:
        """The splats of each instance."""
        pairs = zip(self.instances, self.trees, strict=True)
        return [tree.count if tree else len(each.splats) for each, tree in pairs]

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


class DeviceError(SplatError):
    """The back end cannot draw this frame, but another may."""


class Backend(ABC):
    name: str
    device_name: str
    default_tile_size: int

    def __init__(self) -> None:
        self._uploads: WeakKeyDictionary[Splats, Any] = WeakKeyDictionary()
        self._upload_lock = threading.Lock()

    def uploaded(self, splats: Splats, watcher: Watcher) -> Any:
        """The scan in this back end's layout: made once, and freed with the Splats."""
        with self._upload_lock:
            if splats not in self._uploads:
                self._uploads[splats] = self.upload(splats, watcher)
            return self._uploads[splats]

    def release(self) -> None:
        """Free the scans' uploads. A later frame makes them again."""
        with self._upload_lock:
            self._uploads.clear()

    def close(self) -> None:
        """As release(), and ends its threads. It can still be used."""
        self.release()

    def uploads_for(self, job: Job) -> list[Any]:
        """Or their trees."""
        pairs = zip(job.instances, job.trees, strict=True)
        return [tree or self.uploaded(each.splats, job.watcher) for each, tree in pairs]

    def tree_bytes(self, tree: Tree) -> int:
        """What the back end holds of it."""
        return tree.nodes.nbytes

    def stats_for(self, job: Job, left: tuple[int, int, int], **measured: Any) -> Stats:
        """left: the splats after culling and the cut, after projection and after the budget."""
        counts = sum(job.counts), *left
        uploads = [
            self._uploads.get(splats, ()) for splats in {each.splats for each in job.instances}
        ]
        return Stats(
            backend=self.name,
            tile_size=job.tile_size,
            splats=dict(zip(("all", "cull", "project", "budget"), counts, strict=True)),
            scan_bytes=sum(array.nbytes for upload in uploads for array in upload)
            + sum(self.tree_bytes(tree) for tree in set(job.trees) if tree),
            **measured,
        )

    @abstractmethod
    def upload(self, splats: Splats, watcher: Watcher) -> Any:
        """A tuple of arrays. It must not refer to `splats`, or neither would ever be freed."""

    @abstractmethod
    def draw(self, job: Job) -> Frame: ...
