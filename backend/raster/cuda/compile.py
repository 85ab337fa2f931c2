"""Turn a .cu file into machine code with NVRTC, which needs neither a GPU nor a toolkit."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from ...layout import packing, rules
from ...model import adjustments
from ..backend import DeviceError

_FLOATS = "LOG2_MIN_ALPHA", "MAX_ALPHA", "SIGMAS_TO_BASE_2"
_LAYOUT = (
    "CHUNK",
    "CLUSTER",
    "POSITION",
    "SHAPE",
    "LOG_OPACITY",
    "SOURCE",
    "COLOUR",
    "SH_STEP",
    "SH",
    "CROWD_STEPS",
)
_CROP = "IS_SPHERE", "KEEPS_INSIDE", "HARDNESS", "CROP_SIZE"


@dataclass(frozen=True)
class Kernel:
    """One entry point of a .cu file, with the integer switches that select its variant."""

    file: str
    name: str
    switches: tuple[tuple[str, int], ...] = ()

    def source(self) -> str:
        integers = {name: getattr(packing, name) for name in _LAYOUT} | dict(self.switches)
        integers |= {name: getattr(adjustments, name) for name in _CROP}
        lines = [
            *(f"#define {name} ({getattr(rules, name)!r}f)" for name in _FLOATS),
            *(f"#define {name} {value}" for name, value in integers.items()),
            "#define INFINITE __int_as_float(0x7f800000)",
        ]
        for file in "ellipse.cu", self.file:
            lines += f'#line 1 "{file}"', Path(__file__).with_name(file).read_text(encoding="utf-8")
        return "\n".join(lines)


PROJECT = Kernel("project.cu", "project")
MAKE_PAIRS = Kernel("binning.cu", "make_pairs")


def blend_kernel(layers: int, limited: bool, with_depth: bool) -> Kernel:
    switches = ("LAYERS", layers), ("LIMITED", int(limited)), ("WITH_DEPTH", int(with_depth))
    return Kernel("blend.cu", "blend", switches)


def checked(result: tuple[Any, ...]) -> Any:
    """The value of a cuda.bindings call, which returns its status first."""
    status, *values = result
    if status != 0:
        raise DeviceError(f"CUDA failed with {status.name}")
    return values[0] if values else None


def compile_cubin(kernel: Kernel, architecture: int) -> bytes:
    """architecture: such as 90 for sm_90. Machine code, unlike PTX, suits an older driver too."""
    nvrtc = import_module("cuda.bindings.nvrtc")
    if architecture not in checked(nvrtc.nvrtcGetSupportedArchs()):
        raise DeviceError(
            f"This CUDA compiler does not support the graphics card (sm_{architecture})"
        )
    options = [f"--gpu-architecture=sm_{architecture}".encode(), b"--std=c++17"]
    source, name = kernel.source().encode(), kernel.file.encode()
    program = checked(nvrtc.nvrtcCreateProgram(source, name, 0, [], []))
    try:
        if nvrtc.nvrtcCompileProgram(program, len(options), options)[0] != 0:
            log = bytearray(checked(nvrtc.nvrtcGetProgramLogSize(program)))
            checked(nvrtc.nvrtcGetProgramLog(program, log))
            raise DeviceError(
                f"{kernel.file} did not compile: {' '.join(log[:-1].decode().split())}"
            )
        cubin = bytearray(checked(nvrtc.nvrtcGetCUBINSize(program)))
        checked(nvrtc.nvrtcGetCUBIN(program, cubin))
        return bytes(cubin)
    finally:
        nvrtc.nvrtcDestroyProgram(program)
