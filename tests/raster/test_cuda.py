"""What can be checked of the cuda back end beyond its pictures."""

import sys

import pytest
import torch

from tilesplat.backend import Renderer, SplatError
from tilesplat.backend.raster.cuda.compile import compile_cubin
from tilesplat.backend.raster.device.kernels import SIGNATURES, Kernel

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux's torch brings NVRTC")


@pytest.mark.parametrize("architecture", [75, 80, 86, 89, 90, 100, 120])
@pytest.mark.slow
def test_every_kernel_compiles(architecture):
    blends = [Kernel("blend_spans", limit_count) for limit_count in (1, 2, 3, 4)]
    for kernel in *map(Kernel, SIGNATURES), *blends:
        cubin = compile_cubin(kernel, architecture)
        assert cubin.startswith(b"\x7fELF")
        assert f".text.{kernel.name}\0".encode() in cubin


def test_a_card_that_is_too_old_is_named():
    with pytest.raises(SplatError, match="sm_30"):
        compile_cubin(Kernel("cull_clusters"), 30)


def test_a_compiler_error_is_one_line_that_names_the_place(monkeypatch):
    monkeypatch.setattr(Kernel, "cuda", lambda _: "\nint x = MISSING;")
    with pytest.raises(SplatError, match=r"^[^\n]*broken.cu\(\d+\)[^\n]*MISSING[^\n]*$"):
        compile_cubin(Kernel("broken"), 90)


def test_the_default_is_cuda_only_where_it_works():
    if torch.version.cuda and torch.cuda.is_available():
        assert Renderer().backend == "cuda"
    else:
        assert Renderer().backend != "cuda"
        with pytest.raises(SplatError, match="NVIDIA"):
            Renderer("cuda")
