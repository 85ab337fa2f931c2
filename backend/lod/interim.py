"""What is drawn of a linked scan while its tree is being built."""

from ..formats import read_coarse_level
from ..host.errors import SplatError
from ..host.watcher import Watcher, following
from ..model.linked import LinkedScan
from ..model.splats import Splats, join

# A larger level would take as long to read and to draw as the wait that it is meant to bridge.
_MOST_SPLATS = 4_000_000


def coarse_level_of(scan: LinkedScan, watcher: Watcher) -> Splats:
    """The coarsest of its file's own levels of detail. SplatError if it has none of use."""
    pieces = read_coarse_level(scan.path)
    if pieces is None or pieces.claimed > _MOST_SPLATS:
        raise SplatError(f"{scan.path}: it has no coarse level")
    with following(watcher):
        return join(list(pieces.parts))
