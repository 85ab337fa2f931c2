"""A frame's instances, as the tables from which one launch draws all that lie in a page."""

from collections import defaultdict
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ...layout.packing import GROUP
from ...lod.levels import LEVEL_COLOURS
from ...lod.tree import LEVEL, Tree
from ..backend import Job
from ..view import crops_from_eyes, in_level_colour, view_table
from .buffers import Buffers
from .cuts import Cuts
from .device import Device
from .layout import Cluster, Page, Part, Placement, dtype_of
from .pages import Pages
from .scans import Stored, StoredScan, StoredTree

if TYPE_CHECKING:
    from ...lod.cut import Cut


class Scene(NamedTuple):
    """What the host must know of the tables that are on the device."""

    pages: tuple[tuple[str, Page], ...]  # in the order of their table, each with its buffer
    cut_splats: int  # in view
    most_splats: int  # if nothing is culled
    has_late_cut: bool = False


class SceneTables:
    """For frames that have the same scans for the same instances, with as many crops.

    Only the views and the crops are sent for each of those. It keeps no scan alive.
    """

    def __init__(
        self,
        scans: list[Stored],
        crop_counts: list[int],
        device: Device,
        pages: Pages,
        buffers: Buffers,
        cut_thread: ThreadPoolExecutor,
    ) -> None:
        self._device, self._pages, self._buffers = device, pages, buffers
        self._scan_ids, self._crop_counts = list(map(id, scans)), crop_counts
        self._cuts = Cuts(cut_thread)
        self._sent: tuple[Cut | None, bool, Scene] | None = None  # the cut, and shows_levels

        first_ranks = accumulate((scan.rank_count for scan in scans), initial=0)
        first_crops = accumulate(crop_counts, initial=0)
        rows = (scan.rows for scan in scans)
        placements = map(Placement, first_ranks, rows, first_crops, crop_counts)
        buffers.fill("placements", np.array(list(placements), dtype_of(Placement)))
        self._whole_splats = sum(each.rank_count for each in scans if isinstance(each, StoredScan))
        self._pages_without_cut = self._send_parts(scans)

    def serves(self, scans: list[Stored], crop_counts: list[int]) -> bool:
        """Only while none of its scans has been freed, because an id can be used again."""
        return self._scan_ids == list(map(id, scans)) and self._crop_counts == crop_counts

    def send(self, job: Job, scans: list[Stored]) -> Scene:
        views = view_table(job.camera, job.instances)
        if any(self._crop_counts):
            self._buffers.fill("crops", crops_from_eyes(job.instances, views))
        cut, is_late = self._cuts.cut_for(job, views) if any(job.trees) else (None, False)
        if job.shows_levels:
            levels = range(len(LEVEL_COLOURS))
            views = np.concatenate([in_level_colour(views, level) for level in levels])
        self._buffers.fill("views", views.astype(np.float32))

        if not (self._sent and self._sent[0] is cut and self._sent[1] == job.shows_levels):
            self._sent = None
            self._sent = cut, job.shows_levels, self._send_pages(job, scans, cut)
        return self._sent[2]._replace(has_late_cut=True) if is_late else self._sent[2]

    def _send_parts(self, scans: list[Stored]) -> dict[str, Page]:
        parts: defaultdict[str, list[Part]] = defaultdict(list)
        group_counts: defaultdict[str, int] = defaultdict(int)
        for instance, scan in enumerate(scans):
            if isinstance(scan, StoredScan):
                left = scan.rank_count
                for extent in scan.extents:
                    place = extent.start, scan.bounds_start(extent)
                    parts[extent.page].append(
                        Part(group_counts[extent.page], instance, *place, left)
                    )
                    group_counts[extent.page] += extent.item_count
                    left -= GROUP * extent.item_count
        table: list[Part] = []
        pages, first_group = {}, 0
        for page, group_count in group_counts.items():
            pages[page] = Page(len(table), len(parts[page]), first_group, group_count, 0, 0)
            table += parts[page]
            first_group += group_count
        self._buffers.fill("parts", np.array(table, dtype_of(Part)))
        self._buffers.reserve("visible_groups", 8 * first_group)
        return pages

    def _send_pages(self, job: Job, scans: list[Stored], cut: "Cut | None") -> Scene:
        pages, cut_splats = self._pages_without_cut.copy(), 0
        if cut:
            pieces, first = [], 0
            for page, own in self._clusters_by_page(job, scans, cut).items():
                count = sum(map(len, own))
                entries = pages.get(page, Page(0, 0, 0, 0, 0, 0))
                pages[page] = entries._replace(first_cluster=first, cluster_count=count)
                pieces += own
                first += count
            # As words: numpy joins records field by field.
            self._buffers.fill("cut", np.concatenate([each.view(np.uint32) for each in pieces]))
            cut_splats = int(cut.splat_counts.sum(dtype=np.int64))
        self._buffers.fill("pages", np.array(list(pages.values()), dtype_of(Page)))
        return Scene(tuple(pages.items()), cut_splats, self._whole_splats + cut_splats)

    def _clusters_by_page(
        self, job: Job, scans: list[Stored], cut: "Cut"
    ) -> dict[str, list[np.ndarray]]:
        """Tables of Cluster. It uploads those that are not on the device."""
        trees = dict(zip(job.trees, scans, strict=True))
        by_page = defaultdict(list)
        for (tree, stored), own in zip(trees.items(), _entries_of(trees, job, cut), strict=True):
            if tree is None:
                continue
            assert isinstance(stored, StoredTree)
            nodes = cut.clusters[own]
            table = np.empty(len(nodes), dtype_of(Cluster))
            extents, table["words"] = stored.fetch(
                tree, nodes, self._pages, self._buffers, self._device
            )
            table["instance"] = table["view"] = cut.instances[own]
            table["fade"], table["node"] = cut.fades[own], nodes
            if job.shows_levels:
                levels = tree.nodes[nodes, LEVEL].clip(max=len(LEVEL_COLOURS) - 1)
                table["view"] += len(scans) * levels.astype(np.uint32)
            for index, extent in enumerate(stored.extents):
                in_extent = table if len(stored.extents) == 1 else table[extents == index]
                if len(in_extent):
                    by_page[extent.page].append(in_extent)
        return by_page


def _entries_of(trees: Collection[Tree | None], job: Job, cut: "Cut") -> list[np.ndarray | slice]:
    """For each of the trees, which of the cut's clusters are its own."""
    if len(trees) == 1:
        return [slice(None)]
    numbers = {tree: number for number, tree in enumerate(trees)}
    owners = np.array([numbers[tree] for tree in job.trees], np.int32)[cut.instances]
    ends = np.bincount(owners, minlength=len(trees)).cumsum()
    return [*np.split(owners.argsort(kind="stable"), ends[:-1])]
