"""Grades and crops, against the reference drawing splats that were changed by hand."""

import numpy as np
import pytest

from support import reference
from support.scenes import affine, outside_camera, plain_splats, random_splats
from tilesplat.backend import Crop, Grade, Instance, Renderer, SplatError
from tilesplat.backend.model.adjustments import crop_table, crop_weights

SPLATS, CAMERA = random_splats(), outside_camera()
MOVE = affine((1, 1, 1), (0.3, 0, 0))


def draw(backend, splats, **options):
    instances = [Instance(splats, MOVE, **options)]
    return Renderer(backend).render(CAMERA, instances=instances).to_numpy().rgba


@pytest.mark.parametrize(
    ("grade", "shown"),
    [
        # The colour (0.5, 0.02, 1) is (0.21404, 0.0015480, 1) in linear light.
        (Grade(exposure=-1), (0.36078, 0.01, 0.73536)),
        (Grade(tint=(0, 2, 0.5)), (0, 0.04, 0.73536)),
        (Grade(saturation=0), (0.37913, 0.37913, 0.37913)),
        (Grade(tint=(0, 0, 0), glow=(1, 0.5, 0)), (1, 0.73536, 0)),
    ],
)
def test_a_grade_acts_in_linear_light(backend, grade, shown):
    before, after = (plain_splats((0, 0, 0), 0.3, colour) for colour in [(0.5, 0.02, 1), shown])
    wanted = reference.draw([Instance(after, MOVE)], CAMERA)
    assert reference.psnr(draw(backend, before, grade=grade), wanted) > 80
    assert grade.applied_to(before.sh) == pytest.approx(after.sh, abs=1e-3)


@pytest.mark.parametrize("opacity", [0, 0.3])
def test_opacity_scales_every_splats(backend, opacity):
    wanted = reference.draw(
        [Instance(SPLATS.replace(opacities=opacity * SPLATS.opacities), MOVE)], CAMERA
    )
    assert reference.psnr(draw(backend, SPLATS, grade=Grade(opacity=opacity)), wanted) > 60


X, Y, Z = (SPLATS.positions + MOVE[:3, 3]).T
BOX, BALL = affine((0.5, 2, 0.25), (0.5, 0, 0)), affine((0.8, 0.8, 0.8))
IN_BOX, RADII = (abs(X - 0.5) < 0.5) & (abs(Z) < 0.25), np.sqrt(X * X + Y * Y + Z * Z)
CROPS = {
    "box": ([Crop.placed(BOX)], IN_BOX),
    "hole": ([Crop.placed(BALL, is_sphere=True, keeps_inside=False)], RADII > 0.8),
    "both kept": ([Crop.placed(BOX), Crop.placed(BALL, is_sphere=True)], IN_BOX | (RADII < 0.8)),
    "ball less box": (
        [Crop.placed(BOX, keeps_inside=False), Crop.placed(BALL, is_sphere=True)],
        ~IN_BOX & (RADII < 0.8),
    ),
    "soft": ([Crop.placed(BALL, is_sphere=True, softness=0.5)], ((0.8 - RADII) / 0.4).clip(0, 1)),
    "flattened": ([Crop.placed(affine((1, 1, 0)), keeps_inside=False)], np.ones(len(X))),
}


@pytest.mark.parametrize("name", CROPS)
def test_crops_judge_by_centres_in_the_world(backend, name):
    crops, weights = CROPS[name][0], np.array(CROPS[name][1], float)
    left = SPLATS.replace(opacities=weights * SPLATS.opacities)
    wanted = reference.draw([Instance(left, MOVE)], CAMERA)
    assert reference.psnr(draw(backend, SPLATS, crops=crops), wanted) > 60
    assert crop_weights(crop_table(crops, MOVE), SPLATS.positions) == pytest.approx(
        weights, abs=1e-5
    )


def test_a_grade_that_is_no_number_is_refused():
    with pytest.raises(SplatError, match="finite"):
        Instance(SPLATS, grade=Grade(exposure=float("nan")))


def test_an_instance_takes_its_arguments_in_the_manuals_order():
    grade, crops = Grade(exposure=1), (Crop.placed(MOVE),)
    instance = Instance(random_splats(3), MOVE, grade, crops)
    assert (instance.grade, instance.crops, instance.antialiased) == (grade, crops, False)
    with pytest.raises(SplatError, match="must be a Grade"):
        Instance(instance.splats, MOVE, True)
