"""Open torch's current NVIDIA card, or say what this machine lacks."""

from importlib import import_module

from ...host.errors import DeviceError, NoDevice
from ...host.gpu_packages import HOW_TO_INSTALL, expose_packages, import_torch
from ..device.device import Device


def open_cuda_device() -> Device:
    # The driver is asked first, so that a machine with no card never waits for torch to import.
    expose_packages()
    try:
        (status,) = import_module("cuda.bindings.driver").cuInit(0)
    except ModuleNotFoundError as error:
        raise NoDevice(f"CUDA is missing. {HOW_TO_INSTALL}") from error
    except RuntimeError as error:
        raise NoDevice("The cuda back end needs an NVIDIA driver, and found none") from error
    if status != 0:
        raise NoDevice(f"The cuda back end found no NVIDIA card that works ({status.name})")

    torch = import_torch()
    try:
        from .device import CudaDevice

        # is_available() is true on AMD's ROCm as well.
        if torch.version.cuda is None or not torch.cuda.is_available():
            raise NoDevice(
                f"The cuda back end needs a build of torch that suits the NVIDIA driver, and "
                f"{torch.__path__[0]} is none. If another add-on brought it, disable that one"
            )
        return CudaDevice(torch.device("cuda", torch.cuda.current_device()))
    except (OSError, RuntimeError) as error:  # a library of CUDA's is missing, or will not load
        reason = str(error).partition("\n")[0]
        raise DeviceError(f"The cuda back end could not start: {reason}") from error
