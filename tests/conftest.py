import os
from functools import cache

import pytest
from hypothesis import settings

from tilesplat.backend import SplatError
from tilesplat.backend.renderer.backends import open_backend

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("quick")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI") and not item.get_closest_marker("gpu"):
        report.outcome = "failed"
        report.longrepr = f"CI may skip only the tests that need a GPU: {report.longrepr}"
    return report


@cache
def _open(name):
    if name == "cuda-on-cpu":
        from support import cuda_on_cpu
        from tilesplat.backend.raster.cuda.stages import CudaBackend

        if not cuda_on_cpu.AVAILABLE:
            pytest.skip("running CUDA kernels on the CPU needs Linux and g++")
        return CudaBackend(cuda_on_cpu.EmulatedGpu())
    try:
        return open_backend(name)
    except SplatError:
        import torch

        if name == "cuda" and not (torch.version.cuda and torch.cuda.is_available()):
            pytest.skip("there is no NVIDIA GPU")
        raise


@pytest.fixture(
    scope="session",
    params=["torch", "cpu", "cuda-on-cpu", pytest.param("cuda", marks=pytest.mark.gpu)],
)
def backend(request):
    return _open(request.param)


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    open_backend("cpu")  # its kernels stay in the real cache, where they are already compiled
    monkeypatch.setenv("TILESPLAT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(autouse=True)
def no_falling_back(request, caplog):
    """A back end that fails hands over to the CPU, whose picture would pass its tests for it."""
    yield
    if not request.node.get_closest_marker("falls_back"):
        assert not [each for each in caplog.get_records("call") if each.name == "tilesplat"]
