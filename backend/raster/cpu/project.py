"""Project, cull and colour sixteen splats at a time."""

import math
from typing import NamedTuple

import numpy as np

from ...host.buffers import Scratch
from ...kernels.jit import helper, inline
from ...kernels.lanes import (
    LANES,
    Floats,
    Ints,
    Mask,
    floats,
    floats_at,
    item,
    lane_numbers,
    lane_of,
    load,
    mask_bits,
    minima,
    prefetch,
    reinterpret,
    select,
    set_bits,
    sqrt,
    store,
    store_quads,
    to_floats,
    truncate,
)
from ...kernels.vector_math import (
    Triple,
    clamp,
    cross,
    decode_srgb,
    dot,
    encode_srgb,
    exp2,
    log2,
    maximum,
    minimum,
    minus,
    ordered_bits,
    scaled,
)
from ...layout.cropping import crop_weight
from ...layout.packing import (
    CHUNKS_IN_CLUSTER,
    COLOUR,
    CROWD_STEPS,
    LOG_OPACITY,
    POSITION,
    SH,
    SH_STEP,
    SHAPE,
    SOURCE,
)
from ...layout.rules import (
    BLUE,
    LOG2_MIN_ALPHA,
    RAMP_SLOPE,
    RECORD_SIZE,
    SCALED_UP_TO,
    SIGMAS_TO_BASE_2,
    VY,
    X,
)
from ...maths.sh import directional_basis
from ..cluster_bounds import InView, SplatSource
from ..culling import Culled
from ..slabs import FIRST_KEY, LAST_KEY
from ..view import View
from ..view_kernels import view_at

_directional_basis = inline(directional_basis)

# The rows of a chunk's bins: each splat's first and last pixel along each axis, as first | last
# << 16, and its sort key. A chunk's extents are the ranges of the same three.
ACROSS, DOWN, KEY, BIN_ROWS = range(4)
LEAST_KEY, GREATEST_KEY = 2, 3


class ProjectedChunks(NamedTuple):
    """The clusters in view, end to end. A splat's slot is 16 chunk + lane. Culled ones are junk."""

    greatest_keys: np.ndarray  # [clusters + 16] int32; FIRST_KEY if it has no visible splat
    visible: np.ndarray  # [chunks] uint16, a bit for each lane
    extents: np.ndarray  # [chunks, 4] int32
    records: np.ndarray  # [slots, 12] float32, see rules.py
    bins: np.ndarray  # [chunks, 3, 16] int32
    ranks: np.ndarray  # [slots] int32, a splat's place in the scene's own order
    importance: np.ndarray  # [slots] float32, zero if culled; empty when there is no budget
    has_slopes: bool  # only depth limits need the records' slopes, which are otherwise zero


def room_to_project(
    clusters: int, scratch: Scratch, with_importance: bool, with_slopes: bool = False
) -> ProjectedChunks:
    chunks = CHUNKS_IN_CLUSTER * clusters
    slots = chunks * LANES
    return ProjectedChunks(
        greatest_keys=scratch.array("greatest keys", np.int32, clusters + LANES),
        visible=scratch.array("visible", np.uint16, chunks),
        extents=scratch.array("extents", np.int32, chunks, 4),
        records=scratch.array("records", np.float32, slots, RECORD_SIZE),
        bins=scratch.array("bins", np.int32, chunks, BIN_ROWS, LANES),
        ranks=scratch.array("ranks", np.int32, slots),
        importance=scratch.array("importance", np.float32, slots if with_importance else 0),
        has_slopes=with_slopes,
    )


@inline
def _triple(words: np.ndarray, at: int) -> Triple:
    return load(words, at), load(words, at + LANES), load(words, at + 2 * LANES)


@inline
def _times_shape(row: Triple, shape: tuple[Floats, ...]) -> Triple:
    """A row of A = W M L. The covariance in the camera's space is A A^T."""
    return (
        shape[0] * row[0] + shape[1] * row[1] + shape[3] * row[2],
        shape[2] * row[1] + shape[4] * row[2],
        shape[5] * row[2],
    )


@inline
def blurred_determinant(across: Triple, down: Triple, blur: Floats) -> Floats:
    """Of the blurred covariance, as a sum of squares: rounding cannot make it negative."""
    normal = cross(across, down)
    return dot(normal, normal) + blur * (dot(across, across) + dot(down, down) + blur)


@inline
def _depth_slopes(
    across: Triple, down: Triple, deep: Triple, blur: Floats
) -> tuple[Floats, Floats]:
    """How the depth of the densest point changes from pixel to pixel."""
    normal = cross(across, down)
    inverse = 1.0 / blurred_determinant(across, down, blur)
    return (
        (dot(deep, cross(down, normal)) + blur * dot(deep, across)) * inverse,
        (dot(deep, cross(normal, across)) + blur * dot(deep, down)) * inverse,
    )


@inline
def _distance(offset: Triple, view: View) -> Floats:
    in_world = dot(offset, view.world_x), dot(offset, view.world_y), dot(offset, view.world_z)
    x, y, z = view.shift
    return sqrt(dot(in_world, in_world) + (x * x + y * y + z * z))


@inline
def _flattened(
    axis: Triple, deep: Triple, radial: Triple, tangent: Floats, aside: Floats
) -> Triple:
    """A row of A once it is flattened along its own direction, as the ray at `tangent` sees it."""
    return minus(minus(axis, scaled(deep, tangent)), scaled(radial, aside))


@inline
def _trained_blur(words: np.ndarray, end: int, view: View, zoom: Floats) -> Floats:
    """The trainer's, at the size of a training pixel. end: of the chunk's words."""
    size, angle = floats(view.training_size), floats(view.training_angle)
    if not view.training_size:
        size, angle = load(words, end - 2 * LANES), load(words, end - LANES)
    width = size * view.pixels_per_size * zoom  # in the final picture's pixels
    width = maximum(width, SCALED_UP_TO + (width - SCALED_UP_TO) * RAMP_SLOPE)
    width = minimum(minimum(width, angle * view.pixels_per_angle), 1.0)
    return width * width * view.blur


@inline
def _spread(log_opacity: Floats, determinant: Floats, spread_determinant: Floats) -> Floats:
    """It keeps a widened splat's light, which is its area times its opacity less MIN_ALPHA."""
    excess = exp2(clamp(log_opacity - LOG2_MIN_ALPHA, 0.0, 100.0)) - 1.0
    kept = excess * sqrt(determinant / spread_determinant)
    is_spread = (determinant < spread_determinant) & (log_opacity > LOG2_MIN_ALPHA)
    return select(is_spread, LOG2_MIN_ALPHA + log2(1.0 + kept), log_opacity)


@inline
def _pixel_range(centre: Floats, reach: Floats, size: float) -> tuple[Ints, Ints]:
    """The first and last pixel whose centre is within reach. Empty if there is none, or NaN."""
    low = clamp(centre - reach - 0.5, 0.0, size)
    first = truncate(low)
    first = select(to_floats(first) < low, first + 1, first)
    return first, truncate(clamp(centre + reach + 0.5, 0.0, size)) - 1


@inline
def _colour(words: np.ndarray, at: int, coefficients: int, direction: Triple) -> Triple:
    red, green, blue = _triple(words, at + COLOUR * LANES)
    if coefficients > 1:
        x, y, z = scaled(direction, 1.0 / sqrt(maximum(dot(direction, direction), 1e-30)))
        basis = _directional_basis(x, y, z)
        r, g, b = floats(0.0), floats(0.0), floats(0.0)
        for index in range(15):  # a constant count, so that the loop unrolls
            if index + 1 < coefficients:
                rgb = reinterpret(load(words, at + (SH + index) * LANES))
                r += basis[index] * to_floats(rgb >> 21)
                g += basis[index] * to_floats(rgb << 11 >> 21)
                b += basis[index] * to_floats(rgb << 22 >> 21)
        step = load(words, at + SH_STEP * LANES)
        red, green, blue = red + step * r, green + step * g, blue + step * b
    return maximum(red, 0.0), maximum(green, 0.0), maximum(blue, 0.0)


@inline
def _graded(colour: Triple, view: View) -> Triple:
    red = minimum(colour[0], 1e9)
    green = minimum(colour[1], 1e9)
    blue = minimum(colour[2], 1e9)
    light = decode_srgb(red), decode_srgb(green), decode_srgb(blue)
    return (
        encode_srgb(maximum(dot(light, view.to_red) + view.glow[0], 0.0)),
        encode_srgb(maximum(dot(light, view.to_green) + view.glow[1], 0.0)),
        encode_srgb(maximum(dot(light, view.to_blue) + view.glow[2], 0.0)),
    )


@inline
def _store_bins(
    out: ProjectedChunks,
    chunk: int,
    across: tuple[Ints, Ints],
    down: tuple[Ints, Ints],
    keys: Ints,
    visible: Mask,
) -> None:
    """Each splat's first and last pixel along each axis and its key, and the chunk's extents."""
    left, last_x = across
    top, last_y = down
    store(out.bins, (chunk * BIN_ROWS + ACROSS) * LANES, left | last_x << 16)
    store(out.bins, (chunk * BIN_ROWS + DOWN) * LANES, top | last_y << 16)
    store(out.bins, (chunk * BIN_ROWS + KEY) * LANES, keys)
    # The greatest of some ints is the complement of the least of their complements.
    least = minima(
        select(visible, left, LAST_KEY),
        select(visible, last_x ^ -1, LAST_KEY),
        select(visible, top, LAST_KEY),
        select(visible, last_y ^ -1, LAST_KEY),
        select(visible, keys, LAST_KEY),
        select(visible, keys ^ -1, LAST_KEY),
    )
    row = np.uint64(chunk)
    out.extents[row, ACROSS] = lane_of(least, 0) | ~lane_of(least, 1) << 16
    out.extents[row, DOWN] = lane_of(least, 2) | ~lane_of(least, 3) << 16
    out.extents[row, LEAST_KEY] = lane_of(least, 4)
    out.extents[row, GREATEST_KEY] = ~lane_of(least, 5)


@helper
def project(culled: Culled, chosen: np.ndarray, out: ProjectedChunks) -> int:
    """Project some of the clusters in view, by their indices. Returns the visible splats."""
    visible = first = 0
    while first < len(chosen):
        row = item(culled.in_view.owners, chosen[first])
        end = first + 1
        while end < len(chosen) and culled.in_view.owners[chosen[end]] == row:
            end += 1
        source = culled.sources[row]
        crops = culled.crops[source.first_crop : source.first_crop + source.crop_count]
        view = view_at(culled.views, row)
        visible += _project_instance(culled.in_view, chosen[first:end], source, view, crops, out)
        first = end
    return visible


@inline
def _project_instance(
    in_view: InView,
    chosen: np.ndarray,
    source: SplatSource,
    view: View,
    crops: np.ndarray,
    out: ProjectedChunks,
) -> int:
    words = floats_at(source.words)
    visible_splats = 0
    for index in range(len(chosen) * CHUNKS_IN_CLUSTER):
        entry = item(chosen, index // CHUNKS_IN_CLUSTER)
        chunk = item(in_view.clusters, entry) * CHUNKS_IN_CLUSTER + index % CHUNKS_IN_CLUSTER
        at = chunk * source.rows * LANES
        target = entry * CHUNKS_IN_CLUSTER + index % CHUNKS_IN_CLUSTER
        if index % CHUNKS_IN_CLUSTER == 0:
            out.greatest_keys[entry] = FIRST_KEY
        # The same chunk of the next cluster, which may lie anywhere.
        following = item(chosen, min(index // CHUNKS_IN_CLUSTER + 1, len(chosen) - 1))
        ahead = item(in_view.clusters, following) * CHUNKS_IN_CLUSTER + index % CHUNKS_IN_CLUSTER
        for row in range(source.rows):
            prefetch(words, (ahead * source.rows + row) * LANES)
        offset = minus(_triple(words, at + POSITION * LANES), view.eye)
        log_opacity = load(words, at + LOG_OPACITY * LANES) + view.log_opacity
        log_opacity += item(in_view.fades, entry)
        if len(crops):
            log_opacity += log2(maximum(crop_weight(crops, offset), 1e-30))
        x = dot(offset, view.row_x) + view.shift[0]
        y = dot(offset, view.row_y) + view.shift[1]
        depth = dot(offset, view.row_z) + view.shift[2]
        shape = _triple(words, at + SHAPE * LANES) + _triple(words, at + (SHAPE + 3) * LANES)
        right = _times_shape(view.row_x, shape)
        below = _times_shape(view.row_y, shape)
        deep = _times_shape(view.row_z, shape)
        order = depth
        if view.orthographic:
            zoom, tan_x, tan_y = floats(1.0), floats(0.0), floats(0.0)
            clamped_x, clamped_y = tan_x, tan_y
            offset = floats(view.forward[0]), floats(view.forward[1]), floats(view.forward[2])
        elif view.spherical:  # see docs/rasterizer.md
            z = maximum(depth, 0.0)
            ray_x = clamp(x / (z + 1e-30), view.min_tan_x, view.max_tan_x)
            ray_y = clamp(y / (z + 1e-30), view.min_tan_y, view.max_tan_y)
            distance = _distance(offset, view)
            nearness = 1.0 / distance
            direction = scaled((x, y, z), nearness)
            radial = (
                dot(direction, (right[0], below[0], deep[0])),
                dot(direction, (right[1], below[1], deep[1])),
                dot(direction, (right[2], below[2], deep[2])),
            )
            facing = direction[0] * ray_x + direction[1] * ray_y + direction[2]
            zoom = facing * nearness
            aside_x, aside_y = x - ray_x * z, y - ray_y * z
            right = _flattened(right, deep, radial, ray_x, aside_x * nearness)
            below = _flattened(below, deep, radial, ray_y, aside_y * nearness)
            deep = scaled(radial, 1.0 / (facing * facing))
            x, y = ray_x / zoom + aside_x, ray_y / zoom + aside_y
            order = depth = select(depth > 0.0, distance, 0.0)
            tan_x, tan_y = floats(0.0), floats(0.0)
            clamped_x, clamped_y = tan_x, tan_y
        else:
            zoom = 1.0 / depth
            tan_x, tan_y = x * zoom, y * zoom
            clamped_x = clamp(tan_x, view.min_tan_x, view.max_tan_x)
            clamped_y = clamp(tan_y, view.min_tan_y, view.max_tan_y)
            if view.smooth:
                order = _distance(offset, view)
        zoom_x, zoom_y = zoom * view.fx, zoom * view.fy
        centre_x, centre_y = x * zoom_x + view.cx, y * zoom_y + view.cy
        across = scaled(minus(right, scaled(deep, clamped_x)), zoom_x)
        down = scaled(minus(below, scaled(deep, clamped_y)), zoom_y)
        blur = floats(view.blur)
        if view.smooth:
            blur = _trained_blur(words, at + source.rows * LANES, view, zoom)
        determinant = blurred_determinant(across, down, blur)

        origin = reinterpret(load(words, at + SOURCE * LANES))
        if view.antialiased:
            log_opacity += 0.5 * log2(
                maximum(blurred_determinant(across, down, 0.0) / determinant, 1e-30)
            )
        elif source.is_cut:
            crowd = exp2(to_floats((origin ^ -1) >> 6) * (1 / CROWD_STEPS)) - 1.0
            gain = 1.0 + crowd * blur / maximum(sqrt(determinant), 1e-30)
            log_opacity += select(origin < 0, log2(gain), 0.0)
        if view.smooth and mask_bits(blur < view.least_blur):
            blur = maximum(blur, view.least_blur)
            spread_determinant = blurred_determinant(across, down, blur)
            log_opacity = _spread(log_opacity, determinant, spread_determinant)
            determinant = spread_determinant
        variance_x, variance_y = dot(across, across) + blur, dot(down, down) + blur
        sigmas_squared = (log_opacity - LOG2_MIN_ALPHA) * SIGMAS_TO_BASE_2**-2
        left, last_x = _pixel_range(centre_x, sqrt(sigmas_squared * variance_x), view.width)
        top, last_y = _pixel_range(centre_y, sqrt(sigmas_squared * variance_y), view.height)
        visible = (depth >= view.near) & (depth <= view.far) & (determinant < math.inf)
        visible &= (left <= last_x) & (top <= last_y)
        out.visible[target] = mask_bits(visible)
        slot = target * LANES
        if len(out.importance):
            area = minimum(sqrt(determinant), view.width * view.height)
            store(out.importance, slot, select(visible, exp2(log_opacity) * area, 0.0))
        if mask_bits(visible) == 0:
            continue

        visible_splats += set_bits(mask_bits(visible))
        keys = ordered_bits(order)
        _store_bins(out, target, (left, last_x), (top, last_y), keys, visible)
        greatest = item(out.extents, 4 * target + GREATEST_KEY)
        out.greatest_keys[entry] = max(out.greatest_keys[entry], greatest)
        rank = select(origin < 0, lane_numbers() + chunk * LANES, origin)  # see Tree.rank_count
        store(out.ranks, slot, rank + source.first_rank)

        ux = SIGMAS_TO_BASE_2 * sqrt(variance_y / determinant)
        uy = ux * dot(across, down) / (0.0 - variance_y)
        vy = SIGMAS_TO_BASE_2 / sqrt(variance_y)
        slope_x = slope_y = floats(0.0)
        if out.has_slopes:
            slope_x, slope_y = _depth_slopes(
                scaled(minus(right, scaled(deep, tan_x)), zoom_x),
                scaled(minus(below, scaled(deep, tan_y)), zoom_y),
                scaled(deep, 0.0 - zoom * zoom),  # nearness for each unit of depth
                blur,
            )
        red, green, blue = _colour(words, at, source.coefficients, offset)
        if view.graded:
            red, green, blue = _graded((red, green, blue), view)
        record = slot * RECORD_SIZE
        step = RECORD_SIZE
        leap = 4 * RECORD_SIZE
        store_quads(out.records, record + X, step, leap, centre_x, centre_y, ux, uy)
        store_quads(out.records, record + BLUE, step, leap, blue, depth, slope_x, slope_y)
        store_quads(out.records, record + VY, step, leap, vy, log_opacity, red, green)
    return visible_splats
