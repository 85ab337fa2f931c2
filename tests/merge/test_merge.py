"""Splats into a made-up render of meshes, where each pixel can be worked out by hand."""

import numpy as np
import pytest

from tilesplat.backend import SplatError
from tilesplat.backend.merge import (
    Mist,
    Plate,
    TransparentSurfaces,
    ViewTransform,
    find_edges,
    inverse,
    merge,
    split_at_transparent_film,
    split_at_transparent_surfaces,
)
from tilesplat.backend.shot import Sample

HEIGHT, WIDTH, FAR = 4, 6, 10
WHOLE = slice(0, HEIGHT), slice(0, WIDTH)
RED, GREEN, BLUE = np.eye(3)


def encode(light):
    light = np.maximum(light, 0)
    return np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def decode(shown):
    shown = np.maximum(shown, 0)
    return np.where(shown <= 0.04045, shown / 12.92, ((shown + 0.055) / 1.055) ** 2.4)


STANDARD = ViewTransform(encode, decode)


def plate_of(*surfaces, depth=None):
    """surfaces: a colour, a depth, and the share of each column's pixels that it has."""
    rgba, mist = np.zeros((HEIGHT, WIDTH, 4), np.float32), np.zeros((HEIGHT, WIDTH), np.float32)
    for colour, distance, shares in surfaces:
        rgba += np.multiply.outer(shares, [*colour, 1])
        mist += np.multiply(shares, min(distance / FAR, 1))
    depths = np.broadcast_to(surfaces[0][1] if depth is None else depth, mist.shape)
    return Plate(rgba, depths.astype(np.float32), Mist(mist, 0, FAR, 1, lambda *_: 1))


def sheet_of_splats(colour, alpha, depth, with_depth=False):
    """What the renderer would draw for an even sheet of splats."""

    def draw(limits):
        shows = np.ones((1, HEIGHT, WIDTH), bool) if limits is None else limits > depth
        layers = np.multiply.outer(shows * alpha, [*colour, 1]).astype(np.float32)
        yield Sample(layers, np.where(shows, depth, np.inf) if with_depth else None, None)

    return draw


def merged(plate, draw, split=None, **options):
    return merge(
        plate, split or find_edges(plate), (WIDTH, HEIGHT), WHOLE, STANDARD, draw, **options
    )


def test_splats_blend_over_a_mesh_in_display_values():
    picture = merged(plate_of(((0, 0, 0), 5, 1)), sheet_of_splats((1, 1, 1), 0.5, 2)).picture
    assert encode(picture[..., :3]) == pytest.approx(0.5, abs=1e-4)


def test_a_pixel_that_no_splat_reaches_keeps_its_bits_even_far_above_white():
    plate = plate_of(((40, 0.123, -0.01), 5, 1))
    assert np.array_equal(merged(plate, sheet_of_splats(RED, 1, 7)).picture, plate.rgba)


def test_an_edge_pixel_shows_splats_only_in_the_share_that_the_mesh_leaves():
    covered = np.array([1, 1, 1, 0.3, 0, 0])
    plate = plate_of((RED, 2, covered), (BLUE, 8, 1 - covered), depth=np.where(covered > 0.5, 2, 8))
    picture = merged(plate, sheet_of_splats(GREEN, 1, 5)).picture
    wanted = np.outer(covered, RED) + np.outer(1 - covered, GREEN)
    assert abs(picture[..., :3] - wanted).max() < 1e-3


@pytest.mark.parametrize(
    ("depth", "wanted"), [(1, GREEN), (5, 0.4 * RED + 0.6 * GREEN), (9, 0.4 * RED + 0.6 * BLUE)]
)
def test_splats_before_between_and_behind_a_see_through_mesh_and_a_wall(depth, wanted):
    plate, behind = plate_of((RED, 2, 0.4), (BLUE, 8, 0.6)), plate_of((BLUE, 8, 1))
    split = split_at_transparent_surfaces(plate, TransparentSurfaces(behind, plate.depth, None))
    picture = merged(plate, sheet_of_splats(GREEN, 1, depth), split).picture
    assert abs(picture[..., :3] - wanted).max() < 1e-3


def test_splats_show_where_the_film_shows_through_glass():
    plate = plate_of((RED, 2, 1))
    plate = plate._replace(rgba=0.25 * plate.rgba)
    split = split_at_transparent_film(plate, find_edges(plate))
    picture = merged(plate, sheet_of_splats(GREEN, 1, 5), split).picture
    assert abs(picture - (0.25, 0.75, 0, 1)).max() < 1e-3


def test_a_shadow_takes_its_share_of_a_grey_scans_light():
    draw = sheet_of_splats(encode(np.full(3, 0.18)), 1, 2)
    shadows = np.full((HEIGHT, WIDTH, 3), 0.5)
    picture = merged(plate_of((BLUE, 5, 1)), draw, shadows=shadows).picture
    assert picture[..., :3] == pytest.approx(0.09, abs=1e-4)


def test_the_samples_of_a_blur_are_mixed_as_light():
    def draw(limits):
        for grey in 0, 1:
            yield from sheet_of_splats((grey,) * 3, 1, 2)(limits)

    assert merged(plate_of((BLUE, 5, 1)), draw).picture[..., :3] == pytest.approx(0.5, abs=1e-4)


@pytest.mark.parametrize(("alpha", "combined_depth"), [(0.6, 2), (0.4, 5)])
def test_the_passes(alpha, combined_depth):
    passes = merged(plate_of((BLUE, 5, 1)), sheet_of_splats(RED, alpha, 2, with_depth=True)).passes
    assert passes.splats[0, 0] == pytest.approx([alpha, 0, 0, alpha], abs=1e-5)
    assert (passes.splat_depth[0, 0], passes.combined_depth[0, 0]) == (2, combined_depth)


def test_a_render_of_another_size_is_refused():
    plate = plate_of((BLUE, 5, 1))
    with pytest.raises(SplatError, match="pixels"):
        merged(plate._replace(rgba=plate.rgba[1:]), sheet_of_splats(RED, 1, 2))


def test_the_inverse_of_a_view_that_mixes_channels_is_found_from_a_poor_guess(monkeypatch):
    monkeypatch.setattr(inverse, "SIZE", 9)
    mixing = 0.7 * np.eye(3) + 0.1

    def to_display(light):
        return np.sqrt((light @ mixing).clip(min=0) / 16)

    shown = inverse.lattice(9)
    true_light = 16 * shown**2 @ np.linalg.inv(mixing)
    can_be_shown = ((true_light > 0) & (true_light < 16)).all(axis=1)
    light = inverse.to_light(inverse.inverse_table(to_display, shown, least=0))
    assert can_be_shown.sum() > 50
    assert abs(to_display(light) - shown)[can_be_shown].max() < 0.5 / 255
    assert light.min() >= 0
