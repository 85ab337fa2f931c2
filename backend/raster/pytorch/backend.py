"""The torch back end's frame loop."""

import math
import threading
from contextlib import suppress
from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np
import torch
from torch import Tensor

from ...host.buffers import Scratch
from ...host.errors import DeviceError
from ...host.gpu_packages import sole_use_of
from ...host.watcher import Watcher
from ...layout.packer import pack
from ...layout.packing import CLUSTER, Packed
from ...lod.budget import over_budget
from ...lod.tree import Tree
from ...model.frame import Frame
from ...model.splats import Splats
from ...model.stats import Stopwatch
from ..backend import Backend, Job
from ..culling import cull
from ..cutting import cut_of
from ..residency import UPLOAD_BATCH, Residency
from .binning import bin_tiles
from .blend import blend
from .parts import InstancePart, parts_of
from .project import project, unpacked
from .tensors import Canvas, ProjectedSplats, Sorted

# Projected at a time. Their temporaries take about 200 MB.
_CLUSTERS_AT_ONCE = 4096
# About what each pair takes while they are made and sorted.
_PAIR_BYTES = 72


class _ResidentTree:
    """The clusters of a tree that are on the device."""

    def __init__(self, tree: Tree, device: torch.device) -> None:
        self.words = torch.empty((0, *tree.clusters.shape[1:]), dtype=torch.float32, device=device)
        self.residency = Residency(len(tree.nodes))

    def fetch(self, tree: Tree, clusters: np.ndarray) -> None:
        if count := self.residency.shortfall(clusters):
            self.words = torch.cat([self.words, self.words.new_empty(count, *self.words.shape[1:])])
            self.residency.add_places(count)
        missing, places = self.residency.evict_for(clusters)
        for start in range(0, len(missing), UPLOAD_BATCH):
            batch = slice(start, start + UPLOAD_BATCH)
            device = self.words.device
            words = torch.from_numpy(tree.clusters[missing[batch]]).to(device)
            self.words[torch.from_numpy(places[batch]).to(device)] = words
        self.residency.admit(missing, places)


class TorchBackend(Backend):
    name = "torch"
    # It blends whole tiles, so small ones waste the least on pixels that a splat does not reach.
    default_tile_size = 8
    # A frame with more pairs than this is drawn in slabs, from front to back.
    max_pairs = 1 << 22

    def __init__(self, device: str | None = None) -> None:
        """By default on any GPU that torch has: NVIDIA's, AMD's (ROCm), Apple's or Intel's."""
        super().__init__()
        best = torch.accelerator.current_accelerator(check_available=True)
        self.device = torch.device(device or best or "cpu")
        namer = getattr(torch.get_device_module(self.device), "get_device_name", None)
        self.device_name = namer(self.device) if namer else self.device.type.upper()
        self._residents: WeakKeyDictionary[Tree, _ResidentTree] = WeakKeyDictionary()
        self._resident_lock = threading.Lock()

    def upload(self, splats: Splats, watcher: Watcher) -> Packed:
        """The words go to the device. The bounds stay, because clusters are culled on the host."""
        packed = pack(splats, watcher)
        return replace(packed, words=torch.from_numpy(packed.words).to(self.device))

    def tree_bytes(self, tree: Tree) -> int:
        resident = self._residents.get(tree)
        return super().tree_bytes(tree) + (resident.words.nbytes if resident else 0)

    def release(self) -> None:
        super().release()
        self._residents.clear()
        if self.device.type != "cpu":
            # After some failures, every call to the device fails.
            with sole_use_of(self.device.type), suppress(RuntimeError):
                torch.get_device_module(self.device).empty_cache()

    def draw(self, job: Job) -> Frame:
        try:
            with sole_use_of(self.device.type), torch.no_grad():
                return self._draw(job)
        except torch.OutOfMemoryError as error:
            raise DeviceError(f"{self.device_name} ran out of memory") from error
        except RuntimeError as error:  # how torch reports all that goes wrong on a device
            reason = str(error).partition("\n")[0]
            raise DeviceError(f"The {self.name} back end failed: {reason}") from error

    def _draw(self, job: Job) -> Frame:
        scans = self.uploads_for(job)
        limits = job.depth_limits
        job.watcher.report("")
        stopwatch = Stopwatch(wait=torch.get_device_module(self.device).synchronize)
        views = job.views()
        culled = cull(job, scans, views, cut_of(job, views), Scratch())
        parts = parts_of(job, scans, culled)
        stopwatch.lap("cull")
        with self._resident_lock:  # or another frame could replace clusters before they are read
            parts = self._with_resident_clusters(parts)
            projected = self._project_all(job, parts)
        size = int(culled.in_view.sizes.sum())
        stopwatch.lap("project")
        budget = None if job.budget is None or size <= job.budget else job.budget
        order, visible, total = front_to_back(projected, budget, stopwatch)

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
            binned = bin_tiles(job, projected.boxes, order, pairs)
            tile_counts += binned.edges.diff()
            stopwatch.lap("bin")
            blend(job, projected.records, binned, canvas)
            stopwatch.lap("blend")

        depths = canvas.depths
        alpha = canvas.layers[..., 3]
        if depths is not None:
            depths = torch.where(alpha > 0, depths / alpha, math.inf)
        held = sum(tensor.nbytes for tensor in (*projected, *order, *canvas) if tensor is not None)
        stats = self.stats_for(
            job,
            left=(size, visible, len(order.splats)),
            pairs=pairs.stop,
            tile_counts=tile_counts.reshape(job.tiles_down, job.tiles_across).cpu().numpy(),
            frame_bytes=held + _PAIR_BYTES * min(total, self.max_pairs),
            stopwatch=stopwatch,
        )
        return Frame(job.camera, canvas.layers, depths, stats)

    def _with_resident_clusters(self, parts: list[InstancePart]) -> list[InstancePart]:
        parts = list(parts)
        for tree in {part.tree for part in parts if part.tree}:
            tree_parts = [index for index, part in enumerate(parts) if part.tree is tree]
            if tree not in self._residents:
                self._residents[tree] = _ResidentTree(tree, self.device)
            resident = self._residents[tree]
            resident.fetch(tree, np.concatenate([parts[index].clusters for index in tree_parts]))
            for index in tree_parts:
                places = resident.residency.places[parts[index].clusters]
                words = resident.words.flatten(0, 1)
                parts[index] = parts[index]._replace(words=words, places=places)
        return parts

    def _project_all(self, job: Job, parts: list[InstancePart]) -> ProjectedSplats:
        count = CLUSTER * sum(len(part.clusters) for part in parts)
        projected = rest = ProjectedSplats.empty(count, self.device)
        for part in parts:
            # Safe without a wait: `parts` outlives the one that the frame makes later.
            arrays = {
                name: torch.from_numpy(getattr(part, name)).to(self.device, non_blocking=True)
                for name in ("clusters", "places", "fades", "crops")
            }
            _project_part(job, part._replace(**arrays), rest)
            rest = ProjectedSplats._make(tensor[CLUSTER * len(part.clusters) :] for tensor in rest)
        return projected

    def _zeros(self, *shape: int) -> Tensor:
        return torch.zeros(shape, dtype=torch.float32, device=self.device)


def _project_part(job: Job, part: InstancePart, out: ProjectedSplats) -> None:
    """Fill the start of `out`. The part's arrays are tensors on the device."""
    for first in range(0, len(part.clusters), _CLUSTERS_AT_ONCE):
        job.watcher.check()
        batch = slice(first, first + _CLUSTERS_AT_ONCE)
        some = part._replace(
            clusters=part.clusters[batch], places=part.places[batch], fades=part.fades[batch]
        )
        projected = project(unpacked(some), part.view, part.crops, job)
        for whole, piece in zip(out, projected, strict=True):
            whole[first * CLUSTER :][: len(piece)] = piece


def front_to_back(
    projected: ProjectedSplats, budget: int | None, stopwatch: Stopwatch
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
