"""Give a scene a training camera's pixel aspect, for as long as that is the scene's camera.

Blender has no other way to give a camera two focal lengths.
"""

import math

from bpy.types import Camera, Scene

from .identify import is_local

# A camera's custom property: its pixels' height over their width.
_TALLNESS = "tilesplat_pixel_tallness"
# A scene's custom property: the tallness that it was lent, and then its own aspect's X and Y.
_OWN_ASPECT = "tilesplat_own_pixel_aspect"


def set_pixel_shape(lens: Camera, tallness: float) -> None:
    if tallness != 1:
        lens[_TALLNESS] = tallness


def follow_the_camera(scene: Scene, *_: object) -> None:
    lens = scene.camera.data if scene.camera else None
    wanted = lens.get(_TALLNESS) if lens else None
    lent, *own = scene.get(_OWN_ASPECT, [None])
    if wanted == lent or not is_local(scene):
        return
    render = scene.render
    current = render.pixel_aspect_x, render.pixel_aspect_y
    # An aspect that the user has set since is their own.
    if lent is None or not math.isclose(current[1] / current[0], lent, rel_tol=1e-6):
        own = current
    if wanted is None:
        del scene[_OWN_ASPECT]
        render.pixel_aspect_x, render.pixel_aspect_y = own
    else:
        scene[_OWN_ASPECT] = [wanted, *own]
        render.pixel_aspect_x = max(1 / wanted, 1)
        render.pixel_aspect_y = max(wanted, 1)
