"""Blend each tile's list from front to back, for many tiles at once."""

import math

import torch
from torch import Tensor
from torch.nn.functional import pad

from ...layout import rules
from ..backend import Job
from .tensors import Binned, Canvas

# Splats that a tile takes in one step. It can stop only between steps.
_STEP = 32
# Splat-pixel values in one step: 4 MB for each temporary, which a CPU's cache holds.
_WORKING_SET = 1 << 20


def blend(job: Job, records: Tensor, binned: Binned, canvas: Canvas) -> None:
    picture = canvas.layers
    if canvas.depths is not None:
        picture = torch.cat([picture, canvas.depths[..., None]], 3)
    state = _to_tiles(picture, job)  # [tiles, L, pixels, 4 or 5]
    limits = None if canvas.limits is None else _to_tiles(canvas.limits[..., None], job)[..., 0]
    lengths = binned.edges.diff()
    step = torch.arange(_STEP, device=records.device)
    tiles_at_once = max(1, _WORKING_SET // (_STEP * job.tile_size**2))

    done = 0
    live = lengths.nonzero()[:, 0]
    while len(live):
        for tiles in live.split(tiles_at_once):
            job.watcher.check()
            listed = done + step < lengths[tiles, None]  # [tiles, step]
            places = torch.where(listed, binned.edges[tiles, None] + done + step, 0)
            splats = records[binned.splats[places]]  # [tiles, step, 12]
            splats[..., rules.LOG2_OPACITY].masked_fill_(~listed, -math.inf)
            tile_limits = None if limits is None else limits[tiles]
            state[tiles] = _blend_step(job, tiles, splats, state[tiles], tile_limits)
        done += _STEP
        is_unfinished = state[live, ..., 3].amin((1, 2)) <= 1 - job.stop_transmittance
        live = live[is_unfinished & (lengths[live] > done)]

    picture = _from_tiles(state, job)
    canvas.layers.copy_(picture[..., :4])
    if canvas.depths is not None:
        canvas.depths.copy_(picture[..., 4])


def _blend_step(
    job: Job, tiles: Tensor, splats: Tensor, state: Tensor, limits: Tensor | None
) -> Tensor:
    """tiles: [T]. splats: [T, S, 12]. state: [T, L, P, C] for P pixels. limits: [T, L, P]."""
    size = job.tile_size
    pixels = torch.arange(size * size, device=tiles.device)
    x = (tiles % job.tiles_across * size)[:, None] + pixels % size  # [T, P]
    y = (tiles // job.tiles_across * size)[:, None] + pixels // size
    field = splats.permute(2, 0, 1)[:, :, None].contiguous()  # [12, T, 1, S]
    dx = x[..., None].float() + 0.5 - field[rules.X]
    dy = y[..., None].float() + 0.5 - field[rules.Y]
    u = field[rules.UX] * dx + field[rules.UY] * dy
    v = field[rules.VY] * dy
    power = field[rules.LOG2_OPACITY] - u * u - v * v  # [T, P, S]
    # Clamped below as well, because a CPU is slow at results that underflow.
    alpha = power.clamp(rules.LOG2_MIN_ALPHA, rules.LOG2_MAX_ALPHA).exp2()
    alpha = torch.where(power >= rules.LOG2_MIN_ALPHA, alpha, 0)[:, None]  # [T, 1, P, S]
    if limits is not None:
        nearness = _nearness(field[rules.DEPTH], job)
        nearness = nearness + field[rules.SLOPE_X] * dx + field[rules.SLOPE_Y] * dy
        alpha = torch.where(nearness[:, None] > _nearness(limits, job)[..., None], alpha, 0)

    let_through = torch.cat([1 - state[..., 3:4], 1 - alpha[..., :-1]], 3)
    transmittance = let_through.cumprod(3)  # in front of each splat
    weights = alpha * transmittance  # [T, L, P, S]
    channels = field[rules.RED], field[rules.GREEN], field[rules.BLUE], None, field[rules.DEPTH]
    sums = [
        (weights if values is None else weights * values[:, None]).sum(3)
        for values in channels[: state.shape[3]]
    ]
    return state + torch.stack(sums, 3)


def _nearness(depths: Tensor, job: Job) -> Tensor:
    """Nothing is farther than an infinite limit, not even a plane beyond its horizon."""
    nearness = -depths if job.camera.orthographic else 1 / depths.clamp(min=1e-30)
    return torch.where(depths < math.inf, nearness, -math.inf)


def _to_tiles(picture: Tensor, job: Job) -> Tensor:
    """[L, H, W, C] to [tiles, L, pixels, C], padded with zeros."""
    layers, height, width, channels = picture.shape
    size = job.tile_size
    padded = pad(picture, (0, 0, 0, -width % size, 0, -height % size))
    split = padded.reshape(layers, job.tiles_down, size, job.tiles_across, size, channels)
    return split.permute(1, 3, 0, 2, 4, 5).reshape(job.tile_count, layers, size * size, channels)


def _from_tiles(tiles: Tensor, job: Job) -> Tensor:
    layers, height, width = job.shape
    size = job.tile_size
    split = tiles.reshape(job.tiles_down, job.tiles_across, layers, size, size, -1)
    padded = split.permute(2, 0, 3, 1, 4, 5).flatten(3, 4).flatten(1, 2)
    return padded[:, :height, :width]
