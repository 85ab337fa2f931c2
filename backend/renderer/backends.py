"""The three back ends. Each is imported when it is first opened: torch alone takes seconds."""

from functools import cache

from ..host.errors import SplatError
from ..host.gpu_packages import import_torch
from ..raster.backend import Backend

BACKEND_NAMES = ("cuda", "cpu", "torch")
_opened: list[Backend] = []


@cache
def open_backend(name: str | None) -> Backend:
    """The process's one back end of that name. None is the fastest that works here."""
    if name is None:
        try:
            return open_backend("cuda")
        except SplatError:
            return open_backend("cpu")
    try:
        _opened.append(backend := _create(name))
    except ImportError as error:
        raise SplatError(f"The {name} back end needs a package that is missing: {error}") from error
    return backend


def close_backends() -> None:
    open_backend.cache_clear()
    while _opened:
        _opened.pop().close()


def _create(name: str) -> Backend:
    if name == "cpu":
        from ..raster.cpu.backend import CpuBackend

        return CpuBackend()
    if name == "torch":
        import_torch()
        from ..raster.pytorch.backend import TorchBackend

        return TorchBackend()
    if name == "cuda":
        from ..raster.cuda.opening import open_cuda_backend

        return open_cuda_backend()
    raise SplatError(f"The back end is one of {', '.join(BACKEND_NAMES)}, not {name!r}")
