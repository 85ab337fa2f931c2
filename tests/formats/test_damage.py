"""Any damage gives a scan or a SplatError, in little memory. tools/fuzz.py looks for longer."""

import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.checks import FIELDS
from support.samples import write_samples
from tilesplat.backend import SplatError, read_splats

PATCHES = st.binary(max_size=4) | st.sampled_from(
    [b"\xff" * 4, b"9999999", b"-", b"null", b"[]", b"0"]
)
# Room for the buffers that a decoder or a bounded read sets aside.
MEMORY_LIMIT = 200e6


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    return {path: path.read_bytes() for path in write_samples(tmp_path_factory.mktemp("damaged"))}


@pytest.mark.filterwarnings("ignore:loadtxt")
@pytest.mark.parametrize("index", range(13))
@settings(max_examples=120)
@given(place=st.floats(0, 1), near_start=st.booleans(), patch=PATCHES, cut=st.booleans())
def test_any_damage_gives_a_scan_or_a_splat_error(samples, index, place, near_start, patch, cut):
    path, data = list(samples.items())[index]
    at = int(place * (min(len(data), 48) if near_start else len(data)))
    path.write_bytes(data[:at] + patch + (b"" if cut else data[at + len(patch) :]))
    tracemalloc.start()
    try:
        splats = read_splats(path)
    except SplatError as error:
        assert "\n" not in str(error)
    else:
        assert all(np.isfinite(getattr(splats, field)).all() for field in FIELDS)
    finally:
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < MEMORY_LIMIT
