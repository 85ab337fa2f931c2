"""Get a scan's tree: from the cache, or by building it."""

import io
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import IO

import numpy as np

from ..host.buffers import aligned_empty
from ..host.errors import SplatError
from ..host.memory import fits_in_memory, require_memory
from ..host.watcher import Watcher
from ..layout.packing import CHUNKS_IN_CLUSTER
from ..model.linked import LinkedScan
from ..model.splats import Splats
from . import store
from .build import BLOCK, Sink, build_tree
from .sources import Survey, blocks_in_memory, blocks_on_disk, spooled_bytes, survey
from .tree import Tree, words_shape


def obtain_tree(scan: Splats, watcher: Watcher) -> Tree:
    if isinstance(scan, LinkedScan):
        return _of_linked_scan(scan, watcher)
    return _of_scan_in_memory(scan, watcher)


def _of_scan_in_memory(scan: Splats, watcher: Watcher) -> Tree:
    found = survey(scan, watcher)
    count = len(scan)
    rows = found.rows
    worth_keeping = count > BLOCK
    if worth_keeping and (tree := store.load_tree(found.key, watcher)):
        return tree
    blocks = blocks_in_memory(scan, found, watcher)
    build = partial(build_tree, count, rows, blocks, watcher=watcher)
    if worth_keeping:
        with suppress(OSError):  # a full disk costs only memory
            store.make_room_for(store.tree_bytes(count, rows))
            return store.save_tree(found.key, count, rows, build, watcher)
    require_memory(store.tree_bytes(count, rows), "With the cache's disk full, levels of detail")
    return _build_into_memory(count, rows, build)


def _of_linked_scan(scan: LinkedScan, watcher: Watcher) -> Tree:
    key, estimate = store.remembered_survey(scan.stamp) or (None, None)
    if key and (tree := store.load_tree(key, watcher)):
        return replace(tree, training_pixel=estimate)
    found = survey(scan, watcher)
    if not len(found.positions):
        raise SplatError(f"{scan.path}: it holds no splats")
    tree = None if found.key == key else store.load_tree(found.key, watcher)
    tree = tree or _build_from_file(scan, found, watcher)
    store.remember_survey(scan.stamp, found.key, found.estimated_pixel)
    return replace(tree, training_pixel=found.estimated_pixel)


def _build_from_file(scan: LinkedScan, found: Survey, watcher: Watcher) -> Tree:
    """In the cache, or in memory if the cache has no room and memory has."""
    count = len(found.positions)
    rows = found.rows
    needed = store.tree_bytes(count, rows) + spooled_bytes(found)
    folder = store.tree_folder()

    def builder(found: Survey, spool: IO[bytes]) -> Callable[[Sink], np.ndarray]:
        blocks = blocks_on_disk(scan, found, spool, watcher)
        return partial(build_tree, count, rows, blocks, watcher=watcher)

    try:
        store.make_room_for(needed)
        with tempfile.TemporaryFile(dir=folder, prefix=".") as spool:
            return store.save_tree(found.key, count, rows, builder(found, spool), watcher)
    except OSError as error:
        if not fits_in_memory(needed):
            raise SplatError(
                f"{scan.path.name} needs {needed / 1e9:.1f} GB in {folder}, and "
                f"{(error.strerror or str(error)).lower()}. Free some space there"
            ) from error
    # The first try may have reordered the survey's positions.
    return _build_into_memory(count, rows, builder(survey(scan, watcher), io.BytesIO()))


def _build_into_memory(count: int, rows: int, build: Callable[[Sink], np.ndarray]) -> Tree:
    words = aligned_empty(words_shape(count, rows), np.float32)

    def sink(cluster: int, cluster_words: np.ndarray) -> None:
        words[cluster * CHUNKS_IN_CLUSTER :][: len(cluster_words)] = cluster_words

    nodes = build(sink)
    return Tree(words, nodes, count)
