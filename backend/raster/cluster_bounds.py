"""Where the splats of a cluster can be in a picture, from its bounds alone. Sixteen at a time.

Nothing is ever dropped that would have drawn a pixel. device/shaders/bounds.slang is the twin.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from ..kernels.jit import inline, kernel
from ..kernels.lanes import (
    LANES,
    Floats,
    Ints,
    Mask,
    compressed,
    floats,
    floats_at,
    ints,
    lane_numbers,
    load,
    load_quads,
    mask_bits,
    select,
    set_bits,
    sqrt,
    store,
    truncate,
)
from ..kernels.vector_math import (
    Triple,
    absolute,
    dot,
    maximum,
    minimum,
    minus,
    ordered_bits,
    plus,
    scaled,
)
from ..layout.cropping import is_cropped_away
from ..layout.packing import CLUSTER
from ..layout.rules import BOUNDS_SLACK, ROUNDING, SIGMAS_TO_BASE_2
from ..lod.cut import Cut
from .view import View
from .view_kernels import view_at

# Nearer than any limit but one at the camera itself.
NEAREST = float(np.finfo(np.float32).max)


class SplatSource(NamedTuple):
    """What a kernel needs to know of an instance, besides its View."""

    words: int  # their address, if they are on the host
    rows: int  # of a chunk
    coefficients: int  # of the SH that are drawn
    bounds: int  # their address
    bounds_step: int  # floats from one cluster's to the next
    is_cut: int  # it is drawn through a tree
    cluster_count: int  # all of the scan's, or those in the cut
    rank_count: int
    first_rank: int = 0  # the place of its first splat in the scene's own order
    first_in_cut: int = 0
    first_crop: int = 0
    crop_count: int = 0


SOURCE_RECORD = np.dtype([(name, np.int64) for name in SplatSource._fields])


class InView(NamedTuple):
    """The clusters that may reach the picture, by instance and then rising. Each is [G]."""

    owners: np.ndarray  # rows of the tables of views and sources
    clusters: np.ndarray  # in the scan or the tree
    fades: np.ndarray  # added to log2 of the opacities
    sizes: np.ndarray  # in splats
    across: np.ndarray  # the first and last pixel that it may reach, as first | last << 16
    down: np.ndarray
    least_keys: np.ndarray  # none of its splats has a lesser sort key
    nearness: np.ndarray  # none of its splats has more at any pixel: see rules.py


IN_VIEW_TYPES = dict.fromkeys(InView._fields, "i4") | {"fades": "f4", "nearness": "f4"}


class _Bounds(NamedTuple):
    """See Packed. The middle is counted from the eye."""

    middle: Triple
    half: Triple
    reach: Floats
    blur_reach: Floats  # in pixels


@inline
def _read_bounds(address: int, starts: np.ndarray, view: View) -> _Bounds:
    x, y, z, half_x = load_quads(floats_at(address), starts, 0)
    half_y, half_z, reach, sigmas = load_quads(floats_at(address), starts, 4)
    middle = minus((x, y, z), view.eye)
    slack = ROUNDING * (absolute(middle[0]) + absolute(middle[1]) + absolute(middle[2]))
    # A grade that raises the opacities adds to the squares of the sigmas, which are at least one.
    growth = math.sqrt(1 + max(view.log_opacity, 0) / SIGMAS_TO_BASE_2**2)
    return _Bounds(
        middle,
        plus(scaled((half_x, half_y, half_z), 1 + ROUNDING), (slack, slack, slack)),
        reach * (growth + ROUNDING),
        sigmas * (growth * math.sqrt(view.blur)) + BOUNDS_SLACK,
    )


@inline
def _extent(bounds: _Bounds, row: Triple) -> Floats:
    """How far the row times a centre can be from the row times the middle."""
    x, y, z = scaled(row, floats(1.0))
    return dot(bounds.half, (absolute(x), absolute(y), absolute(z)))


@inline
def _length(row: Triple) -> Floats:
    return sqrt(dot(row, row))


@inline
def _tangents(bounds: _Bounds, view: View, row: Triple, shift: float) -> tuple[Floats, Floats]:
    """The least and greatest x / z of those centres that are beyond the near plane."""
    x = dot(bounds.middle, row) + shift
    z = dot(bounds.middle, view.row_z) + view.shift[2]
    z_extent = _extent(bounds, view.row_z)
    near = maximum(z - z_extent, view.near)
    far = z + z_extent
    # Measured from the ray through the middle, so that a box's depth does not count as width.
    tangent = select(z > 2.0 * z_extent, x / z, 0.0)
    aside = x - tangent * z
    extent = _extent(bounds, minus(row, scaled(view.row_z, tangent)))
    low = aside - extent
    high = aside + extent
    return (
        tangent + low / select(low < 0.0, near, far),
        tangent + high / select(high > 0.0, near, far),
    )


@inline
def _along_axis(
    bounds: _Bounds,
    view: View,
    row: Triple,
    shift: float,
    lens: tuple[float, float, float, float, float],
) -> tuple[Mask, Ints, Mask]:
    """Whether it is beside the picture, its pixels as in InView, and whether no centre is clamped.

    lens: the focal length, the centre, the size and the two clamped tangents along this axis.
    """
    focal, centre, size, least_tangent, most_tangent = lens
    x = dot(bounds.middle, row) + shift
    if view.orthographic:
        margin = _extent(bounds, row) + bounds.reach * math.sqrt(dot(row, row))
        low = (x - margin) * focal + centre - bounds.blur_reach
        high = (x + margin) * focal + centre + bounds.blur_reach
        is_beside = (low > size) | (high < 0.0)
        is_linear = floats(0.0) < 1.0
    else:
        z = dot(bounds.middle, view.row_z) + view.shift[2]
        # A splat misses the picture when its centre is outside a side of the frustum by more
        # than its linearised projection can reach.
        slant = max(abs(least_tangent), abs(most_tangent))
        spread = math.sqrt(dot(row, row)) + slant * math.sqrt(dot(view.row_z, view.row_z))
        left = (0.0 - centre - bounds.blur_reach) / focal
        right = (size - centre + bounds.blur_reach) / focal
        margin = spread * bounds.reach
        is_beside = left * z - x > margin + _extent(bounds, minus(row, scaled(view.row_z, left)))
        is_beside |= x - right * z > margin + _extent(bounds, minus(row, scaled(view.row_z, right)))

        low, high = _tangents(bounds, view, row, shift)
        is_linear = (low > least_tangent) & (high < most_tangent)
        first_ray = maximum(low, least_tangent)
        last_ray = minimum(high, most_tangent)
        widest = maximum(
            _length(minus(row, scaled(view.row_z, minimum(first_ray, most_tangent)))),
            _length(minus(row, scaled(view.row_z, maximum(last_ray, least_tangent)))),
        )
        reach = widest * bounds.reach / maximum(z - _extent(bounds, view.row_z), view.near)
        low = (low - reach) * focal + centre - bounds.blur_reach
        high = (high + reach) * focal + centre + bounds.blur_reach
    # Each is clamped first to the side that NaN must give.
    first = truncate(minimum(maximum(low, 0.0), size - 1))
    last = truncate(maximum(minimum(high, size - 1), 0.0))
    return is_beside, first | last << 16, is_linear


@inline
def _least_distance(bounds: _Bounds, view: View) -> Floats:
    """From the camera, in the world's units."""
    squares = floats(0.0)
    for row in view.world_x, view.world_y, view.world_z:
        gap = maximum(absolute(dot(bounds.middle, row)) - _extent(bounds, row), 0.0)
        squares += gap * gap
    return sqrt(squares) * (1 - ROUNDING)


@inline
def _seen(bounds: _Bounds, view: View) -> tuple[Mask, Ints, Ints, Ints, Floats]:
    """Whether it misses the picture, and then the last four columns of InView."""
    lens = view.fx, view.cx, view.width, view.min_tan_x, view.max_tan_x
    is_left_or_right, across, is_linear = _along_axis(bounds, view, view.row_x, view.shift[0], lens)
    lens = view.fy, view.cy, view.height, view.min_tan_y, view.max_tan_y
    is_over_or_under, down, is_upright = _along_axis(bounds, view, view.row_y, view.shift[1], lens)
    is_linear &= is_upright

    z = dot(bounds.middle, view.row_z) + view.shift[2]
    z_extent = _extent(bounds, view.row_z) + ROUNDING * abs(view.shift[2])
    misses = is_left_or_right | is_over_or_under
    misses |= (z + z_extent < view.near) | (z - z_extent > view.far)
    depth = maximum(z - z_extent, view.near)
    # A splat's plane is no nearer at any of its pixels than its ellipsoid reaches.
    ahead = bounds.reach * math.sqrt(dot(view.row_z, view.row_z))
    if view.orthographic:
        nearness = ahead - depth
    elif view.spherical:
        depth = _least_distance(bounds, view)
        nearness = floats(NEAREST)
        across = select(is_linear, across, (np.int64(view.width) - 1) << 16)
        down = select(is_linear, down, (np.int64(view.height) - 1) << 16)
    else:
        nearness = select(is_linear, (1.0 + ahead / depth) / depth, NEAREST)
        if view.smooth:
            depth = _least_distance(bounds, view)
    return misses, across, down, ordered_bits(depth), minimum(nearness, NEAREST)


@kernel
def find_in_view(
    views: np.ndarray,
    sources: Any,
    crops: np.ndarray,
    cut: Cut,
    starts: np.ndarray,
    out: InView,
) -> int:
    """Returns how many. `out` needs sixteen to spare. starts: [16] int64, to work in."""
    count = 0
    for instance in range(len(sources)):
        source = sources[instance]
        view = view_at(views, instance)
        own_crops = crops[source.first_crop : source.first_crop + source.crop_count]
        for first in range(0, source.cluster_count, LANES):
            # The spare places in `out` serve to gather the cut's columns.
            for lane in range(LANES):
                index = min(first + lane, source.cluster_count - 1)
                if source.is_cut:
                    index += source.first_in_cut
                    out.fades[count + lane] = cut.fades[index]
                    out.sizes[count + lane] = cut.splat_counts[index]
                    index = np.int64(cut.clusters[index])
                    out.clusters[count + lane] = index
                starts[lane] = index * source.bounds_step
            if source.is_cut:
                clusters = load(out.clusters, count)
                fades = load(out.fades, count)
                sizes = load(out.sizes, count)
            else:
                clusters = lane_numbers() + first
                fades = floats(0.0)
                sizes = source.rank_count - clusters * CLUSTER
                sizes = select(sizes < CLUSTER, sizes, CLUSTER)

            bounds = _read_bounds(source.bounds, starts, view)
            misses, across, down, least_keys, nearness = _seen(bounds, view)
            if len(own_crops):
                misses |= is_cropped_away(own_crops, bounds.middle, bounds.half)
            is_real = (lane_numbers() < source.cluster_count - first) & (sizes > 0)
            kept = is_real & (select(misses, 0, ints(1)) > 0)
            store(out.owners, count, instance)
            store(out.clusters, count, compressed(clusters, kept))
            store(out.fades, count, compressed(fades, kept))
            store(out.sizes, count, compressed(sizes, kept))
            store(out.across, count, compressed(across, kept))
            store(out.down, count, compressed(down, kept))
            store(out.least_keys, count, compressed(least_keys, kept))
            store(out.nearness, count, compressed(nearness, kept))
            count += set_bits(mask_bits(kept))
    return count
