"""The frame loop of the two back ends that work on torch's tensors. Each supplies the stages."""

import math
import threading
from abc import abstractmethod
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import torch
from torch import Tensor

from ..host.watcher import Watcher
from ..layout.packing import CLUSTER, Packed, pack
from ..layout.rules import RECORD_SIZE
from ..lod.budget import over_budget
from ..lod.tree import Tree
from ..model.frame import Frame
from ..model.splats import Splats
from ..model.stats import Stopwatch
from .backend import Backend, DeviceError, Job
from .culling import InView, cull
from .resident import Resident


class Projected(NamedTuple):
    """The clusters in view, end to end."""

    records: Tensor  # [N, 12] float32, see rules.py; anything for a culled splat
    boxes: Tensor  # [N, 4] int32: the first tile's column and row, tiles across, and see bin_tiles
    pair_counts: Tensor  # [N] int32, the tiles that each splat goes into; zero if culled
    keys: Tensor  # [N] int64: 32 bits that rise with depth, then the place in the scene's own order
    importance: Tensor  # [N] float32, zero if culled

    @classmethod
    def empty(cls, count: int, device: torch.device) -> "Projected":
        def empty(dtype: torch.dtype, *row: int) -> Tensor:
            return torch.empty((count, *row), dtype=dtype, device=device)

        floats, ints = torch.float32, torch.int32
        return cls(
            empty(floats, RECORD_SIZE),
            empty(ints, 4),
            empty(ints),
            empty(torch.int64),
            empty(floats),
        )


class Sorted(NamedTuple):
    """The splats to draw, from front to back. Their pairs are numbered in this order."""

    splats: Tensor  # [N] int64
    pair_ends: Tensor  # [N] int64, the number of pairs up to and including each splat's


class Binned(NamedTuple):
    splats: Tensor  # [pairs] integers, tile by tile, and from front to back in each
    edges: Tensor  # [tiles + 1] int32, where each tile's list starts


class Canvas(NamedTuple):
    layers: Tensor  # [L, H, W, 4] float32, blended so far
    depths: Tensor | None  # [L, H, W] float32, premultiplied as the colours are
    limits: Tensor | None  # [L, H, W] float32


class TensorBackend(Backend):
    # A frame with more pairs than this is drawn in slabs, from front to back.
    max_pairs: int
    # About what each pair takes while they are made and sorted.
    pair_bytes: int

    def __init__(self, device: torch.device) -> None:
        super().__init__()
        self.device = device
        self._residents: WeakKeyDictionary[Tree, Resident] = WeakKeyDictionary()
        self._resident_lock = threading.Lock()

    @abstractmethod
    def project(self, job: Job, part: InView, out: Projected) -> None:
        """Fill the start of `out`. The part's arrays are tensors on the device."""

    @abstractmethod
    def bin_tiles(self, job: Job, boxes: Tensor, order: Sorted, pairs: range) -> Binned: ...

    @abstractmethod
    def blend(self, job: Job, records: Tensor, binned: Binned, canvas: Canvas) -> None:
        """Blend the lists behind what the canvas holds."""

    def upload(self, splats: Splats, watcher: Watcher) -> Packed:
        """The words go to the device. The bounds stay, because groups are culled on the host."""
        packed = pack(splats, watcher)
        return packed._replace(words=torch.from_numpy(packed.words).to(self.device))

    def stopwatch(self) -> Stopwatch:
        return Stopwatch()

    def tree_bytes(self, tree: Tree) -> int:
        resident = self._residents.get(tree)
        return super().tree_bytes(tree) + (resident.words.nbytes if resident else 0)

    def release(self) -> None:
        super().release()
        self._residents.clear()
        if self.device.type != "cpu":
            with suppress(RuntimeError):  # after some failures, every call to the device fails
                torch.get_device_module(self.device).empty_cache()

    def draw(self, job: Job) -> Frame:
        try:
            with torch.no_grad():
                return self._draw(job)
        except torch.OutOfMemoryError as error:
            raise DeviceError(f"{self.device_name} ran out of memory") from error
        except RuntimeError as error:  # how torch reports all that goes wrong on a device
            reason = str(error).partition("\n")[0]
            raise DeviceError(f"The {self.name} back end failed: {reason}") from error

    def _draw(self, job: Job) -> Frame:
        scans, limits = self.uploads_for(job), job.depth_limits
        job.watcher.report("")
        stopwatch = self.stopwatch()
        parts = cull(job, scans)
        stopwatch.lap("cull")
        with self._resident_lock:  # or another frame could replace clusters before they are read
            parts = self._with_resident_clusters(parts)
            projected = self._project_all(job, parts)
        size = sum(part.size for part in parts)
        stopwatch.lap("project")
        budget = None if job.budget is None or size <= job.budget else job.budget
        order, visible, total = _front_to_back(projected, budget, stopwatch)

        canvas = Canvas(
            layers=self._zeros(*job.shape, 4),
            depths=self._zeros(*job.shape) if job.with_depth else None,
            limits=None if limits is None else torch.from_numpy(limits).to(self.device),
        )
        tile_counts = torch.zeros(job.tile_count, dtype=torch.int32, device=self.device)
        pairs = range(0)
        while pairs.stop < total and not (pairs and _is_opaque(canvas, job)):
            job.watcher.check()
            pairs = range(pairs.stop, min(pairs.stop + self.max_pairs, total))
            binned = self.bin_tiles(job, projected.boxes, order, pairs)
            tile_counts += binned.edges.diff()
            stopwatch.lap("bin")
            self.blend(job, projected.records, binned, canvas)
            stopwatch.lap("blend")

        depths, alpha = canvas.depths, canvas.layers[..., 3]
        if depths is not None:
            depths = torch.where(alpha > 0, depths / alpha, math.inf)
        held = sum(each.nbytes for each in (*projected, *order, *canvas) if each is not None)
        stats = self.stats_for(
            job,
            left=(size, visible, len(order.splats)),
            pairs=pairs.stop,
            tile_counts=tile_counts.reshape(job.tiles_down, job.tiles_across),
            frame_bytes=held + self.pair_bytes * min(total, self.max_pairs),
            stopwatch=stopwatch,
        )
        return Frame(job.camera, canvas.layers, depths, stats)

    def _with_resident_clusters(self, parts: list[InView]) -> list[InView]:
        parts = parts.copy()
        for tree in {part.tree for part in parts if part.tree}:
            own = [index for index, part in enumerate(parts) if part.tree is tree]
            if tree not in self._residents:
                self._residents[tree] = Resident(tree, self.device)
            resident = self._residents[tree]
            resident.fetch(tree, np.unique(np.concatenate([parts[i].clusters for i in own])))
            for index in own:
                places = resident.places[parts[index].clusters]
                parts[index] = parts[index]._replace(
                    words=resident.words.flatten(0, 1), clusters=places
                )
        return parts

    def _project_all(self, job: Job, parts: list[InView]) -> Projected:
        count = CLUSTER * sum(len(part.clusters) for part in parts)
        projected = rest = Projected.empty(count, self.device)
        for part in parts:
            # Safe without a wait: `parts` outlives the one that the frame makes later.
            arrays = {
                name: torch.from_numpy(getattr(part, name)).to(self.device, non_blocking=True)
                for name in ("clusters", "fades", "crops")
            }
            self.project(job, part._replace(**arrays), rest)
            rest = Projected._make(each[CLUSTER * len(part.clusters) :] for each in rest)
        return projected

    def _zeros(self, *shape: int) -> Tensor:
        return torch.zeros(shape, dtype=torch.float32, device=self.device)


def _front_to_back(
    projected: Projected, budget: int | None, stopwatch: Stopwatch
) -> tuple[Sorted, int, int]:
    """The splats to draw, how many were visible before the budget, and the number of pairs."""
    counts, keys = projected.pair_counts, projected.keys
    visible = (counts > 0).sum()
    if budget is not None:
        counts = counts.index_fill(
            0, over_budget(projected.importance, keys & 0xFFFFFFFF, budget), 0
        )
    stopwatch.lap("budget")
    kept = counts > 0
    # The one wait for the device in a frame.
    visible, drawn, total = torch.stack([visible, kept.sum(), counts.sum()]).tolist()
    # As nonzero() would, but with no second wait.
    splats = torch.searchsorted(kept.cumsum(0), torch.arange(1, drawn + 1, device=keys.device))
    splats = splats[keys[splats].argsort()]
    order = Sorted(splats, counts[splats].cumsum(0))
    stopwatch.lap("sort")
    return order, visible, total


def _is_opaque(canvas: Canvas, job: Job) -> bool:
    return bool(canvas.layers[..., 3].min() > 1 - job.stop_transmittance)


def group_by_tile(tiles: Tensor, splats: Tensor, tile_count: int) -> Binned:
    """tiles, splats: [pairs], from front to back. The sort is stable, so each list stays so."""
    tiles, places = tiles.sort(stable=True)
    every_tile = torch.arange(tile_count + 1, dtype=tiles.dtype, device=tiles.device)
    return Binned(splats[places], torch.searchsorted(tiles, every_tile, out_int32=True))
