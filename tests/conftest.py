import os
from functools import cache

import pytest
from hypothesis import settings

from tilesplat.backend.host.errors import NoDevice
from tilesplat.backend.raster.device.backend import DeviceBackend
from tilesplat.backend.renderer.renderer import DEFAULT_RUNTIME

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("quick")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI") and not item.get_closest_marker("cuda"):
        report.outcome = "failed"
        report.longrepr = f"CI may skip only the tests that need an NVIDIA GPU: {report.longrepr}"
    return report


@cache
def _open(name):
    if name == "cuda-on-cpu":
        from support import cuda_on_cpu

        if not cuda_on_cpu.load_driver():
            pytest.skip("running CUDA kernels on the CPU needs Linux, g++ and no NVIDIA driver")
        return DeviceBackend("cuda", cuda_on_cpu.EmulatedDevice)
    try:
        return DEFAULT_RUNTIME.backends.open(name)
    except NoDevice as error:
        pytest.skip(str(error))


_CARDS = [
    "cuda-on-cpu",
    pytest.param("gpu", marks=pytest.mark.gpu),
    pytest.param("cuda", marks=pytest.mark.cuda),
]


@pytest.fixture(scope="session", params=["torch", "cpu", *_CARDS])
def backend(request):
    return _open(request.param)


@pytest.fixture(scope="session", params=_CARDS)
def card(request):
    """Each back end that runs the GPU kernels."""
    return _open(request.param)


@pytest.fixture(scope="session", params=["cpu", *_CARDS])
def hider(request):
    """Each back end that skips hidden clusters."""
    return _open(request.param)


@pytest.fixture
def gpu_backend():
    return _open("gpu")


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("TILESPLAT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(autouse=True)
def no_falling_back(request, caplog):
    """A back end that fails hands over to the next, whose picture would pass its tests for it."""
    yield
    if not request.node.get_closest_marker("falls_back"):
        assert not [each for each in caplog.get_records("call") if each.name == "tilesplat"]
