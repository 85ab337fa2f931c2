"""Find the graphics card, and the build of PyTorch for it. docs/gpu.md has the sources."""

import ctypes
import sys
from typing import NamedTuple

from ..host.errors import SplatError

# The last release that is built for both CUDA 12 and CUDA 13.
TORCH = "2.14.1"
# PyPI's build for Windows has no CUDA, and its build for Linux has only CUDA 13.
_PYTORCHS_INDEX = "https://download.pytorch.org/whl/"
# CUdevice_attribute, in cuda.h.
_CAPABILITY_MAJOR, _CAPABILITY_MINOR = 75, 76
_NO_DEVICE = 100


class Card(NamedTuple):
    name: str
    capability: tuple[int, int]
    cuda: tuple[int, int]  # the latest version that its driver runs


class InstallPlan(NamedTuple):
    card: str
    build: str  # in words
    backend: str
    requirements: tuple[str, ...]
    extra_index: str | None
    download_bytes: float  # about
    installed_bytes: float

    @property
    def summary(self) -> str:
        return (
            f"For the {self.card}, this downloads {self.build}: about "
            f"{self.download_bytes / 1e9:.1f} GB, and {self.installed_bytes / 1e9:.1f} GB on disk"
        )


def find_card() -> Card | None:
    """The first NVIDIA card. It asks the driver itself, so it needs nothing installed."""
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return None
    if (status := driver.cuInit(0)) == _NO_DEVICE:
        return None
    if status:
        raise SplatError(
            f"The NVIDIA driver does not start (error {status}). Restart, or reinstall it"
        )
    device, version, major, minor = (ctypes.c_int() for _ in range(4))
    name = ctypes.create_string_buffer(256)
    driver.cuDriverGetVersion(ctypes.byref(version))
    driver.cuDeviceGet(ctypes.byref(device), 0)
    driver.cuDeviceGetName(name, len(name), device)
    driver.cuDeviceGetAttribute(ctypes.byref(major), _CAPABILITY_MAJOR, device)
    driver.cuDeviceGetAttribute(ctypes.byref(minor), _CAPABILITY_MINOR, device)
    cuda = version.value // 1000, version.value % 1000 // 10
    return Card(name.value.decode(errors="replace"), (major.value, minor.value), cuda)


def plan_for_this_machine() -> InstallPlan:
    return plan_for(find_card(), sys.platform)


def plan_for(card: Card | None, system: str) -> InstallPlan:
    if system == "darwin":
        raise SplatError("CUDA is for NVIDIA's cards. A Mac's own is used with no download")
    if card is None:
        raise SplatError(
            "No NVIDIA card with a driver was found. If there is one, install its driver"
        )
    if card.capability < (5, 0):
        raise SplatError(f"The {card.name} is too old for PyTorch, and works without CUDA")
    if card.cuda >= (13, 0) and card.capability >= (7, 5):
        cuda = 13
        tag = "cu130" if system == "win32" else None
        # On Linux, torch itself asks for the compiler that suits it.
        compiler = ("nvidia-cuda-nvrtc==13.0.*",) if tag else ()
    elif card.cuda >= (12, 0) and card.capability < (10, 0):
        cuda = 12
        tag = "cu126"
        compiler = ("nvidia-cuda-nvrtc-cu12==12.6.*",)
    else:
        least = 580 if card.capability >= (10, 0) else 525
        raise SplatError(f"The driver of the {card.name} is too old. Update it to {least} or later")
    torch = f"torch=={TORCH}+{tag}" if tag else f"torch=={TORCH}"
    requirements = torch, f"cuda-bindings=={cuda}.*", *compiler
    index = _PYTORCHS_INDEX + tag if tag else None
    return InstallPlan(
        card.name, f"PyTorch {TORCH} for CUDA {cuda}", "cuda", requirements, index, 3e9, 5.6e9
    )
