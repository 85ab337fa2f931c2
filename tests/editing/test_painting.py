"""What paint does to a splat from every side, and what a stroke covers."""

import numpy as np
import pytest

from support import reference
from support.scenes import (
    axis_camera,
    capture,
    needs_scans,
    plain_splats,
    random_splats,
    standard_view,
)
from tilesplat.backend import Instance, Renderer
from tilesplat.backend.editing.painting import Colouring, Paint, Stroke, painted
from tilesplat.backend.model.splats import join

PAINTS = [
    Paint("TINT", (0.9, 0.3, 0.1)),
    Paint("RECOLOUR", (0.1, 0.3, 0.9)),
    Paint("EXPOSE", exposure=1.5),
    Paint("EXPOSE", exposure=-3),
    Paint("DESATURATE"),
]


def with_paint(splats, paint, cover=1.0):
    after = painted(Colouring(splats.sh, splats.opacities), paint, np.full(len(splats), cover))
    return splats.replace(**after._asdict())


@needs_scans
@pytest.mark.parametrize("paint", PAINTS, ids=lambda paint: paint.effect)
@pytest.mark.parametrize("name", ["leica", "playbot"])
def test_painted_gloss_looks_as_if_each_view_had_been_graded(name, paint):
    splats, camera, renderer = capture(name), standard_view(name, 320, 180), Renderer("cpu")
    wanted = renderer.render(camera, instances=[Instance(splats, grade=paint.grade)]).rgba
    found = renderer.render(camera, instances=[Instance(with_paint(splats, paint))]).rgba
    assert reference.psnr(found, wanted) > 45


def test_a_desaturated_splat_is_grey_from_every_side():
    sh = with_paint(random_splats(), Paint("DESATURATE")).sh
    assert np.ptp(sh, axis=2).max() < 1e-5
    assert abs(sh[:, 1:]).mean() > 0.02


def test_a_splat_that_is_black_on_average_keeps_its_glint():
    sh = np.zeros((1, 4, 3), np.float32)
    sh[0, 0], sh[0, 2] = -2, 1  # -0.064 on average, and 0.424 from along Z
    after = with_paint(random_splats(1).replace(sh=sh), Paint("EXPOSE", exposure=0.01)).sh
    assert after == pytest.approx(sh, abs=0.02)


def test_no_cover_changes_no_bit_and_half_gives_half():
    splats = random_splats()
    assert np.array_equal(with_paint(splats, PAINTS[0], 0).sh, splats.sh)
    half = with_paint(splats, Paint("FADE", strength=0.5), 0.5)
    assert half.opacities == pytest.approx(0.75 * splats.opacities)


def stroke_over(splats, *path, softness=0.5, renderer=None):
    camera = axis_camera(100, focal=100)
    stroke = Stroke(Instance(splats), camera, renderer, np.ones(len(splats), bool), 20, softness)
    for pointer in path:
        stroke.move_to(pointer)
    cover = np.zeros(len(splats))
    rows, cover[rows] = stroke.covered()
    return cover


def test_a_stroke_is_soft_has_no_gaps_and_does_not_build_up():
    """At a depth of 100, a unit is a pixel."""
    splats = plain_splats([(0, y, 100) for y in (0, 10, 15, 19.99, 25)] + [(45, 0, 100)])
    cover = stroke_over(splats, (10, 50), (80, 50), (10, 50))
    assert cover == pytest.approx([1, 1, 0.5, 0, 0, 0.5], abs=1e-3)
    assert stroke_over(splats, (50, 50), softness=0).tolist() == [
        1,
        1,
        1,
        pytest.approx(0.5, abs=0.01),
        0,
        0,
    ]


def test_a_stroke_on_the_surface_leaves_what_is_behind():
    wall = plain_splats(
        [(x, y, 100) for x in range(-30, 31) for y in range(-30, 31)], 1, opacities=1
    )
    splats = join([plain_splats([(0, 0, 200), (0, 0, 99)]), wall])
    assert stroke_over(splats, (50, 50), renderer=Renderer("cpu"))[:2].tolist() == [0, 1]
    assert stroke_over(splats, (50, 50))[:2].tolist() == [1, 1]
