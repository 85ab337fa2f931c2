"""Project, cull and colour a scan's splats."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.linalg import cross, vecdot
from torch.nn.functional import normalize

from ...layout.packing import (
    CHUNKS_IN_CLUSTER,
    CLUSTER,
    COLOUR,
    CROWD_STEPS,
    LOG_OPACITY,
    POSITION,
    SH,
    SH_STEP,
    SHAPE,
    SOURCE,
    TRAINING_ROWS,
)
from ...layout.rules import LOG2_MIN_ALPHA, RAMP_SLOPE, SCALED_UP_TO, SIGMAS_TO_BASE_2
from ...maths.sh import coefficient_count, directional_basis
from ...model.adjustments import HARDNESS, IS_SPHERE, KEEPS_INSIDE
from ..backend import Job
from ..view import View
from .parts import InstancePart
from .tensors import ProjectedSplats


class UnpackedSplats(NamedTuple):
    positions: Tensor  # [N, 3]
    axes: Tensor  # [N, 3, 3]. The covariance is axes @ axes^T
    log_opacities: Tensor  # [N], to base 2
    colours: Tensor  # [N, 3], from the constant SH coefficient
    higher_sh: Tensor  # [N, K - 1, 3]
    ranks: Tensor  # [N] integers, each one's place in the scene's own order
    crowds: Tensor | None = None  # [N], of a tree's: see packing.py
    training_pixels: Tensor | None = None  # [N, 2], if they differ


def unpacked(part: InstancePart) -> UnpackedSplats:
    words = part.words.unflatten(0, (-1, CHUNKS_IN_CLUSTER))[part.places].flatten(0, 1)
    fields = words.transpose(1, 2).flatten(0, 1)  # [N, rows]
    a, b, c, d, e, f = fields[:, SHAPE:LOG_OPACITY].unbind(1)
    zero = torch.zeros_like(a)
    log_opacities = fields[:, LOG_OPACITY]
    sources = fields.view(torch.int32)[:, SOURCE]
    crowds = None
    if part.tree:
        log_opacities = log_opacities + part.fades[:, None].expand(-1, CLUSTER).flatten()
        crowds = (((-1 - sources) >> 6).clamp(min=0) / CROWD_STEPS).exp2() - 1
    rgb = fields.view(torch.int32)[:, SH : SH + coefficient_count(part.sh_degree) - 1]
    steps = torch.stack([rgb >> 21, rgb << 11 >> 21, rgb << 22 >> 21], 2)  # [N, K - 1, 3]
    in_tree = part.clusters[:, None] * CLUSTER + torch.arange(CLUSTER, device=fields.device)
    return UnpackedSplats(
        positions=fields[:, POSITION:SHAPE],
        axes=torch.stack([a, zero, zero, b, c, zero, d, e, f], 1).reshape(-1, 3, 3),
        log_opacities=log_opacities,
        colours=fields[:, COLOUR:SH_STEP],
        higher_sh=steps * (fields[:, SH_STEP, None, None] if part.sh_degree else 1.0),
        ranks=part.first_rank + torch.where(sources < 0, in_tree.flatten(), sources),
        crowds=crowds,
        training_pixels=None if part.view.training_size else fields[:, -TRAINING_ROWS:],
    )


def project(splats: UnpackedSplats, view: View, crops: Tensor, job: Job) -> ProjectedSplats:
    """crops: see crop_table; for positions less the view's eye."""
    constant = splats.positions.new_tensor
    to_camera = constant([view.row_x, view.row_y, view.row_z])  # [3, 3]
    offsets = splats.positions - constant(view.eye)  # [N, 3]
    log_opacities = splats.log_opacities + view.log_opacity
    if len(crops):
        log_opacities = log_opacities + _crop_weights(crops, offsets).log2()
    # No matrix products: on a GPU, another add-on can switch those to ten bits of precision.
    centres = (offsets[:, None] * to_camera).sum(2) + constant(view.shift)  # [N, 3]
    depths = centres[:, 2]
    # The covariance in the camera's space is axes @ axes^T.
    axes = torch.stack([(row[:, None] * splats.axes).sum(1) for row in to_camera], 1)

    if view.orthographic:
        zoom = torch.ones_like(depths)[:, None]
        tangents = torch.zeros_like(centres[:, :2])
        clamped = tangents
        offsets = constant(view.forward).expand_as(offsets)
    elif view.spherical:
        centres, axes, zoom = _about_own_directions(offsets, centres, axes, view)
        depths = centres[:, 2]
        tangents = torch.zeros_like(centres[:, :2])
        clamped = tangents
    else:
        zoom = 1 / depths[:, None]
        tangents = centres[:, :2] * zoom  # [N, 2]
        clamped = _clamped(tangents, view)
    pixels_per_unit = zoom * constant([view.fx, view.fy])  # [N, 2]
    pixels = centres[:, :2] * pixels_per_unit + constant([view.cx, view.cy])

    across, down = _on_screen(axes, clamped, pixels_per_unit)
    blur = _trained_blur(splats, view, zoom[:, 0]) if view.smooth else constant([view.blur])
    determinants = _determinants(across, down, blur)
    if view.antialiased:
        log_opacities = log_opacities + (_determinants(across, down, 0) / determinants).log2() / 2
    elif splats.crowds is not None:
        gains = 1 + splats.crowds * blur / determinants.sqrt().clamp(min=1e-30)
        log_opacities = log_opacities + gains.log2()
    if view.smooth:
        blur = blur.clamp(min=view.least_blur)
        spread_determinants = _determinants(across, down, blur)
        log_opacities = _spread(log_opacities, determinants, spread_determinants)
        determinants = spread_determinants
    variances = torch.stack([vecdot(across, across), vecdot(down, down)], 1) + blur[:, None]
    sigmas_squared = (log_opacities - LOG2_MIN_ALPHA) / SIGMAS_TO_BASE_2**2
    reach = (sigmas_squared[:, None] * variances).sqrt()  # [N, 2]; NaN if too faint to draw
    first = (pixels - reach - 0.5).ceil().clamp(min=0)
    last = (pixels + reach - 0.5).floor().minimum(constant([view.width, view.height]) - 1)
    visible = (depths >= view.near) & (depths <= view.far) & determinants.isfinite()
    visible &= (first <= last).all(1)
    first = (first / job.tile_size).floor()
    last = (last / job.tile_size).floor()
    boxes = torch.where(visible[:, None], torch.cat([first, last - first + 1], 1), 0).int()

    ux = SIGMAS_TO_BASE_2 * (variances[:, 1] / determinants).sqrt()
    uy = -ux * vecdot(across, down) / variances[:, 1]
    vy = SIGMAS_TO_BASE_2 / variances[:, 1].sqrt()
    nearness_axis = -zoom * zoom * axes[:, 2]
    slopes = _depth_slopes(*_on_screen(axes, tangents, pixels_per_unit), nearness_axis, blur)
    colours = _colours(splats, offsets)
    red, green, blue = (_graded(colours, view) if view.graded else colours).unbind(1)
    columns = (*pixels.unbind(1), ux, uy, blue, depths, *slopes, vy, log_opacities, red, green)
    areas = determinants.sqrt().clamp(max=view.width * view.height)
    importance = torch.where(visible, log_opacities.exp2() * areas, 0)
    order = _distances(offsets, view) if job.orders_by_distance else depths
    keys = (_depth_keys(order.detach()).long() << 32) + splats.ranks
    return ProjectedSplats(
        torch.stack(columns, 1), boxes, boxes[:, 2] * boxes[:, 3], keys, importance
    )


def _trained_blur(splats: UnpackedSplats, view: View, zoom: Tensor) -> Tensor:
    """[N], the trainer's, at the size of a training pixel."""
    pixels = splats.training_pixels
    if pixels is None:
        pixels = zoom.new_tensor([[view.training_size, view.training_angle]])
    widths = pixels[:, 0] * view.pixels_per_size * zoom  # in the final picture's pixels
    widths = widths.maximum(SCALED_UP_TO + (widths - SCALED_UP_TO) * RAMP_SLOPE)
    widths = widths.minimum(pixels[:, 1] * view.pixels_per_angle).clamp(max=1)
    return widths * widths * view.blur


def _spread(log_opacities: Tensor, determinants: Tensor, spread_determinants: Tensor) -> Tensor:
    """It keeps a widened splat's light, which is its area times its opacity less MIN_ALPHA."""
    excess = (log_opacities - LOG2_MIN_ALPHA).clamp(0, 100).exp2() - 1
    kept = excess * (determinants / spread_determinants).sqrt()
    is_spread = (determinants < spread_determinants) & (log_opacities > LOG2_MIN_ALPHA)
    return torch.where(is_spread, LOG2_MIN_ALPHA + (1 + kept).log2(), log_opacities)


def _distances(offsets: Tensor, view: View) -> Tensor:
    """[N], from the camera. They do not change by a bit when it turns."""
    to_world = offsets.new_tensor([view.world_x, view.world_y, view.world_z])
    in_world = (offsets[:, None] * to_world).sum(2)
    return (vecdot(in_world, in_world) + sum(x * x for x in view.shift)).sqrt()


def _clamped(tangents: Tensor, view: View) -> Tensor:
    low, high = (view.min_tan_x, view.min_tan_y), (view.max_tan_x, view.max_tan_y)
    return tangents.clamp(tangents.new_tensor(low), tangents.new_tensor(high))


def _about_own_directions(
    offsets: Tensor, centres: Tensor, axes: Tensor, view: View
) -> tuple[Tensor, Tensor, Tensor]:
    """Centres, axes and zoom [N, 1] for a spherical camera: see docs/rasterizer.md."""
    distances = _distances(offsets, view)[:, None]
    sideways, ahead = centres[:, :2], centres[:, 2:]
    rays = _clamped(sideways / ahead.clamp(min=1e-30), view)  # [N, 2]
    directions = centres / distances
    radial = (directions[..., None] * axes).sum(1, keepdim=True)  # [N, 1, 3]
    facing = (directions[:, :2] * rays).sum(1, keepdim=True) + directions[:, 2:]
    zoom = facing / distances
    aside = sideways - rays * ahead
    flat = axes[:, :2] - rays[..., None] * axes[:, 2:] - (aside / distances)[..., None] * radial
    centres = torch.cat([rays / zoom + aside, torch.where(ahead > 0, distances, 0)], 1)
    return centres, torch.cat([flat, radial / facing[..., None] ** 2], 1), zoom


def _on_screen(axes: Tensor, tangents: Tensor, pixels_per_unit: Tensor) -> tuple[Tensor, Tensor]:
    """The two rows of J @ axes, each [N, 3]. Their dot products are the projected covariance."""
    rows = (axes[:, :2] - tangents[..., None] * axes[:, 2:]) * pixels_per_unit[..., None]
    return rows[:, 0], rows[:, 1]


def _determinants(across: Tensor, down: Tensor, blur: Tensor | float) -> Tensor:
    """Of the blurred covariance, as a sum of squares: rounding cannot make it negative."""
    normal = cross(across, down)
    return vecdot(normal, normal) + blur * (vecdot(across, across) + vecdot(down, down) + blur)


def _depth_slopes(
    across: Tensor, down: Tensor, deep: Tensor, blur: Tensor
) -> tuple[Tensor, Tensor]:
    """How the densest point's depth changes from pixel to pixel: its regression on x and y."""
    normal = cross(across, down)
    determinants = _determinants(across, down, blur)
    return (
        vecdot(deep, cross(down, normal) + blur[:, None] * across) / determinants,
        vecdot(deep, cross(normal, across) + blur[:, None] * down) / determinants,
    )


def _colours(splats: UnpackedSplats, directions: Tensor) -> Tensor:
    """directions: [N, 3], of any length. Returns [N, 3]."""
    colours = splats.colours
    if count := splats.higher_sh.shape[1]:
        basis = directional_basis(*normalize(directions, dim=1).unbind(1))[:count]
        colours = colours + (torch.stack(basis, 1)[..., None] * splats.higher_sh).sum(1)
    return colours.clamp(min=0)


def _graded(shown: Tensor, view: View) -> Tensor:
    """Colours [N, 3] after the instance's grade."""
    light = torch.where(shown <= 0.04045, shown / 12.92, ((shown + 0.055) / 1.055) ** 2.4)
    matrix = shown.new_tensor([view.to_red, view.to_green, view.to_blue])
    light = ((light[:, None] * matrix).sum(2) + shown.new_tensor(view.glow)).clamp(min=0)
    return torch.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def _crop_weights(crops: Tensor, offsets: Tensor) -> Tensor:
    """The twin of crop_weights in adjustments.py."""
    kept = 1 - crops[:, KEEPS_INSIDE].amax()
    spared = offsets.new_ones(len(offsets))
    for crop in crops:
        matrix = crop[:IS_SPHERE].reshape(3, 4)
        squares = ((offsets[:, None] * matrix[:, :3]).sum(2) + matrix[:, 3]) ** 2
        radii = torch.where(crop[IS_SPHERE] > 0, squares.sum(1), squares.amax(1)).sqrt()
        inside = ((1 - radii) * crop[HARDNESS]).clamp(0, 1)
        kept = torch.maximum(kept, inside * crop[KEEPS_INSIDE])
        spared = spared * (1 - inside * (1 - crop[KEEPS_INSIDE]))
    return kept * spared


def _depth_keys(depths: Tensor) -> Tensor:
    """A float's bits rise with it, once a negative one's are flipped. Adding 0 turns -0 into 0."""
    bits = (depths + 0.0).view(torch.int32)
    return torch.where(bits < 0, bits ^ 0x7FFFFFFF, bits)
