"""Draw a frame with the real CUDA kernels on the tests' emulator, and count what they do."""

import ctypes
from pathlib import Path
from typing import Any

import common  # noqa: F401 - it puts `support` on the path
from nvidia_compiler import compiled, count_of

from support import cuda_on_cpu
from tilesplat.backend import Camera, Instance, Renderer, Settings
from tilesplat.backend.model.stats import Stats
from tilesplat.backend.raster.cuda.compile import cuda_source
from tilesplat.backend.raster.device.backend import DeviceBackend
from tilesplat.backend.raster.device.kernels import Kernel
from tilesplat.backend.raster.device.plan import BLEND

WARP = 32
_ENTRY = """
extern "C" bool launch(unsigned across, unsigned down, unsigned threads, void** pointers) {{
    return replay::launch<{name}>({name}, across, down, threads, pointers);
}}
"""


def pixels_in_step() -> int:
    """That a thread blends a splat into."""
    return count_of("EX2", compiled(Kernel(BLEND), 90).shortest_loop("EX2"))


class Counts(ctypes.Structure):
    """Of one kernel in one frame.

    bytes: the distinct ones of each launch, read or written.
    barriers, roots, powers: how often a warp waited, took a square root, or raised 2 to a power.
    useful_powers: of all lanes, those at a pixel that the splat reaches, and that has not stopped.
    longest_group: the most powers that any group took one after another.
    """

    _fields_ = tuple(
        (name, ctypes.c_uint64)
        for name in (
            *("launches", "bytes", "warps", "barriers", "roots"),
            *("powers", "useful_powers", "longest_group"),
        )
    )


class _CountingDevice(cuda_on_cpu.EmulatedDevice):
    def __init__(self) -> None:
        super().__init__()
        self._libraries: dict[Kernel, ctypes.CDLL] = {}

    def compile(self, kernel: Kernel) -> bytes:
        headers = cuda_on_cpu.HERE / "cuda_kernel.h", Path(__file__).with_name("replay.h")
        source = "".join(header.read_text() for header in headers) + cuda_source(kernel)
        source += _ENTRY.format(name=kernel.name)
        flags = "-fno-strict-aliasing", "-fno-gnu-unique", f"-DPIXELS_IN_STEP={pixels_in_step()}"
        path = cuda_on_cpu.build(source, *flags)
        self._libraries[kernel] = ctypes.CDLL(path)
        self._libraries[kernel].take_totals.restype = Counts
        return bytes(path) + b"\0"

    def take_counts(self) -> dict[Kernel, Counts]:
        """Of the kernels that were launched since the last call."""
        counts = {kernel: library.take_totals() for kernel, library in self._libraries.items()}
        return {kernel: own for kernel, own in counts.items() if own.launches}


def replay(
    instances: list[Instance], camera: Camera, settings: Settings, **options: Any
) -> tuple[Stats, dict[Kernel, Counts]]:
    """The second of two frames, since the first uploads the scans and finds the room it needs."""
    device = _CountingDevice()
    backend = DeviceBackend("cuda", lambda: device)
    renderer = Renderer(backend)
    renderer.render(camera, settings, instances=instances, **options)
    device.take_counts()
    stats = renderer.render(camera, settings, instances=instances, **options).stats
    assert not renderer.notice, renderer.notice
    counts = device.take_counts()
    backend.close()
    return stats, counts
