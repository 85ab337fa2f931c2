"""Sixteen-lane vectors, against numpy."""

import re

import numpy as np
import pytest
from numba.core.caching import NullCache

from tilesplat.backend.kernels import lanes, vector_math
from tilesplat.backend.kernels.jit import helper, inline, kernel
from tilesplat.backend.kernels.lanes import LANES, STRIP, load, store

RANDOM = np.random.default_rng(0)


def uncached(function):
    run = kernel(function)
    run._cache = NullCache()  # the real one's key knows only the backend's source
    return run


def on_lanes(function, *arrays, dtype=np.float32):
    """A function of two vectors, over whole arrays."""
    compiled = inline(function)

    def apply(first, second, out):
        for at in range(0, len(out), LANES):
            store(out, at, compiled(load(first, at), load(second, at)))

    out = np.empty(len(arrays[0]), dtype)
    uncached(apply)(*(np.array(array, dtype) for array in arrays), out)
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


def test_exp2_biased_keeps_its_stated_precision():
    biased = np.concatenate([np.linspace(0, 9, 4096), np.linspace(9, 127, 1024)]).astype(np.float32)
    scaled = biased * vector_math.POWER_UNIT
    found = on_lanes(lambda a, _: vector_math.exp2_biased(a), scaled, scaled)
    assert abs(found / np.exp2(biased.astype(float) - vector_math.POWER_BIAS) - 1).max() < 3e-6


def test_multiply_add_broadcasts_a_number():
    a, b = RANDOM.integers(-99, 99, (2, 64))
    assert np.array_equal(on_lanes(lambda a, b: lanes.multiply_add(a, 3.0, b), a, b), 3 * a + b)


def test_running_totals_start_again_in_each_vector():
    a = RANDOM.integers(-99, 99, 64)
    found = on_lanes(lambda a, _: lanes.running_totals(a), a, a, dtype=np.int32)
    assert np.array_equal(found, a.reshape(-1, LANES).cumsum(axis=1).ravel())


def test_minima_gives_each_argument_a_lane():
    a, b = RANDOM.integers(-9999, 9999, (2, LANES))
    found = on_lanes(lambda a, b: lanes.minima(a, b, a + b, a - b, a * b), a, b, dtype=np.int32)
    assert np.array_equal(found[:5], np.min([a, b, a + b, a - b, a * b], axis=1))


def every_mask():
    """[65536, 16] bool."""
    return (np.arange(1 << LANES)[:, None] >> np.arange(LANES) & 1) == 1


@pytest.mark.parametrize("dtype", [np.int32, np.float32])
def test_compressed_moves_the_lanes_of_any_mask_to_the_front(dtype):
    masks = every_mask()
    values = RANDOM.integers(-9999, 9999, masks.shape)
    found = on_lanes(lambda a, b: lanes.compressed(a, b > 0), values.flat, masks.flat, dtype=dtype)
    is_front = np.arange(LANES) < masks.sum(axis=1, keepdims=True)
    assert np.array_equal(found[is_front.flat], values[masks])


def test_store_pairs_keeps_the_lanes_of_any_mask_and_writes_no_further_than_sixteen():
    def append_all(low, high, masks, pairs):
        count = 0
        for at in range(0, low.size, LANES):
            mask = load(masks, at) > 0
            lanes.store_pairs(pairs, count, load(low, at), load(high, at), mask)
            count += lanes.set_bits(lanes.mask_bits(mask))

    masks = every_mask()[::-1]  # so that the last is empty
    low = RANDOM.integers(0, 2**31, masks.shape, np.int32)
    high = RANDOM.integers(-(2**31), 2**31, masks.shape, np.int32)
    expected = (high.astype(np.int64) << 32 | low)[masks]
    pairs = np.zeros(len(expected) + 2 * LANES, np.int64)
    uncached(append_all)(low, high, masks.astype(np.int32), pairs)
    assert np.array_equal(pairs[: len(expected)], expected)
    assert not pairs[-LANES:].any()


def test_load_high_halves_keeps_their_signs():
    pairs = RANDOM.integers(-(2**62), 2**62, LANES + 3)
    out = np.empty(LANES, np.int32)
    uncached(lambda pairs, out: store(out, 0, lanes.load_high_halves(pairs, 3)))(pairs, out)
    assert np.array_equal(out, pairs[3:] >> 32)


def test_a_strip_reads_and_writes_only_its_own_lanes():
    def roots_of_large(values, roots, whole_roots):
        strip = lanes.load_strip(values, 1)
        root = lanes.select(strip > 50.0, lanes.sqrt(strip), -1.0)
        store(roots, 0, root)
        lanes.store_bytes(whole_roots, 0, lanes.truncate(root))
        return lanes.mask_bits(strip > 50.0)

    values = RANDOM.uniform(1, 99, LANES + 1).astype(np.float32)
    roots, whole_roots = np.zeros(2 * LANES, np.float32), np.zeros(2 * LANES, np.int8)
    bits = uncached(roots_of_large)(values, roots, whole_roots)
    strip = values[1 : STRIP + 1]
    expected = np.pad(np.where(strip > 50, np.sqrt(strip), -1), (0, 2 * LANES - STRIP))
    assert np.array_equal(roots, expected)
    assert np.array_equal(whole_roots, expected.astype(np.int8))
    assert bits == (strip > 50) @ (1 << np.arange(STRIP))


def test_a_function_kept_out_of_line_is_called_even_from_one_that_is_inlined():
    @helper
    def tripled(number):
        lanes.keep_out_of_line()
        return 3 * number

    caller = inline(lambda number: tripled(number) + 1)
    run = uncached(lambda number: caller(number))
    assert run(5) == 16
    assert re.search(r"call .*tripled", run.inspect_llvm(run.signatures[0]))
