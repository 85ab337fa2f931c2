"""Turn a kernel into machine code with NVRTC, which needs neither a GPU nor a toolkit."""

from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from ...host.errors import DeviceError
from ...host.large_stack import on_a_large_stack
from ..device.kernels import Kernel


def cuda_source(kernel: Kernel) -> str:
    prelude = Path(__file__).with_name("prelude.cu").read_text("utf-8")
    return f'{prelude}\n#line 1 "{kernel.name}.cu"\n{kernel.cuda()}'


def checked(result: tuple[Any, ...]) -> Any:
    """The value of a cuda.bindings call, which returns its status first."""
    if result[0]:
        raise DeviceError(f"CUDA failed with {result[0].name}")
    return result[-1]


@cache
def compile_cubin(kernel: Kernel, architecture: int) -> bytes:
    """architecture: such as 90 for sm_90. Machine code, unlike PTX, suits an older driver too."""
    nvrtc = import_module("cuda.bindings.nvrtc")
    if architecture not in checked(nvrtc.nvrtcGetSupportedArchs()):
        raise DeviceError(
            f"This CUDA compiler does not support the graphics card (sm_{architecture})"
        )
    # Fast maths has about the precision that Vulkan and Metal give the same kernels.
    options = [f"--gpu-architecture=sm_{architecture}".encode(), b"--std=c++17", b"--use_fast_math"]
    source, name = cuda_source(kernel).encode(), kernel.name.encode()
    program = checked(nvrtc.nvrtcCreateProgram(source, name, 0, [], []))
    try:
        compile_it = partial(nvrtc.nvrtcCompileProgram, program, len(options), options)
        if on_a_large_stack(compile_it)[0] != 0:
            log = bytearray(checked(nvrtc.nvrtcGetProgramLogSize(program)))
            checked(nvrtc.nvrtcGetProgramLog(program, log))
            raise DeviceError(
                f"The kernel {kernel.name} did not compile: {' '.join(log[:-1].decode().split())}"
            )
        cubin = bytearray(checked(nvrtc.nvrtcGetCUBINSize(program)))
        checked(nvrtc.nvrtcGetCUBIN(program, cubin))
        return bytes(cubin)
    finally:
        nvrtc.nvrtcDestroyProgram(program)
