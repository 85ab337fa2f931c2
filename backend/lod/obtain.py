"""Get a scan's tree: from the cache, or by building it."""

import tempfile
from contextlib import suppress
from functools import partial

import numpy as np

from ..host.buffers import aligned_empty
from ..host.errors import SplatError
from ..host.memory import require_memory
from ..host.watcher import Watcher
from ..layout.packing import CHUNKS_IN_CLUSTER, rows_for
from ..model.linked import LinkedScan
from ..model.splats import Splats
from . import store
from .build import BLOCK, build_tree
from .sources import blocks_in_memory, blocks_on_disk, spooled_bytes, survey
from .tree import Tree, words_shape


def obtain_tree(scan: Splats, watcher: Watcher) -> Tree:
    return _linked(scan, watcher) if isinstance(scan, LinkedScan) else _in_memory(scan, watcher)


def _in_memory(scan: Splats, watcher: Watcher) -> Tree:
    found, count, rows = survey(scan, watcher), len(scan), rows_for(scan.sh_degree)
    worth_keeping = count > BLOCK
    if worth_keeping and (tree := store.load_tree(found.key, watcher)):
        return tree
    build = partial(build_tree, count, blocks_in_memory(scan, found, watcher), watcher=watcher)
    if worth_keeping:
        with suppress(OSError):  # a full disk costs only memory
            store.make_room(store.tree_bytes(count, rows))
            return store.save_tree(found.key, count, rows, build, watcher)

    require_memory(store.tree_bytes(count, rows), "With the cache's disk full, levels of detail")
    words = aligned_empty(words_shape(count, rows), np.float32)

    def sink(cluster: int, own: np.ndarray) -> None:
        words[cluster * CHUNKS_IN_CLUSTER :][: len(own)] = own

    return Tree(words, build(sink), count)


def _linked(scan: LinkedScan, watcher: Watcher) -> Tree:
    if (key := store.remembered_key(scan.stamp)) and (tree := store.load_tree(key, watcher)):
        return tree
    found = survey(scan, watcher)
    count, rows = len(found.positions), rows_for(found.sh_degree)
    if not count:
        raise SplatError(f"{scan.path}: it holds no splats")
    tree = None if found.key == key else store.load_tree(found.key, watcher)
    if tree is None:
        needed, folder = store.tree_bytes(count, rows) + spooled_bytes(found), store.tree_folder()
        try:
            store.make_room(needed)
            with tempfile.TemporaryFile(dir=folder, suffix=".part") as spool:
                blocks = blocks_on_disk(scan, found, spool, watcher)
                build = partial(build_tree, count, blocks, watcher=watcher)
                tree = store.save_tree(found.key, count, rows, build, watcher)
        except OSError as error:
            raise SplatError(
                f"{scan.path.name} needs {needed / 1e9:.1f} GB in {folder}, and "
                f"{(error.strerror or str(error)).lower()}. Free some space there"
            ) from error
    store.remember_key(scan.stamp, found.key)
    return tree
