"""The cuda back end: CUDA C++ kernels, compiled by NVRTC on first use."""

from importlib import import_module

from ...host.errors import SplatError
from ...host.gpu_packages import expose_packages, import_torch
from ..backend import Backend


def open_cuda_backend() -> Backend:
    # The driver is asked first, so that a machine with no card never waits for torch to import.
    expose_packages()
    try:
        (status,) = import_module("cuda.bindings.driver").cuInit(0)
    except ModuleNotFoundError as error:
        raise SplatError("CUDA is missing. Press Enable GPU in Tilesplat's preferences") from error
    except RuntimeError as error:
        raise SplatError("The cuda back end needs an NVIDIA driver, and found none") from error
    if status != 0:
        raise SplatError(f"The cuda back end found no NVIDIA card that works ({status.name})")

    torch = import_torch()
    try:
        from .launcher import Gpu
        from .stages import CudaBackend

        # is_available() is true on AMD's ROCm as well.
        if torch.version.cuda is None or not torch.cuda.is_available():
            raise SplatError(
                f"The cuda back end needs a build of torch that suits the NVIDIA driver, and "
                f"{torch.__path__[0]} is none. If another add-on brought it, disable that one"
            )
        return CudaBackend(Gpu())
    except (OSError, RuntimeError) as error:  # a library of CUDA's is missing, or will not load
        reason = str(error).partition("\n")[0]
        raise SplatError(f"The cuda back end could not start: {reason}") from error
