"""The torch back end as a differentiable function: the twin of the cpu's backward pass."""

import math

import torch
from torch import Tensor
from torch.linalg import cross
from torch.nn.functional import logsigmoid, normalize

from ..maths.sh import colour_from_dc
from ..model.camera import Camera
from ..model.splats import Instance
from ..model.stats import Stopwatch
from ..raster.pytorch.backend import TorchBackend, front_to_back
from ..raster.pytorch.binning import bin_tiles
from ..raster.pytorch.blend import blend
from ..raster.pytorch.project import UnpackedSplats, project
from ..raster.pytorch.tensors import Canvas
from ..raster.view import crops_from_eyes, view_from, view_table
from ..renderer.jobs import plain_job
from .trainable import LOG_SCALE, LOGIT, POSITION, ROTATION, SH


def draw_differentiably(parameters: Tensor, placement: Instance, camera: Camera) -> Tensor:
    """[H, W, 4], on the device of the parameters [N, C]: see parameters_of().

    placement: has the crops and the anti-aliasing. Its splats are not read.
    """
    job = plain_job(placement, camera, TorchBackend.default_tile_size)
    views = view_table(camera, job.instances)
    view = view_from(views[0])
    crops = parameters.new_tensor(crops_from_eyes(job.instances, views))
    # A culled splat's numbers may be infinite, and would make its gradient NaN instead of zero.
    with torch.no_grad():
        is_visible = project(_activated(parameters), view, crops, job).pair_counts > 0
    projected = project(_activated(parameters[is_visible]), view, crops, job)
    order, _, pairs = front_to_back(projected, None, Stopwatch())
    canvas = Canvas(parameters.new_zeros(*job.shape, 4), None, None)
    blend(job, projected.records, bin_tiles(job, projected.boxes, order, range(pairs)), canvas)
    return canvas.layers[0]


def _activated(parameters: Tensor) -> UnpackedSplats:
    quaternions = normalize(parameters[:, ROTATION:LOGIT], dim=1)[:, None]  # [N, 1, 4]
    w, xyz = quaternions[..., :1], quaternions[..., 1:]
    own_axes = torch.diag_embed(parameters[:, LOG_SCALE:ROTATION].exp())  # [N, 3, 3], a row each
    turned = own_axes + 2 * cross(xyz, cross(xyz, own_axes) + w * own_axes)
    sh = parameters[:, SH:].unflatten(1, (-1, 3))
    return UnpackedSplats(
        positions=parameters[:, POSITION:LOG_SCALE],
        axes=turned.mT,
        log_opacities=logsigmoid(parameters[:, LOGIT]) / math.log(2),
        colours=colour_from_dc(sh[:, 0]),
        higher_sh=sh[:, 1:],
        ranks=torch.arange(len(parameters), device=parameters.device),
    )
