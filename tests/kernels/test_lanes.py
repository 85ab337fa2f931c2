"""Sixteen-lane vectors, against numpy."""

import numpy as np
import pytest
from numba.core.caching import NullCache

from tilesplat.backend.kernels import lanes, vector_math
from tilesplat.backend.kernels.jit import inline, kernel
from tilesplat.backend.kernels.lanes import LANES, load, store

RANDOM = np.random.default_rng(0)


def on_lanes(function, *arrays, dtype=np.float32):
    """A function of two vectors, over whole arrays."""
    compiled = inline(function)

    def apply(first, second, out):
        for at in range(0, len(out), LANES):
            store(out, at, compiled(load(first, at), load(second, at)))

    out = np.empty(len(arrays[0]), dtype)
    run = kernel(apply)
    run._cache = NullCache()  # the real one's key knows only the backend's source
    run(*(np.array(array, dtype) for array in arrays), out)
    return out


def test_float_arithmetic_comparison_and_broadcasting():
    a, b = RANDOM.uniform(1, 9, (2, 64)).astype(np.float32)
    found = on_lanes(lambda a, b: lanes.select(a < b, lanes.sqrt(a) / b, 2.0 - a * b), a, b)
    assert found == pytest.approx(np.where(a < b, np.sqrt(a) / b, 2 - a * b), rel=1e-6, abs=1e-6)


def test_integer_arithmetic_shifts_with_the_sign():
    a, b = RANDOM.integers(-(2**20), 2**20, (2, 64))
    found = on_lanes(lambda a, b: ((a >> 3) ^ (b << 2)) + (a & b | 1), a, b, dtype=np.int32)
    assert np.array_equal(found, ((a >> 3) ^ (b << 2)) + (a & b | 1))


def test_masks_and_reductions_are_over_the_sixteen_lanes():
    a, b = RANDOM.integers(0, 99, (2, LANES))
    bits = on_lanes(lambda a, b: lanes.ints(lanes.mask_bits(a > b)), a, b, dtype=np.int32)
    least = on_lanes(lambda a, b: lanes.ints(lanes.smallest(a - b)), a, b, dtype=np.int32)
    assert (bits[0], least[0]) == ((a > b) @ (1 << np.arange(LANES)), (a - b).min())


def test_exp2_and_log2_keep_their_stated_precision():
    powers = np.linspace(-120, 120, 4096, dtype=np.float32)
    found = on_lanes(lambda a, _: vector_math.exp2(a), powers, powers)
    assert abs(found / np.exp2(powers.astype(float)) - 1).max() < 3e-6
    values = np.geomspace(0.01, 100, 4096, dtype=np.float32)
    found = on_lanes(lambda a, _: vector_math.log2(a), values, values)
    assert abs(found - np.log2(values.astype(float))).max() < 1e-6


def test_the_srgb_curves():
    shown = np.linspace(0, 2, 1024)
    light = np.where(shown <= 0.04045, shown / 12.92, ((shown + 0.055) / 1.055) ** 2.4)
    decoded = on_lanes(lambda a, _: vector_math.decode_srgb(a), shown, shown)
    encoded = on_lanes(lambda a, _: vector_math.encode_srgb(a), light, light)
    assert decoded == pytest.approx(light, rel=1e-5)
    assert encoded == pytest.approx(shown, abs=1e-5)


def test_clamping_turns_nan_into_the_lower_limit():
    values = np.resize([np.nan, -np.inf, 0.5, np.inf], LANES)
    found = on_lanes(lambda a, _: vector_math.clamp(a, 0.25, 1.0), values, values)
    assert found[:4].tolist() == [0.25, 0.25, 0.5, 1]
