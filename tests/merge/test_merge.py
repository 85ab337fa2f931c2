"""Splats into a made-up render of meshes, where each pixel can be worked out by hand."""

import numpy as np
import pytest

from tilesplat.backend import SplatError
from tilesplat.backend.merge import Mist, Plate, ViewTransform, inverse, merge
from tilesplat.backend.merge.cryptomatte import name_hash
from tilesplat.backend.merge.passes import splat_passes
from tilesplat.backend.merge.probe import Reach
from tilesplat.backend.merge.relight import Relighting
from tilesplat.backend.merge.veil import denoised, merge_veiled, veil_of
from tilesplat.backend.shot import Sample

HEIGHT, WIDTH, FAR = 4, 6, 10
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


def merged(plate, draw, **options):
    return merge(plate, STANDARD, draw, **options)


def veiled(light, through, behind, draw, near=2.0, far=8.0, may_split=True):
    """What an engine would render of a veil that adds `light`, before a wall of that colour."""

    def everywhere(*values):
        return np.full((HEIGHT, WIDTH, len(values)), values, np.float32)

    rgba = everywhere(*np.add(light, np.multiply(through, behind)), 1)
    veil = veil_of(everywhere(*light, 1), everywhere(*through))
    reach = Reach(everywhere(near)[..., 0], everywhere(far)[..., 0], may_split)
    return merge_veiled(rgba, reach, veil, STANDARD, draw).picture[..., :3]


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
    ("depth", "wanted"), [(5, 0.4 * RED + 0.6 * GREEN), (9, 0.4 * RED + 0.6 * BLUE)]
)
def test_splats_between_and_behind_a_see_through_mesh_and_a_wall(depth, wanted):
    picture = veiled(0.4 * RED, [0.6] * 3, BLUE, sheet_of_splats(GREEN, 1, depth))
    assert abs(picture - wanted).max() < 1e-3


def test_splats_on_both_sides_of_a_veil_are_veiled_only_behind_it():
    def draw(limits):
        (near,), (far,) = (
            sheet_of_splats(*sheet)(limits) for sheet in ((BLUE, 0.5, 1), (GREEN, 1, 5))
        )
        yield Sample(near.layers + (1 - near.layers[..., 3:]) * far.layers, None)

    wanted = 0.4 * decode((BLUE + RED) / 2) + 0.6 * decode((BLUE + GREEN) / 2)
    assert abs(veiled(0.4 * RED, [0.6] * 3, BLUE, draw) - wanted).max() < 1e-3


def test_a_tinted_glowing_veil_acts_on_the_light_of_splats_that_blend_in_display_values():
    light, through = np.array([3, 0.1, 0]), np.array([1, 0.5, 0.2])
    picture = veiled(light, through, (0, 0, 0), sheet_of_splats((1, 1, 1), 0.5, 5))
    assert abs(picture - (light + through * decode(0.5))).max() < 1e-3


def test_denoising_smooths_smoke_and_keeps_an_edge():
    truth = np.full((40, 40, 3), 0.6, np.float32)
    truth[:, 30:], truth[:, 29] = 0, 0.3
    noisy = (np.random.default_rng(0).binomial(32, truth[..., :1]) / 32).repeat(3, 2)
    error = denoised(noisy, 32) - truth
    assert error[:, :28].std() < (noisy - truth)[:, :28].std() / 3
    assert abs(error[:, 28:].mean(axis=0)).max() < 0.05
    assert not error[:, 30:].any()


@pytest.mark.parametrize(
    ("name", "wanted"),
    [("", 0), ("hello", 0x248BFA47), ("test", 0xBA6BD213), ("Hello, world!", 0xC0363E43)],
)
def test_murmurhash_gives_its_published_values(name, wanted):
    assert name_hash(name) == wanted


def test_a_shadow_takes_its_share_of_a_grey_scans_light():
    draw = sheet_of_splats(encode(np.full(3, 0.18)), 1, 2)
    shadows = np.full((HEIGHT, WIDTH, 3), 0.5)
    picture = merged(plate_of((BLUE, 5, 1)), draw, relighting=Relighting(shadows)).picture
    assert picture[..., :3] == pytest.approx(0.09, abs=1e-4)


def test_the_samples_of_a_blur_are_mixed_as_light():
    def draw(limits):
        for grey in 0, 1:
            yield from sheet_of_splats((grey,) * 3, 1, 2)(limits)

    assert merged(plate_of((BLUE, 5, 1)), draw).picture[..., :3] == pytest.approx(0.5, abs=1e-4)


@pytest.mark.parametrize(("alpha", "combined_depth"), [(0.6, 2), (0.4, 5)])
def test_the_passes(alpha, combined_depth):
    plate = plate_of((BLUE, 5, 1))
    passes = splat_passes(plate.depth, merged(plate, sheet_of_splats(RED, alpha, 2, True)))
    assert passes.colour[0, 0] == pytest.approx([alpha, 0, 0, alpha], abs=1e-5)
    assert (passes.depth[0, 0], passes.combined_depth[0, 0]) == (2, combined_depth)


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
