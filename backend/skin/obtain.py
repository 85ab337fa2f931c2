"""Get a scan's skin: from the cache, or by building it."""

import io
from collections.abc import Callable
from contextlib import suppress

import numpy as np
import xxhash

from ..host.cache import cache_file, make_room, read_cached, write_cached
from ..host.watcher import Watcher
from ..lod.simplify import simplified
from ..lod.tree import Tree
from ..model.linked import LinkedScan
from ..model.splats import Splats
from .build import build_skin
from .order import SkinOrder
from .skin import Skin

# Raise it with any change to what a skin is.
_VERSION = 1
# A linked scan is merged down to so many splats, which are several for each cell.
_LINKED_SPLATS = 4_000_000
# A smaller scan's skin is built in a moment.
_WORTH_KEEPING = 20_000
# It holds some thirty of the largest.
MAX_BYTES = 2 * 10**9

type FindTree = Callable[[Splats, Watcher], Tree]


def obtain_skin(order: SkinOrder, watcher: Watcher, find_tree: FindTree) -> Skin:
    scan = order.scan
    if len(scan) < _WORTH_KEEPING and not isinstance(scan, LinkedScan):
        return build_skin(scan, watcher)
    file = cache_file("skins", _content_of(scan), order.eyes, _VERSION)
    if stored := read_cached(file):
        with suppress(OSError):  # the cache may be read-only
            file.touch()
        return Skin(**np.load(io.BytesIO(stored)))
    skin = build_skin(in_memory(scan, watcher, find_tree), watcher, order.eyes)
    stream = io.BytesIO()
    np.savez(stream, allow_pickle=False, **skin.arrays)
    with suppress(OSError):  # a full disk costs only the next build
        make_room(file.parent, stream.tell(), MAX_BYTES)
        write_cached(file, stream.getvalue())
    return skin


def in_memory(scan: Splats, watcher: Watcher, find_tree: FindTree) -> Splats:
    """Enough of its splats for a skin."""
    if isinstance(scan, LinkedScan):
        return simplified(scan, _LINKED_SPLATS, watcher, find_tree).without_sh()
    return scan


def _content_of(scan: Splats) -> str:
    if isinstance(scan, LinkedScan):
        return scan.stamp
    digest = xxhash.xxh3_128(bytes([scan.traits.linear]))
    for array in scan.positions, scan.scales, scan.rotations, scan.opacities, scan.sh[:, 0]:
        digest.update(np.ascontiguousarray(array).data)
    return digest.hexdigest()
