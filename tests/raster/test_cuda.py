"""What can be checked of the cuda back end beyond its pictures."""

import sys
from itertools import product

import pytest
import torch

from tilesplat.backend import Renderer, SplatError
from tilesplat.backend.raster.cuda.compile import (
    MAKE_PAIRS,
    PROJECT,
    Kernel,
    blend_kernel,
    compile_cubin,
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux's torch brings NVRTC")


@pytest.mark.parametrize("architecture", [75, 80, 86, 89, 90, 100, 120])
def test_every_kernel_compiles(architecture):
    variants = [(1, False), *product([1, 2, 3, 4], [True])]
    blends = [blend_kernel(*variant, depth) for variant in variants for depth in (False, True)]
    for kernel in PROJECT, MAKE_PAIRS, *blends:
        cubin = compile_cubin(kernel, architecture)
        assert cubin.startswith(b"\x7fELF")
        assert f".text.{kernel.name}\0".encode() in cubin


def test_a_card_that_is_too_old_is_named():
    with pytest.raises(SplatError, match="sm_30"):
        compile_cubin(PROJECT, 30)


def test_a_compiler_error_is_one_line_that_names_the_place():
    with pytest.raises(SplatError, match=r"^[^\n]*blend.cu\(\d+\)[^\n]*LAYERS[^\n]*$"):
        compile_cubin(Kernel("blend.cu", "blend"), 90)


def test_the_default_is_cuda_only_where_it_works():
    if torch.version.cuda and torch.cuda.is_available():
        assert Renderer().backend == "cuda"
    else:
        assert Renderer().backend == "cpu"
        with pytest.raises(SplatError, match="NVIDIA"):
            Renderer("cuda")
