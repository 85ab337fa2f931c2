"""Selecting by what splats touch, and by what they are like."""

import numpy as np
import pytest

from support.scenes import affine, plain_splats
from tilesplat.backend import Instance
from tilesplat.backend.editing.connections import connected, grown
from tilesplat.backend.editing.traits import near_colour, sizes_of, usual_colour

X, Y = np.mgrid[0:60, 0:20].reshape(2, -1)
# Two tiles with a gap between them, and a floater above the first.
PLACES = np.vstack([np.column_stack([X + 9 * (X >= 30), Y, 0 * X]), (5, 5, 9)])
TILES = plain_splats(PLACES, 0.5)
ALL = np.ones(len(TILES), bool)
IS_FIRST = np.append(X < 30, False)


def only(row):
    return np.arange(len(TILES)) == row % len(TILES)


def test_connected_stops_at_a_gap_a_floater_and_hidden_splats():
    assert np.array_equal(connected(TILES, only(0), ALL), IS_FIRST)
    assert np.array_equal(connected(TILES, only(-1), ALL), only(-1))
    shown = abs(PLACES[:, 0] - 15) > 3
    assert np.array_equal(connected(TILES, only(0), shown), IS_FIRST & (PLACES[:, 0] < 12))


def test_large_splats_that_overlap_are_connected_across_a_gap():
    splats = TILES.replace(scales=np.where(only(-1)[:, None], 7, TILES.scales))
    assert np.array_equal(connected(splats, only(-1), ALL), IS_FIRST | only(-1))


@pytest.mark.parametrize("steps", [1, 3, -1, -3])
def test_a_selection_grows_and_shrinks_by_rings(steps):
    got = grown(TILES, IS_FIRST & (PLACES[:, 0] <= 15), ALL, steps)
    middle = np.append(Y == 10, False)
    # The twelve nearest on a grid reach two rows.
    assert PLACES[got & middle, 0].tolist() == list(range(16 + 2 * steps))


@pytest.mark.parametrize("count", [1, 2])
def test_a_tiny_scan_is_connected(count):
    splats, everything = plain_splats(np.zeros((count, 3))), np.ones(count, bool)
    assert connected(splats, np.arange(count) == 0, everything).all()


def test_colour_is_as_it_shows_and_size_as_it_stands():
    colours = [(1, 0, 0), (1.7, 0.1, -3), (0.7, 0, 0)]
    splats = plain_splats(np.eye(3), (0.1, -0.25, 0), colours)
    assert near_colour(splats, (1, 0, 0), 0.15).tolist() == [True, True, False]
    assert usual_colour(splats, np.array([False, False, True])) == pytest.approx(
        (0.7, 0, 0), abs=1e-6
    )
    assert sizes_of(Instance(splats, affine((3, 3, 3)))) == pytest.approx([3] * 3)
