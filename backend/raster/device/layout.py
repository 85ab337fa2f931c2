"""The constants and structs that the host and the GPU kernels share.

tools/translate_kernels.py writes them out for Slang. There, an int is a uint of 32 bits.
"""

from typing import NamedTuple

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
# The side of the square of pixels that one group blends, two to a thread. A tile may have many.
REGION, BLEND_THREADS = 16, 128
# A pair has its slot in this many bits. The other four say which halves of its tile it reaches.
SLOT_BITS = 28
# What a pixel of a long span keeps until it is composed: RGB, depth and transmittance.
PARTIAL_FIELDS = 5
# The budget's threshold has 64 bits, and is found in this many passes, with a histogram for each.
SELECT_PASSES, SELECT_BINS = 6, 2048
# Slots that one group counts into those: enough to outweigh the histogram's own size.
SELECT_SLOTS = 16384
# A frame's area is counted in units of this many pixels, so that it fits in 32 bits.
AREA_UNIT = 64
# The sizes of cell that have horizons, and the side of the largest in pixels.
HORIZON_LEVELS, LARGEST_CELL = 3, 64
# Groups sign their receipts in this many counters, so that few wait for the same one.
RECEIPT_COUNTERS = 64
# As a FrameConstants's budget, max_area or first_hiding_slab.
NO_LIMIT = 0xFFFFFFFF

# The rows of a cluster in a page, each with a word for each of its splats. They are those of
# packing.py, in four words fewer: 104 bytes at degree 3. encoding.slang has the encodings.
#   PAGE_POSITION: three floats. PAGE_SHAPE: two triples. PAGE_COLOUR: one triple.
#   PAGE_OPACITY: the opacity's logarithm, and the step of the SH.
#   Any training pixels are in the last two rows.
PAGE_POSITION, PAGE_SHAPE, PAGE_OPACITY, PAGE_SOURCE, PAGE_COLOUR, PAGE_SH = 0, 3, 7, 8, 9, 11
# The rows of `footprints`, each with a word for each slot:
#   BOX: the cells of the picture that the splat reaches. See Footprint in common.slang.
#   KEY: its depth's, or its distance's. RANK: breaks ties, as no two splats have the same.
#   SLOPES: two rows, in a frame with depth limits.
# Then come its depth's key, if that is needed and is not KEY, and under a budget its importance.
BOX, KEY, RANK, SLOPES = range(4)

# The words of the buffer `culled`, which starts each frame at zero:
#   CULLED_SPLATS, HIDDEN_SPLATS: in the visible clusters, and in those that others hide.
#   STALLED: one more than the slab that did not fit, if any. Later ones then do nothing.
#   VISIBLE_CLUSTERS: from here on, their number for each slab and page. Then come the clusters.
# A whole scan's cluster is listed as its offset and its instance; a cut's as its index and IN_CUT.
CULLED_SPLATS, HIDDEN_SPLATS, STALLED, VISIBLE_CLUSTERS = range(4)
IN_CUT = 0xFFFFFFFF
# The words of `counts` for each slab, which start at zero too:
#   VISIBLE_SPLATS, DRAWN_SPLATS: left after projection, and after the budget.
#   AREA: of the drawn splats' boxes. IS_HEAVY: that passed FrameConstants.max_area.
#   STEPS: from here on, how much longer each tile's list is than the one before.
VISIBLE_SPLATS, DRAWN_SPLATS, AREA, IS_HEAVY, STEPS = range(5)
# The words of `totals` for each slab, which plan_lists writes, and the host reads with the picture:
#   FITS: the buffers hold this band, and it is not heavy.
#   AFTER_CULLING to HIDDEN: splats. The first and the last count the earlier slabs' too.
#   CLUSTERS to LONG_SPANS: what the band needs room for.
#   LENGTHS: from here on, that of each tile's list.
FITS, WAS_HEAVY, AFTER_CULLING, AFTER_PROJECTION, AFTER_BUDGET, HIDDEN = range(6)
CLUSTERS, PAIRS, LONG_RUNS, LONG_SPANS, LENGTHS = range(6, 11)
# The entries of `lists`, each of two words:
#   STATUS: FITS, without which the later kernels do nothing.
#   TABLE_LENGTHS: the long runs and the long spans. Each is a tile, and which of its runs or spans.
#   TILES: from here on, the first entry and the length of each tile's list.
# FrameConstants says where the two tables, the pairs and the long spans' partial pictures start.
STATUS, TABLE_LENGTHS, TILES = range(3)


class FrameConstants(NamedTuple):
    """What holds for all instances. A slot is a projected splat's place in the frame's buffers."""

    width: int
    height: int
    tile_shift: int  # log2 of the tile size
    tiles_across: int
    tile_count: int
    # A footprint's box is in cells. These are log2 of their sides, and the bits of a column.
    cell_shift_x: int
    cell_shift_y: int
    column_bits: int
    depth_row: int  # these two are in `footprints`
    importance_row: int
    orders_by_distance: int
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
    first_partial: int
    merge_passes: int
    max_area: int
    has_limits: int
    slab_count: int
    first_hiding_slab: int  # clusters are tested against the horizons from this one on
    # The band of tiles that is drawn. It is all of them, unless the frame is too heavy for that.
    first_tile: int
    end_tile: int


class Placement(NamedTuple):
    """In the buffer `instances`, each instance has its View and then this. The crops come last.

    Each of those starts at a quad, which is four words.
    """

    first_rank: int  # the place of its first splat in the scene's own order
    rows: int  # of its clusters in a page
    crops: int  # the quad at which they start
    crop_count: int


class Page(NamedTuple):
    """What has its splats in one page of the device's memory.

    The buffer `scene` has all the Pages, then the Parts, and then the cut's Clusters.
    """

    parts: int  # the word at which they start
    part_count: int
    whole_count: int  # the clusters of its parts
    cut: int  # the word at which its Clusters start
    cut_count: int
    visible_clusters: int  # the word in `culled` from which there is room to list all of both


class Part(NamedTuple):
    """The clusters of an instance that lie in one page. Offsets are in words from its start."""

    first_cluster: int  # counted through all the parts of the page
    instance: int
    words: int
    bounds: int
    splat_count: int


class Cluster(NamedTuple):
    """64 splats of a cut. In its page, its bounds follow its words."""

    words: int  # the offset in its page
    instance: int  # where levels of detail are shown in colours, there is one for each level
    fade: float  # added to log2 of the opacities
    node: int  # in its tree
    splat_count: int


class Threshold(NamedTuple):
    """The bits of the budget's threshold that are known after a pass."""

    importance: int
    rank: int
    room: int  # how many of the splats that share those bits are within the budget


def words_in(struct: type) -> int:
    return len(struct.__annotations__)
