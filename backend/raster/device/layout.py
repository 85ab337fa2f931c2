"""The constants and structs that the host and the GPU kernels share.

tools/translate_kernels.py writes them out for Slang. There, an int is a uint of 32 bits.
"""

from typing import NamedTuple

from ...layout.packing import CLUSTER, GROUP

# wgpu gives a kernel no more on Metal. That is why several tables share a buffer.
MAX_STORAGE_BUFFERS = 8
# In a group of most kernels. Every card runs this many.
THREADS = 256
# A launch has at most 65,535 groups along an axis, so a longer one has rows of this many.
GRID_WIDTH = 1 << 15
# Pairs that one group sorts on chip: 16 KB, which is half of the least that a card has.
RUN = 2048
# Pairs that one group blends. A longer list is shared out, so that no group holds up the frame.
SPAN = 4096
# The side of the square of pixels that one group blends, eight to a thread. A larger tile has four.
REGION, BLEND_THREADS = 32, 128
# What a pixel of a long span keeps until it is composed: RGB, depth and transmittance.
PARTIAL_FIELDS = 5
# The budget's threshold has 64 bits, and is found in this many passes, with a histogram for each.
SELECT_PASSES, SELECT_BINS = 6, 2048
# Slots that one group counts into those: enough to outweigh the histogram's own size.
SELECT_SLOTS = 16384
# A frame's area is counted in units of this many pixels, so that it fits in 32 bits.
AREA_UNIT = 64
# As a FrameConstants's budget or max_area.
NO_LIMIT = 0xFFFFFFFF

# In the buffer `culled`, a group has room for two words for each of its clusters.
CULLED_WORDS_IN_GROUP = 2 * GROUP // CLUSTER
# The words of the buffer `culled`, which starts each frame at zero:
#   CULLED_SPLATS: in the visible groups.
#   VISIBLE_CLUSTERS: from here on, their number for each page. After those come the clusters.
CULLED_SPLATS, VISIBLE_CLUSTERS = range(2)
# The words of `counts`, which does too:
#   VISIBLE_SPLATS, DRAWN_SPLATS: left after projection, and after the budget.
#   AREA: of the drawn splats' boxes. IS_HEAVY: that passed FrameConstants.max_area.
#   STEPS: from here on, how much longer each tile's list is than the one before.
VISIBLE_SPLATS, DRAWN_SPLATS, AREA, IS_HEAVY, STEPS = range(5)
# The words of `totals`, which plan_lists writes, and the host reads with the picture:
#   FITS: the buffers hold this band, and it is not heavy.
#   AFTER_CULLING to AFTER_BUDGET: splats. The first leaves out the cut's.
#   CLUSTERS to LONG_SPANS: what the band needs room for.
#   LENGTHS: from here on, that of each tile's list.
FITS, WAS_HEAVY, AFTER_CULLING, AFTER_PROJECTION, AFTER_BUDGET = range(5)
CLUSTERS, PAIRS, LONG_RUNS, LONG_SPANS, LENGTHS = range(5, 10)
# The entries of `lists`, each of two words:
#   STATUS: FITS, without which the later kernels do nothing.
#   TABLE_LENGTHS: the long runs and the long spans. Each is a tile, and which of its runs or spans.
#   TILES: from here on, the first entry and the length of each tile's list.
# FrameConstants says where the two tables and the pairs start.
STATUS, TABLE_LENGTHS, TILES = range(3)


class FrameConstants(NamedTuple):
    """What holds for all instances. A slot is a projected splat's place in the frame's buffers."""

    width: int
    height: int
    tile_shift: int  # log2 of the tile size
    tiles_across: int
    tile_count: int
    layer_count: int
    orthographic: int
    with_depth: int
    stop_transmittance: float
    sh_degree: int
    budget: int
    look_size: int  # nodes along each axis of the viewport's look; 0 for none
    page_count: int
    slot_capacity: int
    pair_capacity: int
    first_long_run: int  # each of these three ends where the next starts
    first_long_span: int
    first_pair: int
    merge_passes: int
    max_area: int
    # The band of tiles that is drawn. It is all of them, unless the frame is too heavy for that.
    first_tile: int
    end_tile: int


class Placement(NamedTuple):
    """In the buffer `instances`, each instance has its View and then this. The crops come last."""

    first_rank: int  # the place of its first splat in the scene's own order
    rows: int  # of its chunks: see packing.py
    crops: int  # the word at which they start
    crop_count: int


class Page(NamedTuple):
    """What has its splats in one page of the device's memory.

    The buffer `scene` has all the Pages, then the Parts, and then the cut's Clusters.
    """

    parts: int  # the word at which they start
    part_count: int
    visible_clusters: int  # the word in `culled` from which there is room for its groups' clusters
    group_count: int
    clusters: int  # the word at which they start
    cluster_count: int


class Part(NamedTuple):
    """The groups of an instance that lie in one page. Offsets are in words from its start."""

    first_group: int  # counted through all the parts of the page
    instance: int
    words: int
    bounds: int
    splat_count: int


class Cluster(NamedTuple):
    """64 splats to project."""

    words: int  # the offset in its page
    instance: int  # where levels of detail are shown in colours, there is one for each level
    fade: float  # added to log2 of the opacities
    node: int  # in its tree


class Threshold(NamedTuple):
    """The bits of the budget's threshold that are known after a pass."""

    importance: int
    rank: int
    room: int  # how many of the splats that share those bits are within the budget


def words_in(struct: type) -> int:
    return len(struct.__annotations__)
