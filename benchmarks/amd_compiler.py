"""What Mesa's compiler for AMD's cards, RADV, makes of the kernels. It needs no card.

RADV has a null device that compiles for any family and runs nothing, but wgpu cannot open it. So
lavapipe saves the SPIR-V that wgpu gives it, and RADV compiles that through plain Vulkan. Each
driver reads its variables when it is loaded, and so runs in a process of its own.
"""

import ctypes
import os
import pickle
import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tilesplat.backend.raster.device.kernels import SIGNATURES, Kernel

_END_OF_KERNEL = "End of the kernel"
_UNIFORM_BUFFER, _STORAGE_BUFFER, _COMPUTE_STAGE = 6, 7, 32


class Compiled(NamedTuple):
    registers: int  # vector ones
    spills: int  # registers, vector and scalar
    scratch_bytes: int
    shared_bytes: int
    resident_waves: int  # on one SIMD
    hot_loop: int  # instructions in the shortest loop that raises 2 to a power


class Unavailable(Exception):
    """One of the two drivers is missing, or too old."""


def compile_all(kernels: list[Kernel], family: str) -> list[Compiled]:
    """family: such as gfx1100. VK_DRIVER_FILES must name a lavapipe of Mesa 26 or later."""
    radv = next(Path("/usr/share/vulkan/icd.d").glob("radeon_icd*.json"), None)
    if radv is None:
        raise Unavailable("Debian's mesa-vulkan-drivers are not installed")
    with tempfile.TemporaryDirectory() as folder:
        _in_child("save_spirv", kernels, folder, MESA_SPIRV_DUMP_PATH=folder)
        log = _in_child(
            "compile_spirv",
            kernels,
            folder,
            VK_DRIVER_FILES=str(radv),
            RADV_FORCE_FAMILY=family,
            RADV_DEBUG="shaderstats,shaders,nocache",
        )
    return [_parse(text) for text in log.split(_END_OF_KERNEL)[:-1]]


def _in_child(function: str, kernels: list[Kernel], folder: str, **variables: str) -> str:
    result = subprocess.run(
        [sys.executable, __file__, function, folder],
        input=pickle.dumps(kernels),
        env=os.environ | variables | {"MESA_SHADER_CACHE_DISABLE": "true"},
        capture_output=True,
    )
    log = result.stderr.decode(errors="replace")
    if result.returncode:
        raise Unavailable(log.strip().rpartition("\n")[2])
    return log


def _parse(log: str) -> Compiled:
    figures = {name: int(value) for name, value in re.findall(r"^([\w ]+): (\d+)$", log, re.M)}
    return Compiled(
        registers=figures["VGPRs"],
        spills=figures["Spilled VGPRs"] + figures["Spilled SGPRs"],
        scratch_bytes=figures["Scratch size"],
        shared_bytes=figures["LDS size"],
        resident_waves=figures["Subgroups per SIMD"],
        hot_loop=_hot_loop(log),
    )


def _hot_loop(log: str) -> int:
    """In the listing, a block starts with its label, and a loop ends in a branch back to one."""
    starts: dict[str, int] = {}
    instructions: list[str] = []
    loops = []
    for line in log.rpartition("disasm:")[2].splitlines():
        if label := re.match(r"(BB\d+):", line):
            starts[label[1]] = len(instructions)
        elif line.startswith("\t"):
            instructions.append(line)
            if (jump := re.search(r"branch\w* (BB\d+)", line)) and jump[1] in starts:
                loops.append(instructions[starts[jump[1]] :])
    return min((len(loop) for loop in loops if "v_exp_f32" in "".join(loop)), default=0)


def save_spirv(kernels: list[Kernel], folder: Path) -> None:
    import wgpu

    device = wgpu.gpu.request_adapter_sync().request_device_sync()
    for index, kernel in enumerate(kernels):
        before = set(folder.iterdir())
        module = device.create_shader_module(code=kernel.wgsl())
        device.create_compute_pipeline(layout="auto", compute={"module": module})
        saved = set(folder.iterdir()) - before
        if not saved:
            sys.exit("VK_DRIVER_FILES must name a lavapipe of Mesa 26 or later")
        saved.pop().rename(folder / f"{index}.spv")


class _Vulkan:
    """Just enough of it to make compute pipelines. Most structs start with their type's number."""

    def __init__(self) -> None:
        self._library = ctypes.CDLL("libvulkan.so.1")
        self._kept: list[ctypes.Array[ctypes.c_char]] = []
        version_1_3 = 1 << 22 | 3 << 12
        application = self._struct("IPPIPII", 0, 0, 0, 0, 0, 0, version_1_3)
        instance_info = self._struct("IPIPIPIP", 1, 0, 0, application, 0, 0, 0, 0)
        instance = self._create("vkCreateInstance", instance_info, 0)
        card = self._create("vkEnumeratePhysicalDevices", instance, self._struct("I", 1))
        queue = self._struct("IPIIIP", 2, 0, 0, 0, 1, self._struct("f", 1))
        robust_access = self._struct("55I", 1, *[0] * 54)  # as wgpu asks
        device_info = self._struct("IPIIPIPIPP", 3, 0, 0, 1, queue, 0, 0, 0, 0, robust_access)
        self._device = self._create("vkCreateDevice", card, device_info, 0)

    def make_pipeline(self, name: str, code: bytes, buffer_kinds: list[int]) -> None:
        bindings = b"".join(
            struct.pack("IIIIP", binding, kind, 1, _COMPUTE_STAGE, 0)
            for binding, kind in enumerate(buffer_kinds)
        )
        info = self._struct("IPIIP", 32, 0, 0, len(buffer_kinds), self._address_of(bindings))
        descriptors = self._create("vkCreateDescriptorSetLayout", self._device, info, 0)
        info = self._struct("IPIIPIP", 30, 0, 0, 1, self._struct("P", descriptors), 0, 0)
        layout = self._create("vkCreatePipelineLayout", self._device, info, 0)
        info = self._struct("IPINP", 16, 0, 0, len(code), self._address_of(code))
        module = self._create("vkCreateShaderModule", self._device, info, 0)
        stage = 18, 0, 0, _COMPUTE_STAGE, module, self._address_of(name.encode()), 0
        info = self._struct("IPI4xIPIIPPPPPi", 29, 0, 0, *stage, layout, 0, 0)
        self._create("vkCreateComputePipelines", self._device, 0, 1, info, 0)

    def _address_of(self, data: bytes) -> int:
        self._kept.append(ctypes.create_string_buffer(data))
        return ctypes.addressof(self._kept[-1])

    def _struct(self, layout: str, *values: float) -> int:
        return self._address_of(struct.pack(layout, *values))

    def _create(self, function: str, *arguments: int) -> int:
        made = ctypes.c_void_p()
        call = getattr(self._library, function)
        status = call(*map(ctypes.c_void_p, arguments), ctypes.byref(made))
        assert status == 0 and made.value, f"{function}: {status}"
        return made.value


def compile_spirv(kernels: list[Kernel], folder: Path) -> None:
    """RADV writes its figures and listings to the standard error."""
    vulkan = _Vulkan()
    for index, kernel in enumerate(kernels):
        bindings = SIGNATURES[kernel.name].bindings
        # wgpu numbers the bindings that are used from zero.
        names = sorted(bindings, key=bindings.__getitem__)
        kinds = [_UNIFORM_BUFFER if n in ("turn", "frame") else _STORAGE_BUFFER for n in names]
        vulkan.make_pipeline(kernel.name, (folder / f"{index}.spv").read_bytes(), kinds)
        print(f"\n{_END_OF_KERNEL}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    work = {"save_spirv": save_spirv, "compile_spirv": compile_spirv}[sys.argv[1]]
    work(pickle.load(sys.stdin.buffer), Path(sys.argv[2]))
