"""The cuda back end: CUDA C++ kernels, compiled by NVRTC on first use."""

from importlib import import_module

from ...errors import SplatError
from ..backend import Backend


def open_cuda_backend() -> Backend:
    # The driver is asked first, so that a machine with no card never waits for torch to import.
    try:
        (status,) = import_module("cuda.bindings.driver").cuInit(0)
    except RuntimeError as error:
        raise SplatError("The cuda back end needs an NVIDIA driver, and found none") from error
    if status != 0:
        raise SplatError(f"The cuda back end found no NVIDIA card that works ({status.name})")

    try:
        import torch

        from .launcher import Gpu
        from .stages import CudaBackend

        # is_available() is true on AMD's ROCm as well.
        if torch.version.cuda is None or not torch.cuda.is_available():
            raise SplatError(
                "The cuda back end needs a build of torch that suits the NVIDIA driver"
            )
        return CudaBackend(Gpu())
    except (OSError, RuntimeError) as error:  # a library of CUDA's is missing, or will not load
        reason = str(error).partition("\n")[0]
        raise SplatError(f"The cuda back end could not start: {reason}") from error
