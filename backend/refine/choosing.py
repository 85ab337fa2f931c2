"""Choose the views for a scan, and refuse those that show nothing of it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np
from numpy.random import Generator

from ..host.errors import SplatError
from ..host.watcher import Watcher
from ..model.camera import Camera
from ..model.linked import LinkedScan
from ..model.splats import Instance
from ..raster.cpu.backend import CpuBackend
from ..renderer import Renderer
from .rooms import places_inside, views_inside
from .views import SHAPES_ONLY, Views, cube_faces, views_around, views_near, with_held_out

type Viewpoints = Literal["AUTO", "AROUND", "INSIDE"] | Sequence[Camera]

# Of a picture that only tells whether a camera sees anything, and how far away.
_GLANCE_PIXELS = 48
# A long shot of many copies has far more cameras than training has pictures.
_MOST_CAMERAS = 1000
# The side of each of the six pictures that stand for a panorama or a fisheye.
_FACE_PIXELS = 1024
# Views of each kind that tell which side a scan was captured from, and how coarse they are.
_TRIAL_VIEWS, _TRIAL_STEP = 24, 2
# The shares of the two kinds go as this power of the splats that each shows.
_DECISIVENESS = 4
# A kind with a smaller share than this is left out.
_LEAST_SHARE = 0.1


def views_from(cameras: Sequence[Camera], scan: Instance, renderer: Renderer) -> Views:
    """Without the cameras that see nothing."""
    if not cameras:
        raise SplatError("There are no cameras to refine from")
    cameras = list(dict.fromkeys(cameras[:: math.ceil(len(cameras) / _MOST_CAMERAS)]))
    cameras = [
        flat
        for camera in cameras
        for flat in (cube_faces(camera, _FACE_PIXELS) if camera.is_panoramic else [camera])
    ]
    depths = [_depth_seen_by(camera, scan, renderer) for camera in cameras]
    seeing = [index for index, depth in enumerate(depths) if depth]
    if not seeing:
        raise SplatError("The cameras see nothing of the scan")
    return views_near([cameras[index] for index in seeing], [depths[index] for index in seeing])


def views_found(
    wanted: str, scan: Instance, coarse: Instance, renderer: Renderer, watcher: Watcher
) -> Views:
    """wanted: "AUTO", "AROUND" or "INSIDE". coarse: the scan, merged to a few splats."""
    around = views_around(scan)
    if wanted == "AROUND":
        return around
    places = places_inside(coarse, renderer, watcher, insists=wanted == "INSIDE")
    if not places and wanted == "INSIDE":
        raise SplatError("The scan encloses no room to stand in. Refine it from around")
    if not places:
        return around
    inside = views_inside(places, np.array(scan.splats.traits.up))
    if wanted == "INSIDE":
        return inside
    # A hollow object has room too. A trainer puts most splats on the side that it was shown.
    counts = np.array([_splats_shown(views, scan, renderer, watcher) for views in (inside, around)])
    weights = (counts / max(counts.max(), 1)) ** _DECISIVENESS
    share = weights[0] / max(weights.sum(), 1)
    if min(share, 1 - share) < _LEAST_SHARE:
        return inside if share > 0.5 else around

    def choose(random: Generator) -> Camera:
        return (inside if random.random() < share else around).choose(random)

    return with_held_out("inside and all around", choose, is_complete=False)


def _depth_seen_by(camera: Camera, scan: Instance, renderer: Renderer) -> float:
    """The median. Zero if it sees nothing."""
    step = max(max(camera.width, camera.height) // _GLANCE_PIXELS, 1)
    # Without `pixel_size`, the smallest splats still reach a pixel.
    glance = replace(camera.coarser(step), pixel_size=1)
    frame = renderer.render(glance, SHAPES_ONLY, instances=[scan], with_depth=True).to_numpy()
    assert frame.depths is not None
    depths = frame.depths[np.isfinite(frame.depths)]
    return max(float(np.median(abs(depths))), 1e-30) if len(depths) else 0.0


def _splats_shown(views: Views, scan: Instance, renderer: Renderer, watcher: Watcher) -> int:
    """By any of a few of the views."""
    splats = scan.splats
    runtime = renderer.runtime
    is_linked = isinstance(splats, LinkedScan)
    seen = np.zeros(
        runtime.trees.wait_for(splats, watcher).rank_count if is_linked else len(splats), bool
    )
    backend = CpuBackend(seen=seen)
    random = np.random.default_rng(0)
    try:
        marking = Renderer(backend, runtime=runtime)
        for _ in range(_TRIAL_VIEWS):
            watcher.report("Looking for views")
            marking.render(views.choose(random).coarser(_TRIAL_STEP), SHAPES_ONLY, instances=[scan])
    finally:
        backend.close()
    return int(seen.sum())
