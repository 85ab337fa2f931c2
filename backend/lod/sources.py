"""Divide a scan into the blocks that a tree is built from, be it in memory or in a file."""

import hashlib
import threading
from collections.abc import Iterator
from typing import IO, NamedTuple

import numpy as np

from ..formats import read_pieces
from ..host.errors import SplatError
from ..host.memory import require_memory
from ..host.watcher import Watcher
from ..maths.sh import coefficient_count
from ..model.linked import LinkedScan
from ..model.splats import FIELDS, Splats
from .build import BLOCK, Blocks, threads
from .order import order_into_cells

# For each splat of a linked scan: its position twice while they are gathered, and two indices.
_SURVEY_BYTES = 32


class Survey(NamedTuple):
    key: str  # of the content
    sh_degree: int
    positions: np.ndarray  # [N, 3]; _block_order() reorders them


def survey(scan: Splats, watcher: Watcher) -> Survey:
    digest = hashlib.sha256()
    positions = [np.empty((0, 3), np.float32)]
    degree = 0
    for piece in _pieces(scan, watcher, "Reading the scan"):
        digest.update(repr((piece.sh.shape, piece.traits.linear)).encode())
        for name in FIELDS:
            digest.update(getattr(piece, name).ravel().data)
        positions.append(piece.positions)
        degree = max(degree, piece.sh_degree)
    return Survey(digest.hexdigest(), degree, np.concatenate(positions))


def blocks_in_memory(scan: Splats, found: Survey, watcher: Watcher) -> Blocks:
    order = _block_order(found, watcher)

    def block(index: int) -> tuple[Splats, np.ndarray]:
        sources = np.sort(order[index * BLOCK : (index + 1) * BLOCK])
        return scan.take(sources).in_srgb(), sources

    return block


def spooled_bytes(found: Survey) -> int:
    return len(found.positions) * _record(found.sh_degree).itemsize


def blocks_on_disk(scan: Splats, found: Survey, spool: IO[bytes], watcher: Watcher) -> Blocks:
    """Reads the file again, and deals its splats out to their blocks' places in `spool`."""
    count = len(found.positions)
    record = _record(found.sh_degree)
    block_of = np.empty(count, np.uint16)
    block_of[_block_order(found, watcher)] = np.arange(count, dtype=np.int32) // BLOCK
    cursors = np.arange(0, count, BLOCK)
    done = 0
    for piece in _pieces(scan, watcher, "Sorting the scan"):
        piece_blocks = block_of[done : done + len(piece)]
        order = piece_blocks.argsort(kind="stable")
        records = np.zeros(len(order), record)
        records["source"] = done + order
        piece = piece.in_srgb()
        for name in FIELDS[:-1]:
            records[name] = getattr(piece, name).take(order, axis=0)
        records["sh"][:, : piece.sh.shape[1]] = piece.sh.take(order, axis=0)
        blocks, starts = np.unique(piece_blocks[order], return_index=True)
        for index, run in zip(blocks, np.split(records, starts[1:]), strict=False):
            spool.seek(int(cursors[index]) * record.itemsize)
            spool.write(run.data)
            cursors[index] += len(run)
        done += len(piece)
    if done != count:
        raise SplatError("A linked scan's file changed while it was being read")
    lock = threading.Lock()

    def block(index: int) -> tuple[Splats, np.ndarray]:
        with lock:
            spool.seek(index * BLOCK * record.itemsize)
            records = np.frombuffer(spool.read(BLOCK * record.itemsize), record)
        return Splats(*(records[name] for name in FIELDS)), records["source"]

    return block


def _block_order(found: Survey, watcher: Watcher) -> np.ndarray:
    watcher.report("Sorting the scan")
    with threads() as pool:
        return order_into_cells(found.positions, BLOCK, pool, watcher)


def _record(sh_degree: int) -> np.dtype:
    shapes = (3,), (3,), (4,), (), (coefficient_count(sh_degree), 3)
    fields = [(name, "f4", shape) for name, shape in zip(FIELDS, shapes, strict=True)]
    return np.dtype([*fields, ("source", "i4")])


def _pieces(scan: Splats, watcher: Watcher, activity: str) -> Iterator[Splats]:
    if not isinstance(scan, LinkedScan):
        yield scan
        return
    count, pieces, _ = read_pieces(scan.path)
    done = 0
    require_memory(_SURVEY_BYTES * count, f"{scan.path}: its levels of detail")
    for piece in pieces:
        watcher.report(activity, done / max(count, 1))
        done += len(piece)
        yield piece
