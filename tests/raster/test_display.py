"""The viewport's packed picture, unpacked by the rules in display.py."""

import numpy as np
import pytest

from support.scenes import axis_camera, outside_camera, random_splats
from tilesplat.backend import Instance, Renderer, Settings

SCENE = [Instance(random_splats())]
HALF_STEP = 0.5 / 1023 + 1e-5


def both_ways(backend, camera, look=None):
    renderer = Renderer(backend)
    pixels = renderer.render_packed(camera, Settings(), instances=SCENE, look=look).pixels
    # No driver changes an ordinary float.
    assert ((abs(pixels) > 1e-35) & (abs(pixels) < 1e35)).all()
    first, second = np.moveaxis(pixels.view(np.uint32), 2, 0)
    rgb = first & (1 << 29) - 1 | first >> 31 << 29
    rgba = (np.stack([rgb, rgb >> 10, rgb >> 20, second], 2) & 1023) / 1023
    frame = renderer.render(camera, instances=SCENE, with_depth=True).to_numpy()
    return rgba, (second >> 10 << 10).view(np.float32), frame


@pytest.mark.parametrize(
    "camera", [outside_camera(), axis_camera(75, 53, focal=20, orthographic=True, near=-9.0)]
)
def test_it_holds_the_picture_to_ten_bits_and_its_depth(backend, camera):
    rgba, depths, frame = both_ways(backend, camera)
    assert abs(rgba - frame.rgba.clip(0, 1)).max() < HALF_STEP
    shown = frame.rgba[..., 3] > 0
    assert depths[shown] == pytest.approx(frame.depths[0][shown], rel=2**-14)
    assert (depths[~shown] > 1e30).all()


def test_a_look_is_interpolated_in_tetrahedra(backend):
    """Those, and no trilinear mix, give the least and the greatest channel exactly."""

    def look(rgb):
        return np.stack([rgb.min(axis=-1), rgb.max(axis=-1), rgb @ (0.1, 0.2, 0.7)], -1)

    lattice = np.indices((3, 3, 3)).reshape(3, -1).T / 2
    rgba, _, frame = both_ways(backend, outside_camera(), look(lattice).astype(np.float32))
    assert abs(rgba[..., :3] - look(frame.rgba[..., :3].clip(0, 1))).max() < HALF_STEP
