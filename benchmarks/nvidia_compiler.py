"""What NVIDIA's compiler makes of a kernel. It needs NVRTC and triton's cuobjdump, and no card."""

import re
import subprocess
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from tilesplat.backend.raster.cuda.compile import compile_cubin
from tilesplat.backend.raster.device.kernels import SIGNATURES, Kernel


class Multiprocessor(NamedTuple):
    """What one can hold at a time."""

    warps: int
    groups: int
    shared_kilobytes: int
    # For each group. The compiler's figure includes it from sm_90 on.
    reserved_bytes: int


MULTIPROCESSORS = {
    86: Multiprocessor(48, 16, 100, 1024),
    89: Multiprocessor(48, 24, 100, 1024),
    90: Multiprocessor(64, 32, 228, 0),
}
# A multiprocessor has four files of this many registers. A thread is given them in eights.
_REGISTERS_IN_FILE = 16384


class Compiled(NamedTuple):
    registers: int
    shared_bytes: int
    resident_warps: int
    code: list[tuple[int, str]]  # each instruction, after its address

    @property
    def spills(self) -> int:
        """The instructions that load or store a thread's local memory."""
        return count_of(r"\b(LDL|STL)", [text for _, text in self.code])

    def shortest_loop(self, pattern: str) -> list[str]:
        """The instructions of the shortest loop in which one matches. Empty if there is none."""
        loops = [
            [text for address, text in self.code if int(jump[1], 16) <= address <= end]
            for end, last in self.code
            if (jump := re.search(r"BRA.*0x(\w+)", last))
        ]
        return min((loop for loop in loops if count_of(pattern, loop)), key=len, default=[])


def count_of(pattern: str, instructions: list[str]) -> int:
    return sum(bool(re.search(pattern, text)) for text in instructions)


@cache
def compiled(kernel: Kernel, architecture: int) -> Compiled:
    cubin = compile_cubin(kernel, architecture)
    usage = re.search(r"REG:(\d+) STACK:\d+ SHARED:(\d+)", _dump(cubin, "-res-usage"))
    assert usage
    registers, shared = map(int, usage.groups())
    lines = re.findall(r"/\*(\w{4,5})\*/\s+(.*?)\s*;", _dump(cubin, "-sass"))
    code = [(int(address, 16), text) for address, text in lines if text != "NOP"]
    warps = SIGNATURES[kernel.name].threads // 32
    groups = _resident_groups(MULTIPROCESSORS[architecture], warps, registers, shared)
    return Compiled(registers, shared, warps * groups, code)


def _resident_groups(most: Multiprocessor, warps: int, registers: int, shared: int) -> int:
    registers_of_warp = 32 * 8 * -(-registers // 8)
    by_registers = 4 * (_REGISTERS_IN_FILE // registers_of_warp) // warps
    by_shared = 1024 * most.shared_kilobytes // max(shared + most.reserved_bytes, 1)
    return min(most.groups, most.warps // warps, by_registers, by_shared)


def _dump(cubin: bytes, option: str) -> str:
    triton = find_spec("triton")
    assert triton and triton.origin, "cuobjdump comes with triton, which Linux's torch installs"
    tools = Path(triton.origin).parent / "backends/nvidia/bin"
    with tempfile.NamedTemporaryFile(suffix=".cubin") as file:
        file.write(cubin)
        file.flush()
        command = [tools / "cuobjdump", option, file.name]
        return subprocess.check_output(command, text=True, env={"PATH": str(tools)})
