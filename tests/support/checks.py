"""Assertions about scans and files."""

import numpy as np
import pytest

from tilesplat.backend import SplatError, read_splats

FIELDS = "positions", "scales", "rotations", "opacities", "sh"


def assert_same(found, expected):
    for field in FIELDS:
        np.testing.assert_allclose(getattr(found, field), getattr(expected, field), 1e-5, 1e-7)


def refusal(path, read=read_splats):
    with pytest.raises(SplatError) as caught:
        read(path)
    message = str(caught.value)
    assert message.startswith(str(path))
    assert "\n" not in message
    return message.removeprefix(str(path))
