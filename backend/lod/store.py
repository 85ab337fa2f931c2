"""Trees on disk: a cache that is keyed by content, checked when it is read, and bounded.

A file holds the words, the nodes, the count and the rows as two int64, and a CRC-32 of all that.
"""

import math
import os
import secrets
import shutil
import struct
import threading
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np

from ..host.cache import cache_folder
from ..host.watcher import Watcher
from ..layout.packing import CHUNKS_IN_CLUSTER
from .build import Sink
from .tree import NODE_SIZE, Tree, level_starts, words_shape

# Raise it with any change to what a tree holds.
_VERSION = 1
# The least recently used trees go beyond this. It holds two scans of 50 million splats of degree 3.
MAX_BYTES = 25 * 10**9
# A build that has written nothing for this many seconds was killed.
_ABANDONED = 3600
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
            file.seek(-_CHECKSUM.size - _SIZES.size, os.SEEK_END)
            tree = _mapped(path, *_SIZES.unpack(file.read(_SIZES.size)))
    except OSError:
        return None
    with suppress(OSError):  # the cache may be read-only
        path.touch()
    return tree


def make_room(needed: int) -> None:
    """Delete old trees. OSError if the disk still has fewer than `needed` bytes free."""
    folder = tree_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # a tree holds the whole scan
    files = []
    for path in folder.iterdir():
        with suppress(OSError):  # another process may have deleted it
            files.append((path.stat().st_mtime, path.stat().st_size, path))
    files = [f for f in files if f[2].suffix != ".part" or f[0] < time.time() - _ABANDONED]
    held, free = sum(size for _, size, _ in files), shutil.disk_usage(folder).free
    if free + held < needed:
        raise OSError(f"the disk has {free / 1e9:.1f} GB free")
    for _, size, path in sorted(files):
        if path.suffix == ".part" or held + needed > MAX_BYTES or free < needed:
            with suppress(OSError):  # Windows keeps a file that is in use
                path.unlink()
                held, free = held - size, free + size


def save_tree(
    key: str, count: int, rows: int, build: Callable[[Sink], np.ndarray], watcher: Watcher
) -> Tree:
    """build: sends the words to its sink, and returns the nodes."""
    path, lock = _path(key), threading.Lock()
    unfinished = path.with_name(f"{secrets.token_hex(8)}.part")
    try:
        with unfinished.open("xb+") as file:

            def sink(cluster: int, words: np.ndarray) -> None:
                with lock:
                    file.seek(cluster * CHUNKS_IN_CLUSTER * words[0].nbytes)
                    file.write(words.data)

            nodes = build(sink)
            file.seek(0, os.SEEK_END)
            file.write(nodes.tobytes() + _SIZES.pack(count, rows))
            file.write(_CHECKSUM.pack(_checksum(file, file.tell(), watcher)))
        with suppress(PermissionError):  # on Windows, another process has built it and is using it
            unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
    return _mapped(path, count, rows)


def remembered_key(stamp: str) -> str | None:
    """The key of a file's content, which takes seconds to work out again."""
    with suppress(OSError, ValueError):
        return bytes.fromhex((tree_folder() / f"{stamp}.key").read_text("ascii")).hex()
    return None


def remember_key(stamp: str, key: str) -> None:
    with suppress(OSError):
        (tree_folder() / f"{stamp}.key").write_text(key, "ascii")


def _path(key: str) -> Path:
    return tree_folder() / f"{key}-{_VERSION}.tree"


def _checksum(file: BinaryIO, end: int, watcher: Watcher) -> int:
    checksum = file.seek(0)
    for start in range(0, end, _READ_BYTES):
        watcher.report("Checking levels of detail", start / end)
        checksum = zlib.crc32(file.read(min(_READ_BYTES, end - start)), checksum)
    return checksum


def _mapped(path: Path, count: int, rows: int) -> Tree:
    # Copy on write, though nothing writes: kernels are compiled again for a read-only array.
    words = np.asarray(np.memmap(path, np.float32, "c", shape=words_shape(count, rows)))
    size = NODE_SIZE * level_starts(count)[-1]
    nodes = np.fromfile(path, np.float32, size, offset=words.nbytes)
    return Tree(words, nodes.reshape(-1, NODE_SIZE), count)
