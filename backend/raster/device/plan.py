"""The launches of one frame, and the room that they need. docs/rasterizer.md describes the stages.

A plan holds neither the camera's pose nor the instances' matrices, so a moving view reuses it.
"""

import struct
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...host.errors import DeviceError
from ...layout.packing import CLUSTER
from ..slabs import MAX_SLABS
from . import layout
from .capacity import Capacity
from .device import Clear, Launch, Stage, Step
from .kernels import Kernel
from .layout import NO_LIMIT, RUN, SPAN, THREADS, Page

BLEND = "blend_spans"
_MOST_SLOTS = 1 << layout.SLOT_BITS
# Of a footprint's box, for each of two corners.
_CELL_BITS = 16
_FRAME = struct.Struct(
    "<"
    + "".join(
        "I" if kind is int else "f" for kind in layout.FrameConstants.__annotations__.values()
    )
)


class Setup(NamedTuple):
    """All of a frame that its plan depends on. See Job and layout.FrameConstants."""

    width: int
    height: int
    tile_size: int
    limit_count: int
    orthographic: bool
    with_depth: bool
    stop_transmittance: float
    sh_degree: int
    budget: int
    look_size: int | None  # None if the picture is not packed for the viewport
    pages: tuple[tuple[str, Page], ...]
    slab_count: int
    max_pairs: int
    max_area: int  # in pixels
    max_buffer_bytes: int
    orders_by_distance: bool = False

    @property
    def layer_count(self) -> int:
        return max(self.limit_count, 1)

    @property
    def tiles_across(self) -> int:
        return -(-self.width // self.tile_size)

    @property
    def tile_count(self) -> int:
        return self.tiles_across * -(-self.height // self.tile_size)

    @property
    def first_hiding_slab(self) -> int:
        if self.budget != NO_LIMIT:  # every back end then chooses from all that is in view
            return NO_LIMIT
        return 0 if self.limit_count else 1

    @property
    def largest_cells(self) -> int:
        return -(-self.width // layout.LARGEST_CELL) * -(-self.height // layout.LARGEST_CELL)

    @property
    def blend(self) -> Kernel:
        return Kernel(BLEND, self.limit_count, self.with_depth)

    @property
    def depth_row(self) -> int:
        is_apart = self.orders_by_distance and (self.with_depth or self.limit_count)
        return self._slopes_end if is_apart else layout.KEY

    @property
    def importance_row(self) -> int:
        return max(self._slopes_end, self.depth_row + 1)

    @property
    def _slopes_end(self) -> int:
        return layout.SLOPES + (2 if self.limit_count else 0)

    @property
    def footprint_bytes(self) -> int:
        return 4 * (self.importance_row + (self.budget != NO_LIMIT))

    @property
    def partial_entries(self) -> int:
        """Of `lists`: what each long span keeps until it is composed, two floats to an entry."""
        return layout.PARTIAL_FIELDS * self.tile_size**2 * self.layer_count // 2

    @property
    def limits(self) -> Capacity:
        """The most that a frame or a band is given."""
        slots = sum(_slots_in(page) for _, page in self.pages)
        # An ellipse and a falloff each take 16 bytes.
        most_slots = min(self.max_buffer_bytes // max(self.footprint_bytes, 16), _MOST_SLOTS)
        # A pair has two entries of `lists`. A long list of n pairs has fewer than 2 n / RUN runs
        # and 2 n / SPAN spans, which take room there too.
        entries = self.max_buffer_bytes // 8 - layout.TILES - self.tile_count
        entries_for_pair = 2 + 2 / RUN + 2 * (1 + self.partial_entries) / SPAN
        pairs = max(min(self.max_pairs, int(entries / entries_for_pair)), 1)
        return Capacity(
            min(slots, most_slots), pairs, 2 * pairs // RUN, 2 * pairs // SPAN, min(slots, pairs)
        )


class Plan(NamedTuple):
    capacity: Capacity
    buffer_sizes: dict[str, int]  # in bytes
    frame: np.ndarray  # the bytes of a layout.FrameConstants
    steps: tuple[Step, ...]
    total_words: int  # of the buffer `totals`
    first_slab: int


@lru_cache(maxsize=16)
def frame_plan(setup: Setup, wanted: Capacity, least_slots: int = 0, first_slab: int = 0) -> Plan:
    """The frame's plan from a slab on, with the wanted capacity as far as the limits allow."""
    if least_slots > _MOST_SLOTS:
        raise DeviceError(f"A graphics card draws at most {_MOST_SLOTS:,} splats at once")
    capacity = Capacity._make(map(min, wanted, setup.limits))
    capacity = capacity._replace(slots=max(capacity.slots, least_slots))
    tiles = range(setup.tile_count)
    steps: list[Step] = []
    if first_slab == 0:
        sizes = _buffer_sizes(setup, capacity)
        steps.append(Clear("culled", 4 * culled_header_words(len(setup.pages))))
        steps += (Clear(name, sizes[name]) for name in ("counts", "histograms"))
    for slab in range(first_slab, setup.slab_count):
        steps += *_projection(setup, capacity, slab), *_band(setup, capacity, slab, tiles)
    return _plan(setup, capacity, first_slab, tiles, setup.max_area // layout.AREA_UNIT, steps)


def band_plan(setup: Setup, capacity: Capacity, slab: int, tiles: range) -> Plan:
    """For some tiles of a slab that did not fit. Its splats are still projected and counted."""
    steps = [Stage("bin"), *_band(setup, capacity, slab, tiles)]
    return _plan(setup, capacity, slab, tiles, NO_LIMIT, steps)


def culled_header_words(page_count: int) -> int:
    return layout.VISIBLE_CLUSTERS + MAX_SLABS * page_count


def _slots_in(page: Page) -> int:
    return CLUSTER * (page.whole_count + page.cut_count)


def _launch(name: str, items: int, in_group: int = 1, turn: int = 0, page: str = "") -> Launch:
    return Launch(Kernel(name), -(-items // in_group), turn, page)


def _projection(setup: Setup, capacity: Capacity, slab: int) -> Iterator[Step]:
    turns = list(enumerate(setup.pages, slab * len(setup.pages)))
    yield Stage("cull")
    if slab >= setup.first_hiding_slab:
        yield _launch("find_horizons", setup.largest_cells, turn=slab)
    for turn, (name, page) in turns:
        yield _launch("cull_clusters", _slots_in(page) // CLUSTER, THREADS, turn, name)
    yield Stage("project")
    for turn, (name, page) in turns:
        yield _launch("project_splats", min(_slots_in(page), capacity.slots), CLUSTER, turn, name)
    if setup.budget != NO_LIMIT:
        yield Stage("budget")
        for turn in range(layout.SELECT_PASSES):
            yield _launch("select_budget", capacity.slots, layout.SELECT_SLOTS, turn)
        yield _launch("select_budget", 1, turn=layout.SELECT_PASSES)
    yield Stage("bin")
    yield _launch("count_pairs", capacity.slots, THREADS, slab)


def _band(setup: Setup, capacity: Capacity, slab: int, tiles: range) -> Iterator[Step]:
    regions = max(setup.tile_size // layout.REGION, 1) ** 2
    yield _launch("plan_lists", 1, turn=slab)
    yield _launch("scatter_pairs", capacity.slots, THREADS, slab)
    yield Stage("sort")
    yield _launch("sort_runs", capacity.long_runs + len(tiles))
    for turn in range(capacity.merge_passes):
        yield _launch("merge_runs", capacity.long_runs, turn=turn)
    yield Stage("blend")
    yield Launch(setup.blend, regions * (capacity.long_spans + len(tiles)), slab)
    yield _launch("compose_spans", regions * capacity.long_spans, turn=slab)
    is_last = slab == setup.slab_count - 1 and tiles.stop == setup.tile_count
    if setup.look_size is not None and is_last:
        yield _launch("pack_pixels", setup.width * setup.height, THREADS)


def _buffer_sizes(setup: Setup, capacity: Capacity) -> dict[str, int]:
    has_budget, is_packed = setup.budget != NO_LIMIT, setup.look_size is not None
    pixels = setup.width * setup.height * setup.layer_count
    clusters = sum(page.whole_count + page.cut_count for _, page in setup.pages)
    cells_in_largest = sum(16**level for level in range(layout.HORIZON_LEVELS))
    tables = layout.TILES + setup.tile_count + capacity.long_runs + capacity.long_spans
    return {
        "culled": 4 * (culled_header_words(len(setup.pages)) + 2 * clusters),
        "horizons": 4 * cells_in_largest * setup.largest_cells,
        "footprints": setup.footprint_bytes * capacity.slots,
        "ellipses": 16 * capacity.slots,
        "falloffs": 16 * capacity.slots,
        "histograms": 4 * layout.SELECT_PASSES * layout.SELECT_BINS * has_budget,
        "counts": 4 * setup.slab_count * (layout.STEPS + setup.tile_count + 1),
        "totals": 4 * setup.slab_count * (layout.LENGTHS + setup.tile_count),
        "lists": 8 * (tables + 2 * capacity.pairs + capacity.long_spans * setup.partial_entries),
        "cursors": 4 * setup.tile_count,
        "layers": 16 * pixels,
        "depths": 4 * pixels * setup.with_depth,
        "packed": 8 * pixels * is_packed,
    }


def _cells_of(setup: Setup) -> tuple[int, int, int]:
    """log2 of a footprint's cells' width and height, and the bits that their column takes.

    A cell is a region of the blend. Only above 4K must it be larger, which lists some splats in
    tiles that they miss.
    """
    x_bits, y_bits = (int(side - 1).bit_length() for side in (setup.width, setup.height))
    shift_x = shift_y = min(setup.tile_size, layout.REGION).bit_length() - 1
    while max(x_bits - shift_x, 0) + max(y_bits - shift_y, 0) > _CELL_BITS:
        if shift_x <= shift_y:
            shift_x += 1
        else:
            shift_y += 1
    return shift_x, shift_y, max(x_bits - shift_x, 0)


def _plan(
    setup: Setup,
    capacity: Capacity,
    first_slab: int,
    tiles: range,
    max_area: int,
    steps: list[Step],
) -> Plan:
    first_long_run = layout.TILES + setup.tile_count
    first_pair = first_long_run + capacity.long_runs + capacity.long_spans
    cell_shift_x, cell_shift_y, column_bits = _cells_of(setup)
    frame = layout.FrameConstants(
        width=setup.width,
        height=setup.height,
        tile_shift=setup.tile_size.bit_length() - 1,
        tiles_across=setup.tiles_across,
        tile_count=setup.tile_count,
        cell_shift_x=cell_shift_x,
        cell_shift_y=cell_shift_y,
        column_bits=column_bits,
        depth_row=setup.depth_row,
        importance_row=setup.importance_row,
        orders_by_distance=setup.orders_by_distance,
        layer_count=setup.layer_count,
        orthographic=bool(setup.orthographic),
        with_depth=setup.with_depth,
        stop_transmittance=setup.stop_transmittance,
        sh_degree=setup.sh_degree,
        budget=setup.budget,
        look_size=setup.look_size or 0,
        page_count=len(setup.pages),
        slot_capacity=capacity.slots,
        pair_capacity=capacity.pairs,
        first_long_run=first_long_run,
        first_long_span=first_long_run + capacity.long_runs,
        first_pair=first_pair,
        first_partial=first_pair + 2 * capacity.pairs,
        merge_passes=capacity.merge_passes,
        max_area=max_area,
        has_limits=setup.limit_count > 0,
        slab_count=setup.slab_count,
        first_hiding_slab=setup.first_hiding_slab,
        first_tile=tiles.start,
        end_tile=tiles.stop,
    )
    return Plan(
        capacity,
        _buffer_sizes(setup, capacity),
        np.frombuffer(_FRAME.pack(*frame), np.uint8),
        _without_idle(steps),
        setup.slab_count * (layout.LENGTHS + setup.tile_count),
        first_slab,
    )


def _without_idle(steps: list[Step]) -> tuple[Step, ...]:
    """Leave out empty launches, which drivers refuse, and the stages that have no other."""
    pairs = pairwise([*filter(_does_something, steps), Stage("")])
    return tuple(step for step, after in pairs if not (type(step) is type(after) is Stage))


def _does_something(step: Step) -> bool:
    if isinstance(step, Launch):
        return step.groups > 0
    return isinstance(step, Stage) or step.size > 0
