"""Put splats into the layout of packing.py, a chunk at a time."""

from functools import partial

import numpy as np

from ..host.buffers import aligned_empty
from ..host.memory import require_memory
from ..host.threads import on_all_cores
from ..host.watcher import Watcher
from ..kernels.jit import inline, kernel, read_only
from ..kernels.lanes import Floats, Ints, floats, lane_numbers, reinterpret, select, sqrt, store
from ..kernels.matrices import rotation_of, transposed
from ..kernels.rows import field_at, gather, prefetch_rows, put_triple, triple_at, work_space
from ..kernels.sorting import radix_sort
from ..kernels.vector_math import Triple, absolute, log2, maximum, minus, plus, rounded, scaled
from ..maths.morton import morton_order
from ..maths.sh import COEFFICIENT_COUNTS, colour_from_dc
from ..model.splats import Splats
from .packing import (
    BOUNDS_SIZE,
    CHUNK,
    CLUSTER,
    COLOUR,
    LOG_OPACITY,
    POSITION,
    SH,
    SH_STEP,
    SH_STEP_MANTISSA_BITS,
    SHAPE,
    SOURCE,
    TRAINING_ROWS,
    Packed,
    bounds_of,
    rows_for,
)

_SH_STEPS = 1022  # even, and within 11 signed bits
_UNUSED_STEP_BITS = (1 << 23 - SH_STEP_MANTISSA_BITS) - 1
_TINY = 1e-30
# Splats that are packed at a time: their words stay in the cache.
_PIECE = 256 * CLUSTER

_colour_from_dc = inline(colour_from_dc)


def pack(splats: Splats, watcher: Watcher) -> Packed:
    count = len(splats)
    rows = rows_of(splats)
    require_memory(4 * rows * count, f"Drawing {count:,} splats", "Import the scan as Linked")
    splats = splats.in_srgb()
    sources = morton_order(splats.positions, radix_sort)
    clusters = -(-count // CLUSTER)
    words = aligned_empty((clusters * CLUSTER // CHUNK, rows, CHUNK), np.float32)
    bounds = np.empty((clusters, BOUNDS_SIZE), np.float32)

    def pack_piece(piece: slice) -> None:
        start, stop = piece.start, piece.start + _PIECE
        chunks = words[start // CHUNK : stop // CHUNK]
        _fill(splats, sources[piece], chunks)
        with np.errstate(all="ignore"):  # a splat that overflows is culled when it is projected
            bounds[start // CLUSTER : stop // CLUSTER] = bounds_of(_fields(chunks[:, :COLOUR]))

    on_all_cores(pack_piece, count, _PIECE, partial(watcher.report, "Preparing the scan"))
    return Packed(words, bounds)


def rows_of(splats: Splats) -> int:
    return rows_for(splats.sh_degree, splats.training_pixels is not None)


def fields_of_splats(splats: Splats, sources: np.ndarray) -> np.ndarray:
    """The packed fields, [rows, n] float32, of the splats with these indices [n] int32."""
    chunks = _chunks_for(len(sources), rows_of(splats))
    _fill(splats, sources, chunks)
    return _fields(chunks)[:, : len(sources)]


def fields_of(
    positions: np.ndarray,
    shapes: np.ndarray,
    opacities: np.ndarray,
    sources: np.ndarray,
    sh: np.ndarray,
) -> np.ndarray:
    """The packed fields, [rows, n] float32. From [n, 3], [6, n], [n], [n] and [n, 3 K]."""
    count = len(sources)
    chunks = _chunks_for(count, rows_for(COEFFICIENT_COUNTS.index(sh.shape[1] // 3)))
    arrays = read_only(positions), read_only(opacities[:, None]), read_only(sh)
    _fill_but_shapes(*arrays, np.arange(count, dtype=np.int32), *work_space(sh.shape[1]), chunks)
    fields = _fields(chunks)[:, :count]
    fields[SHAPE:LOG_OPACITY] = shapes
    fields.view(np.int32)[SOURCE] = sources
    return fields


def _chunks_for(count: int, rows: int) -> np.ndarray:
    return np.zeros((-(-count // CHUNK), rows, CHUNK), np.float32)


def _fields(chunks: np.ndarray) -> np.ndarray:
    """[n / 16, rows, 16] to [rows, n]."""
    return chunks.swapaxes(0, 1).reshape(chunks.shape[1], -1)


def _fill(splats: Splats, sources: np.ndarray, chunks: np.ndarray) -> None:
    """Any room that is left in the chunks gets invisible copies of the last splat."""
    sh = splats.sh.reshape(len(splats), -1)
    work = work_space(max(sh.shape[1], 4))
    _fill_shapes(splats.scales, splats.rotations, sources, *work, chunks)
    _fill_but_shapes(splats.positions, splats.opacities.reshape(-1, 1), sh, sources, *work, chunks)
    if splats.training_pixels is not None:
        filled_up = np.pad(sources, (0, CHUNK * len(chunks) - len(sources)), "edge")
        pixels = splats.training_pixels.take(filled_up, axis=0).reshape(len(chunks), CHUNK, -1)
        chunks[:, -TRAINING_ROWS:] = pixels.swapaxes(1, 2)


@kernel
def _fill_shapes(
    scales: np.ndarray,
    rotations: np.ndarray,
    sources: np.ndarray,
    starts: np.ndarray,
    fields: np.ndarray,
    chunks: np.ndarray,
) -> None:
    for index, chunk in enumerate(chunks):
        first = CHUNK * index
        prefetch_rows(rotations, sources, first + 2 * CHUNK)
        prefetch_rows(scales, sources, first + 2 * CHUNK)
        gather(rotations, sources, first, starts, fields)
        w, xyz = field_at(fields, 0), triple_at(fields, 1)
        gather(scales, sources, first, starts, fields)
        put_shape(chunk, w, xyz, triple_at(fields, 0))


@inline
def put_shape(chunk: np.ndarray, w: Floats, xyz: Triple, sizes: Triple) -> None:
    """It turns the columns of R S. Factoring the covariance would round a needle's width away."""
    a, b, c = transposed(rotation_of(w, xyz[0], xyz[1], xyz[2]))
    a, b, c = scaled(a, sizes[0]), scaled(b, sizes[1]), scaled(c, sizes[2])
    a, b = _turned(a, b, a[0], b[0])
    a, c = _turned(a, c, a[0], c[0])
    b, c = _turned(b, c, b[1], c[1])
    put_triple(chunk, SHAPE, (a[0], a[1], b[1]))
    put_triple(chunk, SHAPE + 3, (a[2], b[2], c[2]))


@inline
def _turned(kept: Triple, cleared: Triple, x: Floats, y: Floats) -> tuple[Triple, Triple]:
    """Two columns, after the turn that takes their entries (x, y) to (length, 0)."""
    larger = maximum(absolute(x), absolute(y))
    x = select(larger > _TINY, x / larger, 1.0)
    y = select(larger > _TINY, y / larger, 0.0)
    length = sqrt(x * x + y * y)
    cos, sin = x / length, y / length
    return (
        plus(scaled(kept, cos), scaled(cleared, sin)),
        minus(scaled(cleared, cos), scaled(kept, sin)),
    )


@kernel
def _fill_but_shapes(
    positions: np.ndarray,
    opacities: np.ndarray,
    sh: np.ndarray,
    sources: np.ndarray,
    starts: np.ndarray,
    fields: np.ndarray,
    chunks: np.ndarray,
) -> None:
    """opacities: [N, 1]. sh: [N, 3 K]."""
    for index, chunk in enumerate(chunks):
        first = CHUNK * index
        prefetch_rows(positions, sources, first + CHUNK)
        prefetch_rows(opacities, sources, first + CHUNK)
        prefetch_rows(sh, sources, first + CHUNK)
        gather(positions, sources, first, starts, fields)
        put_triple(chunk, POSITION, triple_at(fields, 0))
        gather(opacities, sources, first, starts, fields)
        opacity = field_at(fields, 0)
        is_shown = (opacity > _TINY) & (lane_numbers() < len(sources) - first)
        store(chunk, CHUNK * LOG_OPACITY, select(is_shown, log2(opacity), -np.inf))
        for lane in range(CHUNK):  # the rows of one float each start at their own numbers
            chunk[SOURCE, lane] = np.int32(starts[lane]).view(np.float32)

        gather(sh, sources, first, starts, fields)
        put_colour(chunk, fields, sh.shape[1])


@inline
def put_colour(chunk: np.ndarray, sh: np.ndarray, columns: int) -> None:
    """sh: a vector for each of the 3 K columns."""
    for channel in range(3):
        store(chunk, CHUNK * (COLOUR + channel), _colour_from_dc(field_at(sh, channel)))
    if columns == 3:
        return
    largest = floats(0)
    for column in range(3, columns):
        largest = maximum(absolute(field_at(sh, column)), largest)
    least_step = maximum(largest / _SH_STEPS, _TINY)
    step = reinterpret(reinterpret(least_step) + _UNUSED_STEP_BITS & ~_UNUSED_STEP_BITS)
    store(chunk, CHUNK * SH_STEP, step)
    for coefficient in range(1, columns // 3):
        word = _word(scaled(triple_at(sh, 3 * coefficient), 1.0 / step))
        store(chunk, CHUNK * (SH - 1 + coefficient), reinterpret(word))


@inline
def _word(steps: Triple) -> Ints:
    red, green, blue = rounded(steps[0]), rounded(steps[1]), rounded(0.5 * steps[2])
    return red << 21 | (green & 0x7FF) << 10 | blue & 0x3FF
