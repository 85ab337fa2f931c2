"""Any damage gives a scan or a SplatError, in little memory. tools/fuzz.py looks for longer."""

import re
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.checks import FIELDS
from support.samples import write_camera_samples, write_samples
from support.usd import USD_ENDINGS
from tilesplat.backend import SplatError, read_cameras, read_splats

PATCHES = st.binary(max_size=4) | st.sampled_from(
    [b"\xff" * 4, b"9999999", b"-", b"null", b"[]", b"0"]
)
# Room for the buffers that a decoder or a bounded read sets aside.
MEMORY_LIMIT = 200e6
SAMPLES = 20 + len(USD_ENDINGS[1:2])
PYTHONS_WORDS = (
    r"\n|Error|NoneType|object|literal|reshape|unpack_from|buffer of|Expecting|codec|pxr"
)


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("damaged")
    readers = dict.fromkeys(write_samples(folder), read_splats)
    readers |= dict.fromkeys(write_camera_samples(folder), read_cameras)
    assert len(readers) == SAMPLES
    return [(path, path.read_bytes(), read) for path, read in readers.items()]


@pytest.mark.filterwarnings("ignore:loadtxt")
@pytest.mark.parametrize("index", range(SAMPLES))
@settings(max_examples=120)
@given(place=st.floats(0, 1), near_start=st.booleans(), patch=PATCHES, cut=st.booleans())
def test_any_damage_gives_a_scan_or_a_splat_error(samples, index, place, near_start, patch, cut):
    path, data, read = samples[index]
    at = int(place * (min(len(data), 48) if near_start else len(data)))
    path.write_bytes(data[:at] + patch + (b"" if cut else data[at + len(patch) :]))
    tracemalloc.start()
    try:
        found = read(path)
    except SplatError as error:
        assert not re.search(PYTHONS_WORDS, str(error))
    else:
        if read is read_splats:
            assert all(np.isfinite(getattr(found, field)).all() for field in FIELDS)
        else:
            assert all(np.isfinite(camera.distortion) for camera in found)
    finally:
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < MEMORY_LIMIT
