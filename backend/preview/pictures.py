"""A view's request for a frame, and the picture that answers it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ..host.watcher import Watcher
from ..model.camera import Camera
from ..model.frame import Frame
from ..model.settings import Settings
from ..model.splats import Instance
from ..model.stats import Stopwatch
from ..raster.display import PackedFrame, depths_of
from ..renderer import Renderer, scans_needing_trees
from .debug_views import debug_picture
from .pacing import FULL, Quality


class FrameRequest(NamedTuple):
    """All that a view's picture depends on. While this stays equal, no frame is drawn."""

    instances: list[Instance]
    meshes: Any  # anything that is equal for as long as the depth limits are
    camera: Camera
    settings: Settings
    backend: str | None
    debug_view: str | None
    adapts_budget: bool = False  # while the view moves
    trees: tuple[Any, ...] = ()  # each scan's tree, so that finishing one changes the request
    # Gives the table from the splats' colours to the view's: see pack_picture.
    look: Callable[[], np.ndarray] | None = None
    view_id: int = 0  # tells views apart


class PreviewPicture(NamedTuple):
    request: FrameRequest
    quality: Quality
    camera: Camera  # the request's, made coarser by the quality
    pixels: np.ndarray  # [h, w, 2], packed as display.py says
    seconds: float
    summary: dict[str, Any]  # see Stats
    notice: str
    device: str
    is_from_card: bool  # so drawing it left the processor free
    is_draft: bool  # drawn roughly, or with the levels of detail of an earlier view
    has_many_samples: bool = False  # so its time says nothing of a moving view's

    @property
    def usual_depth(self) -> float:
        """About the median of the splats' depths."""
        step = len(self.pixels) // 64 + 1
        found = depths_of(self.pixels[::step, ::step])
        return float(np.median(found)) if len(found) else 1.0

    def to_view_of(self, request: FrameRequest) -> np.ndarray:
        """[4, 4]: where this picture's splats are now, in the space of the request's camera.

        It takes (x z, y z, z, 1) for a pixel (x, y) at depth z, or (x, y, z, 1) if orthographic.
        """
        camera = self.camera
        to_pixels = np.diag([camera.fx, camera.fy, 1.0, 1.0])
        to_pixels[:2, 3 if camera.orthographic else 2] = camera.cx, camera.cy
        to_world = np.linalg.pinv(to_pixels @ camera.world_to_camera)
        moved = _common_motion(self.request.instances, request.instances)
        return request.camera.world_to_camera @ moved @ to_world


def draw_picture(
    renderer: Renderer,
    request: FrameRequest,
    quality: Quality,
    limits: np.ndarray | None,
    watcher: Watcher,
    is_moving: bool,
) -> PreviewPicture:
    """limits: [h, w], the meshes' depth for the request's camera, made coarser by the quality."""
    frame = draw_frame(renderer, request, quality, limits, watcher, is_moving)
    is_rough = is_moving and request.settings.takes_many_samples
    return PreviewPicture(
        request=request,
        quality=quality,
        camera=frame.camera,
        pixels=frame.pixels,
        # The frame's own times leave out compiling and uploading, which the next will not need.
        seconds=sum(frame.stats.milliseconds.values()) / 1000,
        summary=frame.stats.summary(),
        notice=renderer.notice,
        device=renderer.device,
        is_from_card=frame.stats.backend != "cpu",
        is_draft=quality != FULL or frame.stats.has_late_cut or is_rough,
        has_many_samples=frame.stats.samples is not None,
    )


def draw_frame(
    renderer: Renderer,
    request: FrameRequest,
    quality: Quality,
    limits: np.ndarray | None,
    watcher: Watcher,
    is_moving: bool = False,
) -> PackedFrame:
    settings = request.settings
    tile_size = settings.tile_size or renderer.measured_tile_size
    budget = settings.budget
    if quality.budget:  # a fleeting scan has no tree to draw fewer splats through
        fleeting = (each.splats for each in request.instances if each.splats.traits.is_fleeting)
        draft_budget = quality.budget + sum(map(len, fleeting))
        budget = min(draft_budget, budget or draft_budget)
    scans = scans_needing_trees(request.instances, replace(settings, budget=budget))
    if None in [renderer.runtime.trees.if_ready(scan) for scan in scans]:
        budget = settings.budget  # with no tree, fewer splats are no faster, and leave gaps
    changes = {
        "fast": settings.fast or quality.fast,
        "shows_levels": request.debug_view == "levels",
        # The view of tiles shows the work of a moving frame.
        "pixel_filter": None
        if is_moving or request.debug_view == "tiles"
        else settings.pixel_filter,
    }
    settings = replace(settings, tile_size=tile_size, budget=budget, **changes)
    camera = request.camera.coarser(quality.step)
    inputs: dict[str, Any] = {
        "instances": request.instances,
        "depth_limits": limits,
        "watcher": watcher,
    }
    if request.debug_view:
        frame = renderer.render(camera, settings, with_depth=True, waits_for_trees=False, **inputs)
        return _packed_debug_view(frame.to_numpy(), request.debug_view)
    look = request.look() if request.look else None
    return renderer.render_packed(
        camera, settings, look=look, is_moving=is_moving, view_id=request.view_id, **inputs
    )


def _packed_debug_view(frame: Frame, view: str) -> PackedFrame:
    from ..raster.cpu.display import pack_picture  # late, because it imports Numba

    assert frame.depths is not None
    pixels = pack_picture(debug_picture(frame, view), frame.depths[0], None, Stopwatch())
    return PackedFrame(frame.camera, pixels, frame.stats)


def _common_motion(before: list[Instance], after: list[Instance]) -> np.ndarray:
    """[4, 4], the move that all the scans made together. The identity if they moved apart."""
    if [instance.splats for instance in before] != [instance.splats for instance in after]:
        return np.eye(4)
    old, new = (np.array([instance.matrix for instance in each]) for each in (before, after))
    motion = new[0] @ np.linalg.pinv(old[0])
    return motion if np.allclose(motion @ old, new, atol=1e-5) else np.eye(4)
