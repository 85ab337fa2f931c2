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
from ..layout.packing import rows_for
from ..maths.sh import coefficient_count
from ..model.linked import LinkedScan
from ..model.splats import FIELDS, Splats
from ..model.training_pixel import TrainingPixel, estimated_from, sample_step
from .build import BLOCK, Blocks, threads
from .order import order_into_cells

# For each splat of a linked scan: its position twice while they are gathered, and two indices.
_SURVEY_BYTES = 32
# Stands for the training pixel of a piece whose splats have their own.
_VARIOUS = "various"


class Survey(NamedTuple):
    key: str  # of the content
    sh_degree: int
    positions: np.ndarray  # [N, 3]; _block_order() reorders them
    has_training_pixels: bool  # one for each splat
    estimated_pixel: TrainingPixel

    @property
    def rows(self) -> int:
        """Of a chunk of its tree."""
        return rows_for(self.sh_degree, self.has_training_pixels)


def survey(scan: Splats, watcher: Watcher) -> Survey:
    digest = hashlib.sha256()
    positions = [np.empty((0, 3), np.float32)]
    sampled_scales = [np.empty((0, 3), np.float32)]
    degree = 0
    done = 0
    pixels_seen = set()
    for piece, claimed in _pieces(scan, watcher, "Reading the scan"):
        digest.update(repr((piece.sh.shape, piece.traits.linear)).encode())
        for name in FIELDS:
            digest.update(getattr(piece, name).ravel().data)
        positions.append(piece.positions)
        degree = max(degree, piece.sh_degree)
        step = sample_step(claimed)
        sampled_scales.append(piece.scales[-done % step :: step].copy())
        done += len(piece)
        pixels_seen.add(piece.traits.training_pixel)
        if piece.training_pixels is not None:
            digest.update(piece.training_pixels.data)
            pixels_seen.add(_VARIOUS)
    differ = _VARIOUS in pixels_seen or len(pixels_seen) > 1
    if differ:
        digest.update(repr(sorted(map(repr, pixels_seen))).encode())
    estimate = estimated_from(np.concatenate(sampled_scales))
    return Survey(digest.hexdigest(), degree, np.concatenate(positions), differ, estimate)


def blocks_in_memory(scan: Splats, found: Survey, watcher: Watcher) -> Blocks:
    order = _block_order(found, watcher)

    def block(index: int) -> tuple[Splats, np.ndarray]:
        sources = np.sort(order[index * BLOCK : (index + 1) * BLOCK])
        return scan.take(sources).in_srgb(), sources

    return block


def spooled_bytes(found: Survey) -> int:
    return len(found.positions) * _record(found).itemsize


def blocks_on_disk(scan: Splats, found: Survey, spool: IO[bytes], watcher: Watcher) -> Blocks:
    """Reads the file again, and deals its splats out to their blocks' places in `spool`."""
    count = len(found.positions)
    record = _record(found)
    block_of = np.empty(count, np.uint16)
    block_of[_block_order(found, watcher)] = np.arange(count, dtype=np.int32) // BLOCK
    cursors = np.arange(0, count, BLOCK)
    done = 0
    for piece, _ in _pieces(scan, watcher, "Sorting the scan"):
        piece_blocks = block_of[done : done + len(piece)]
        order = piece_blocks.argsort(kind="stable")
        records = np.zeros(len(order), record)
        records["source"] = done + order
        piece = piece.in_srgb()
        for name in FIELDS[:-1]:
            records[name] = getattr(piece, name).take(order, axis=0)
        records["sh"][:, : piece.sh.shape[1]] = piece.sh.take(order, axis=0)
        if found.has_training_pixels:
            records["training_pixels"] = piece.each_training_pixel[order]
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
        pixels = records["training_pixels"] if found.has_training_pixels else None
        splats = Splats(*(records[name] for name in FIELDS), training_pixels=pixels)
        return splats, records["source"]

    return block


def _block_order(found: Survey, watcher: Watcher) -> np.ndarray:
    watcher.report("Sorting the scan")
    with threads() as pool:
        return order_into_cells(found.positions, BLOCK, pool, watcher)


def _record(found: Survey) -> np.dtype:
    shapes = (3,), (3,), (4,), (), (coefficient_count(found.sh_degree), 3)
    fields = [(name, "f4", shape) for name, shape in zip(FIELDS, shapes, strict=True)]
    if found.has_training_pixels:
        fields.append(("training_pixels", "f4", (2,)))
    return np.dtype([*fields, ("source", "i4")])


def _pieces(scan: Splats, watcher: Watcher, activity: str) -> Iterator[tuple[Splats, int]]:
    """Each with the count of the whole."""
    if not isinstance(scan, LinkedScan):
        yield scan, len(scan)
        return
    count, pieces, _ = read_pieces(scan.path)
    done = 0
    require_memory(_SURVEY_BYTES * count, f"{scan.path}: its levels of detail")
    for piece in pieces:
        watcher.report(activity, done / max(count, 1))
        done += len(piece)
        yield piece, count
