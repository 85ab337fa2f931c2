"""Trees on disk: a cache that is keyed by content, checked when it is read, and bounded.

A file holds the words, the nodes, the count and the rows as two int64, and a CRC-32 of all that.
"""

import math
import os
import struct
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np

from ..host.cache import cache_folder, make_room, read_cached, write_cached
from ..host.memory import require_memory
from ..host.replacing import replacing
from ..host.watcher import Watcher
from ..layout.packing import CHUNKS_IN_CLUSTER
from ..model.training_pixel import TrainingPixel
from .build import Sink
from .tree import NODE_SIZE, Tree, level_starts, words_shape

# Raise it with any change to what a tree holds.
_VERSION = 3
# The least recently used trees go beyond this. It holds two scans of 50 million splats of degree 3.
MAX_BYTES = 25 * 10**9
_SIZES, _CHECKSUM = struct.Struct("<2q"), struct.Struct("<I")
_READ_BYTES = 1 << 24


def tree_folder() -> Path:
    return cache_folder() / "trees"


def tree_bytes(count: int, rows: int) -> int:
    floats = math.prod(words_shape(count, rows)) + NODE_SIZE * level_starts(count)[-1]
    return 4 * floats + _SIZES.size + _CHECKSUM.size


def load_tree(key: str, watcher: Watcher) -> Tree | None:
    """None if it is missing or damaged."""
    path = _path(key)
    try:
        with path.open("rb") as file:
            end = file.seek(-_CHECKSUM.size, os.SEEK_END)
            if _CHECKSUM.unpack(file.read()) != (_checksum(file, end, watcher),):
                return None
            tree = _tree_in(file)
    except OSError:
        return None
    with suppress(OSError):  # the cache may be read-only
        path.touch()
    return tree


def make_room_for(needed: int) -> None:
    """Delete old trees. OSError if the disk still has fewer than `needed` bytes free."""
    make_room(tree_folder(), needed, MAX_BYTES)


def save_tree(
    key: str, count: int, rows: int, build: Callable[[Sink], np.ndarray], watcher: Watcher
) -> Tree:
    """build: sends the words to its sink, and returns the nodes."""
    path = _path(key)
    lock = threading.Lock()
    try:
        with replacing(path) as file:

            def sink(cluster: int, words: np.ndarray) -> None:
                with lock:
                    file.seek(cluster * CHUNKS_IN_CLUSTER * words[0].nbytes)
                    file.write(words.data)

            nodes = build(sink)
            file.seek(0, os.SEEK_END)
            file.write(nodes.tobytes() + _SIZES.pack(count, rows))
            file.write(_CHECKSUM.pack(_checksum(file, file.tell(), watcher)))
    except PermissionError:
        # On Windows, another process has built the same tree and is using it.
        if tree := load_tree(key, watcher):
            return tree
        raise
    with path.open("rb") as file:
        return _tree_in(file)


def remembered_survey(stamp: str) -> tuple[str, TrainingPixel] | None:
    """A linked file's key and estimated training pixel, which take seconds to work out again."""
    stored = read_cached(tree_folder() / f"{stamp}.survey")
    if not stored:
        return None
    key, size = stored.decode().split()
    return key, TrainingPixel(float(size))


def remember_survey(stamp: str, key: str, estimate: TrainingPixel) -> None:
    write_cached(tree_folder() / f"{stamp}.survey", f"{key} {estimate.size}".encode())


def _path(key: str) -> Path:
    return tree_folder() / f"{key}-{_VERSION}.tree"


def _checksum(file: BinaryIO, end: int, watcher: Watcher) -> int:
    checksum = file.seek(0)
    for start in range(0, end, _READ_BYTES):
        watcher.report("Checking levels of detail", start / end)
        checksum = zlib.crc32(file.read(min(_READ_BYTES, end - start)), checksum)
    return checksum


def _tree_in(file: BinaryIO) -> Tree:
    """Of a file that is known to be whole."""
    file.seek(-_CHECKSUM.size - _SIZES.size, os.SEEK_END)
    count, rows = _SIZES.unpack(file.read(_SIZES.size))
    shape = words_shape(count, rows)
    try:
        # Read-only, because Windows charges a copy-on-write map in full to its page file.
        words = np.asarray(np.memmap(file, np.float32, "r", shape=shape))
    except OSError:  # some shared folders cannot be mapped
        require_memory(tree_bytes(count, rows), "Levels of detail that cannot be mapped")
        file.seek(0)
        words = np.fromfile(file, np.float32, math.prod(shape)).reshape(shape)
    file.seek(words.nbytes)
    nodes = np.fromfile(file, np.float32, NODE_SIZE * level_starts(count)[-1])
    return Tree(words, nodes.reshape(-1, NODE_SIZE), count)
