"""Compile the kernels before anyone waits for them, by drawing a few tiny frames."""

import numpy as np

from ..host.buffers import Scratch
from ..host.watcher import Watcher
from ..layout.packer import pack
from ..lod.cut import NO_CUT
from ..model.camera import Camera
from ..model.settings import Settings
from ..model.splats import Instance, Splats
from ..raster.culling import cull
from ..raster.slabs import slab_edges
from ..raster.view import view_table
from .jobs import plain_job
from .renderer import Renderer

_SIDE = 16
# Together they are over a budget that is large enough to be spent on what is seen.
_SPLATS, _COPIES, _BUDGET = 1000, 101, 100_000


def draw_tiny_frames(renderer: Renderer, watcher: Watcher) -> None:
    """In the order in which a user comes to need their kernels."""
    random = np.random.default_rng(0)
    splats = Splats(
        positions=random.random((_SPLATS, 3)),
        scales=np.full((_SPLATS, 3), 0.01),
        rotations=random.random((_SPLATS, 4)),
        opacities=random.random(_SPLATS),
        sh=random.random((_SPLATS, 1, 3)),
    )
    camera = Camera.look_at((0.5, 0.5, -2), (0.5, 0.5, 0.5), _SIDE, _SIDE)
    scene = [Instance(splats)]
    limits = np.full((_SIDE, _SIDE), np.inf)
    renderer.render_packed(
        camera, Settings(), instances=scene, depth_limits=limits, watcher=watcher
    )
    limits[:, _SIDE // 2 :] = 2  # an edge
    smooth = Settings(filter="smooth")
    renderer.render_packed(camera, smooth, instances=scene, depth_limits=limits, watcher=watcher)
    renderer.render(camera, Settings(budget=_BUDGET), instances=scene * _COPIES, watcher=watcher)
    _place_slabs(scene[0], camera)


def _place_slabs(instance: Instance, camera: Camera) -> None:
    """As only a frame of millions of splats would."""
    views = view_table(camera, [instance])
    job = plain_job(instance, camera, _SIDE)
    culled = cull(job, [pack(instance.splats, Watcher())], views, NO_CUT, Scratch())
    slab_edges(culled, 2, camera)
