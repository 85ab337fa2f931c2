"""A frame's instances, as the tables from which one launch draws all that lie in a page."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from typing import NamedTuple, cast

import numpy as np

from ...host.buffers import Scratch
from ...layout.packing import CLUSTER
from ...lod.cut import NO_CUT, Cut
from ...lod.levels import LEVEL_COLOURS
from ...lod.tree import LEVEL, Tree
from ...model.adjustments import CROP_SIZE
from ..backend import Job
from ..culling import Culled, cull
from ..slabs import FIRST_KEY, ONE_SLAB, slab_count, slab_edges
from ..view import crops_from_eyes, in_level_colour
from .buffers import Buffers
from .cuts import Cuts
from .layout import Cluster, Page, Part, Placement, words_in
from .plan import culled_header_words
from .scans import SAMPLE_STEP, Stored, StoredScan, StoredTree, Uploader

_CLUSTER = np.dtype(
    [(name, "f4" if kind is float else "u4") for name, kind in Cluster.__annotations__.items()]
)
_CROP_QUADS = -(-CROP_SIZE // 4)
_NO_PARTS = np.empty((0, words_in(Part)), np.uint32)


class SentScene(NamedTuple):
    """What the host must know of the tables that are on the device."""

    pages: tuple[tuple[str, Page], ...]  # in the order of their table, each with its buffer
    most_splats: int  # if nothing is culled
    has_late_cut: bool = False
    budget: int | None = None  # the job's, if the splats may be over it
    slab_count: int = 1


class SceneTables:
    """For frames that have the same scans for the same instances, with as many crops.

    Only the views and the crops are sent for each of those. It keeps no scan alive.
    """

    def __init__(
        self,
        scans: list[Stored],
        crop_counts: list[int],
        buffers: Buffers,
        uploader: Uploader,
        cut_thread: ThreadPoolExecutor,
    ) -> None:
        self._uploader = uploader
        self._buffers = buffers
        self._scan_ids = list(map(id, scans))
        self._crop_counts = crop_counts
        self._cuts = Cuts(cut_thread)
        self._sent: tuple[Cut, bool, SentScene] | None = None  # the cut, and shows_levels
        self._edges: Sequence[int] = ()  # of the slabs, as they were sent

        first_ranks = accumulate((scan.rank_count for scan in scans), initial=0)
        crops = accumulate((_CROP_QUADS * count for count in crop_counts), initial=0)
        rows = (scan.rows for scan in scans)
        placements = list(map(Placement, first_ranks, rows, crops, crop_counts))
        self._placements = np.array(placements, np.uint32).reshape(-1, words_in(Placement))
        self._whole_splats = sum(scan.rank_count for scan in scans if isinstance(scan, StoredScan))
        self._parts, self._whole_counts = _parts_by_page(scans)

    def serves(self, scans: list[Stored], crop_counts: list[int]) -> bool:
        """Only while none of its scans has been freed, because an id can be used again."""
        return self._scan_ids == list(map(id, scans)) and self._crop_counts == crop_counts

    def send(self, job: Job, scans: list[Stored], splats_for_one_slab: int) -> SentScene:
        views = job.views()
        self._buffers.fill("instances", self._instances(job, views))
        cut, is_late = self._cuts.cut_for(job, views) if any(job.trees) else (NO_CUT, False)
        if not (self._sent and self._sent[0] is cut and self._sent[1] == job.shows_levels):
            self._sent = None
            self._sent = cut, job.shows_levels, self._send_scene(job, scans, cut)
        sent = self._sent[2]
        is_over = job.budget is not None and job.budget < sent.most_splats and not is_late
        edges = ONE_SLAB
        if not is_over and slab_count(sent.most_splats, job.pixel_count, splats_for_one_slab) > 1:
            sample = _sample_in_view(job, scans, views, cut)
            in_view = min(len(sample.in_view.sizes) * SAMPLE_STEP * CLUSTER, sent.most_splats)
            count = slab_count(in_view, job.pixel_count, splats_for_one_slab)
            edges = slab_edges(sample, count, job.camera, SAMPLE_STEP)
        if edges != self._edges:
            # The kernels' keys are unsigned.
            self._buffers.fill("slabs", (np.array(edges, np.int64) - FIRST_KEY).astype(np.uint32))
            self._edges = edges
        budget = job.budget if is_over else None
        return sent._replace(has_late_cut=is_late, budget=budget, slab_count=len(edges) - 1)

    def _instances(self, job: Job, views: np.ndarray) -> np.ndarray:
        """The words of the buffer `instances`: see Placement."""
        crops = crops_from_eyes(job.instances, views) if any(self._crop_counts) else None
        placements = self._placements
        if job.shows_levels:
            levels = range(len(LEVEL_COLOURS))
            views = np.concatenate([in_level_colour(views, level) for level in levels])
            placements = np.tile(placements, (len(levels), 1))
        table = np.concatenate([_in_quads(views), placements], axis=1)
        if crops is None:
            return table
        table[:, Placement._fields.index("crops") - words_in(Placement)] += table.size // 4
        return np.concatenate([table.ravel(), _in_quads(crops).ravel()])

    def _send_scene(self, job: Job, scans: list[Stored], cut: Cut) -> SentScene:
        clusters = self._clusters_by_page(job, scans, cut) if any(job.trees) else {}
        names = dict.fromkeys([*self._parts, *clusters])
        tables: list[np.ndarray] = []
        word = words_in(Page) * len(names)
        visible_word = culled_header_words(len(names))
        pages = {}
        for name in names:
            parts = self._parts.get(name, _NO_PARTS)
            page_clusters = clusters.get(name, [])
            whole_count = self._whole_counts.get(name, 0)
            cut_count = sum(map(len, page_clusters))
            cut_word = word + parts.size
            pages[name] = Page(word, len(parts), whole_count, cut_word, cut_count, visible_word)
            tables += parts.ravel(), *(table.view(np.uint32) for table in page_clusters)
            word = cut_word + words_in(Cluster) * cut_count
            visible_word += 2 * (whole_count + cut_count)
        page_words = np.array(list(pages.values()), np.uint32).ravel()
        self._buffers.fill("scene", np.concatenate([page_words, *tables]))
        cut_splats = int(cut.splat_counts.sum(dtype=np.int64))
        return SentScene(tuple(pages.items()), self._whole_splats + cut_splats)

    def _clusters_by_page(
        self, job: Job, scans: list[Stored], cut: Cut
    ) -> dict[str, list[np.ndarray]]:
        """Tables of Cluster. It uploads those that are not on the device."""
        trees = dict(zip(job.trees, scans, strict=True))
        by_page = defaultdict(list)
        for (tree, stored), tree_entries in zip(
            trees.items(), _entries_of(trees, job, cut), strict=True
        ):
            if tree is None:
                continue
            assert isinstance(stored, StoredTree)
            nodes = cut.clusters[tree_entries]
            table = np.empty(len(nodes), _CLUSTER)
            extents, table["words"] = stored.fetch(tree, nodes, self._uploader)
            table["instance"] = cut.instances[tree_entries]
            table["fade"] = cut.fades[tree_entries]
            table["node"] = nodes
            table["splat_count"] = cut.splat_counts[tree_entries]
            if job.shows_levels:
                levels = tree.nodes[nodes, LEVEL].clip(max=len(LEVEL_COLOURS) - 1)
                table["instance"] += len(scans) * levels.astype(np.uint32)
            for index, extent in enumerate(stored.extents):
                in_extent = table if len(stored.extents) == 1 else table[extents == index]
                if len(in_extent):
                    by_page[extent.page].append(in_extent)
        return by_page


def _in_quads(rows: np.ndarray) -> np.ndarray:
    """The bits of these floats [n, size], with each row filled up to a multiple of four."""
    count, size = rows.shape
    padded = np.zeros((count, size + -size % 4), np.float32)
    padded[:, :size] = rows
    return padded.view(np.uint32)


def _sample_in_view(job: Job, scans: list[Stored], views: np.ndarray, cut: Cut) -> Culled:
    """One in SAMPLE_STEP of the clusters in view."""
    samples = [
        scan.sample if isinstance(scan, StoredScan) else cast(Tree, tree)
        for scan, tree in zip(scans, job.trees, strict=True)
    ]
    some = Cut._make(column[::SAMPLE_STEP].copy() for column in cut)
    return cull(job, samples, views, some, Scratch())


def _parts_by_page(scans: list[Stored]) -> tuple[dict[str, np.ndarray], dict[str, int]]:
    """For the instances that are drawn whole: each page's table of Part, and its cluster count."""
    parts: defaultdict[str, list[Part]] = defaultdict(list)
    cluster_counts: defaultdict[str, int] = defaultdict(int)
    for instance, scan in enumerate(scans):
        if isinstance(scan, StoredScan):
            splats_left = scan.rank_count
            for extent in scan.extents:
                place = extent.start, scan.bounds_start(extent)
                parts[extent.page].append(
                    Part(cluster_counts[extent.page], instance, *place, splats_left)
                )
                cluster_counts[extent.page] += extent.item_count
                splats_left -= CLUSTER * extent.item_count
    return {page: np.array(rows, np.uint32) for page, rows in parts.items()}, cluster_counts


def _entries_of(trees: Collection[Tree | None], job: Job, cut: Cut) -> list[np.ndarray | slice]:
    """For each of the trees, which of the cut's clusters are its own."""
    if len(trees) == 1:
        return [slice(None)]
    numbers = {tree: number for number, tree in enumerate(trees)}
    owners = np.array([numbers[tree] for tree in job.trees], np.int32)[cut.instances]
    ends = np.bincount(owners, minlength=len(trees)).cumsum()
    return [*np.split(owners.argsort(kind="stable"), ends[:-1])]
