"""What every back end is given, and what it provides."""

import threading
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

import numpy as np

from ..host.buffers import Recycler
from ..host.watcher import Watcher
from ..lod.tree import Tree
from ..model.camera import Camera
from ..model.frame import Frame
from ..model.splats import Instance, Splats
from ..model.stats import Stats
from .display import PackedFrame
from .view import Smoothing, view_table

if TYPE_CHECKING:  # it imports Numba
    from ..lod.cut import Cut


@dataclass(frozen=True, eq=False)
class Job:
    """One frame's checked input. No instance is empty. depth_limits: [L, H, W] float32."""

    instances: tuple[Instance, ...]
    trees: tuple[Tree | None, ...]  # for each instance that is drawn through one
    counts: tuple[int, ...]  # the splats of each instance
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
    # A moving view's frame may use the levels of detail that were chosen for its earlier one.
    cut_may_lag: bool = False
    view_id: int = 0  # tells views apart
    smoothing: Smoothing | None = None
    # For one of the drawings that make up a frame: that frame, and the cut that was chosen for it.
    part_of: "Job | None" = None
    cut: "Cut | None" = None

    def views(self) -> np.ndarray:
        """The table of all its instances: see View."""
        return view_table(self.camera, self.instances, self.smoothing)

    @property
    def orders_by_distance(self) -> bool:
        """In place of their depths. A spherical camera's depths are distances already."""
        return bool(self.smoothing) and not (self.camera.orthographic or self.camera.spherical)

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
    def pixel_count(self) -> int:
        return self.camera.width * self.camera.height

    @property
    def shape(self) -> tuple[int, int, int]:
        """Layers, rows and columns."""
        return self.layer_count, self.camera.height, self.camera.width


class Backend(ABC):
    name: str
    device_name: str
    default_tile_size: int
    # See slab_count, for a back end that draws in slabs.
    splats_for_one_slab: int
    # It only imitates a graphics card, on the processor.
    is_software = False
    # Which of several cards it draws on.
    adapter = 0

    def __init__(self) -> None:
        self._uploads: WeakKeyDictionary[Splats, Any] = WeakKeyDictionary()
        self._upload_lock = threading.Lock()
        self._limits = Recycler()

    def empty_depth_limits(self, shape: tuple[int, int]) -> np.ndarray:
        """Floats that cost a frame the least as its depth limits. It never waits."""
        return self._limits.floats(*shape)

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
        """Each instance's uploaded scan, or its tree if it is drawn through one."""
        scans = [
            tree or instance.splats for instance, tree in zip(job.instances, job.trees, strict=True)
        ]
        uploads = {
            scan: scan if isinstance(scan, Tree) else self.uploaded(scan, job.watcher)
            for scan in dict.fromkeys(scans)
        }
        return [uploads[scan] for scan in scans]

    def tree_bytes(self, tree: Tree) -> int:
        """The memory that this back end holds for a tree."""
        return tree.nodes.nbytes

    def stats_for(self, job: Job, left: tuple[int, int, int], **measured: Any) -> Stats:
        """left: the splats after culling and the cut, after projection and after the budget."""
        counts = sum(job.counts), *left
        uploads = [
            self._uploads.get(splats) for splats in {instance.splats for instance in job.instances}
        ]
        return Stats(
            backend=self.name,
            tile_size=job.tile_size,
            splats=dict(zip(("all", "cull", "project", "budget"), counts, strict=True)),
            scan_bytes=sum(upload.nbytes for upload in uploads if upload)
            + sum(self.tree_bytes(tree) for tree in set(job.trees) if tree),
            **measured,
        )

    @abstractmethod
    def upload(self, splats: Splats, watcher: Watcher) -> Any:
        """It has `nbytes`. It must not refer to `splats`, or neither would ever be freed."""

    @abstractmethod
    def draw(self, job: Job) -> Frame: ...

    def draw_packed(self, job: Job, look: np.ndarray | None) -> PackedFrame:
        """The first layer and its depth, for the viewport. look: see pack_picture."""
        return packed(self.draw(job).to_numpy(), look)


def packed(frame: Frame, look: np.ndarray | None) -> PackedFrame:
    """On the host. frame: in numpy's arrays, with depths."""
    from .cpu.display import pack_picture  # late, because it imports Numba

    assert frame.depths is not None
    pixels = pack_picture(frame.rgba, frame.depths[0], look, frame.stats.stopwatch)
    return PackedFrame(frame.camera, pixels, frame.stats)
