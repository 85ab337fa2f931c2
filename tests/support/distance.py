"""The rule of the smooth filter: a small picture of a scan is its large picture, scaled down."""

import numpy as np

from tilesplat.backend import Camera, Splats
from tilesplat.backend.model.training_pixel import TrainingPixel

from . import reference
from .scenes import C0

TRAINED_SIZE, DISTANCE, FIELD_OF_VIEW = 256, 20, 7


def view(size, turn=0.0, distance=DISTANCE):
    """With a long lens, so that depths and distances give nearly the same order."""
    eye = distance * np.array([np.sin(turn), 0, -np.cos(turn)])
    return Camera.look_at(eye, (0, 0, 0), size, size, FIELD_OF_VIEW)


PIXEL = DISTANCE / view(TRAINED_SIZE).fx


def bush(count=3000, seed=0):
    """Twigs and leaves of a pixel or two at the trained size, bright outside and dark within."""
    random = np.random.default_rng(seed)
    twigs = random.normal(size=(40, 3))
    along = random.random((count, 1))
    directions = (twigs / np.linalg.norm(twigs, axis=1, keepdims=True))[np.arange(count) % 40]
    colours = along * random.uniform(0.6, 1, (count, 3))
    return Splats(
        along * directions + random.normal(0, 0.02, (count, 3)),
        PIXEL * np.exp(random.normal((0.6, 0, -2), 0.4, (count, 3))),
        random.normal(size=(count, 4)),
        random.uniform(0.1, 1, count),
        (colours[:, None] - 0.5) / C0,
    )


BUSH = bush()
# As if it said what it was trained with.
KNOWN_BUSH = BUSH.with_traits(training_pixel=TrainingPixel(PIXEL))


def shrunk(picture, size):
    factor = len(picture) // size
    return picture.reshape(size, factor, size, factor, -1).mean(axis=(1, 3))


def light_and_cover(picture, truth):
    """As shares of the truth's. Both are premultiplied, and of any size."""
    light = picture[..., :3].clip(0, 1).mean() / truth[..., :3].clip(0, 1).mean()
    return light, picture[..., 3].mean() / truth[..., 3].mean()


def assert_is_scaled_down(picture, truth, decibels, share=0.03, blocks=1):
    """blocks: pixels are compared in squares of this side, which hides the pixel filter."""
    size = len(picture) // blocks
    small, wanted = (shrunk(each.clip(0, 1), size) for each in (picture, truth))
    found = reference.psnr(small, wanted), light_and_cover(picture, truth)
    assert found[0] > decibels, found
    assert np.allclose(found[1], 1, atol=share), found
