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
from ..model.splats import Instance, Splats
from ..renderer import Renderer
from .close_views import DetailGauge, sharpest
from .rooms import views_inside
from .views import (
    SHAPES_ONLY,
    Views,
    cube_faces,
    subject_in,
    views_around,
    views_near,
    with_held_out,
)

type Viewpoints = Literal["AUTO", "AROUND", "INSIDE"] | Sequence[Camera]

# Of a picture that only tells whether a camera sees anything, and how far away.
_GLANCE_PIXELS = 48
# A long shot of many copies has far more cameras than training has pictures.
_MOST_CAMERAS = 1000
# The side of each of the six pictures that stand for a panorama or a fisheye.
_FACE_PIXELS = 1024
# In the sizes of the splats that are trained: how far from them a view stands, where they are ten
# pixels wide; and the radius from which a view of the whole scan no longer tells them apart.
_VIEWING_DISTANCE, _VAST = 50, 150
# Places that are tried for views from close by, and how many tell whether those are needed.
_PLACES, _FIRST_PLACES = 1500, 100
# Views from around that show less than this share of the detail of those see a scan's back.
_BACK_SIDE = 0.25
# The shares of views from inside and from around go as this power of the detail that each shows.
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
    wanted: str,
    scan: Instance,
    merged: Splats,
    coarse: Splats,
    renderer: Renderer,
    watcher: Watcher,
) -> Views:
    """wanted: "AUTO", "AROUND" or "INSIDE". merged: what is trained. coarse: a few splats."""
    subject = subject_in(replace(scan, splats=merged))
    around = views_around(subject, np.array(scan.splats.traits.up))
    if wanted == "AROUND":
        return around
    distance = min(_VIEWING_DISTANCE * subject.splat_size, subject.radius / 2)

    gauge = DetailGauge(replace(scan, splats=merged), subject, distance, renderer)

    def close_by() -> Views:
        return gauge.views_at(
            sharpest(gauge.best_places(_PLACES, watcher), scan, renderer, watcher)
        )

    if subject.radius > _VAST * subject.splat_size:
        return close_by()
    inside = views_inside(replace(scan, splats=coarse), subject.points, distance, renderer, watcher)
    if wanted == "INSIDE":
        return inside or close_by()
    outer_detail = gauge.share_of_splats(around.held_out)
    if inside is None:
        inner_detail = gauge.share_of_splats(gauge.best_places(_FIRST_PLACES, watcher))
        return close_by() if outer_detail < _BACK_SIDE * inner_detail else around
    # A hollow object has room too.
    weights = np.array([gauge.share_of_splats(inside.held_out), outer_detail]) ** _DECISIVENESS
    share = weights[0] / max(weights.sum(), 1e-30)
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
