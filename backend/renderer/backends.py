"""A runtime's back ends, and the choice among them. Each is imported when it is first opened."""

import threading
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import NamedTuple

from ..host.errors import DeviceError, NoDevice, SplatError
from ..host.gpu_packages import import_torch, installed_packages
from ..host.watcher import Watcher
from ..raster.backend import Backend

BACKEND_NAMES = ("cuda", "gpu", "cpu", "torch")
# The cards' back ends, the fastest first.
_CARDS = "cuda", "gpu"


class Choice(NamedTuple):
    backend: Backend
    problem: str  # why a better one was passed over, if the user should hear it
    may_improve: bool  # the better one failed in a way that can pass


class Backends:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._opened: dict[str, Backend] = {}
        # Those that this machine lacks or that draw wrongly: the error's type and its text.
        self._refused: dict[str, tuple[type[SplatError], str]] = {}
        self._trusted: set[str] = set()
        self._worth_choosing: dict[str, bool] = {}

    def open(self, name: str) -> Backend:
        """The one back end of that name. A card's has not been through its trial."""
        if name not in BACKEND_NAMES:
            raise SplatError(f"The back end is one of {', '.join(BACKEND_NAMES)}, not {name!r}")
        with self._lock:
            if name in self._refused:
                kind, text = self._refused[name]
                raise kind(text)
            if name not in self._opened:
                try:
                    self._opened[name] = _create(name)
                except NoDevice as error:
                    self._refused[name] = NoDevice, str(error)
                    raise
            return self._opened[name]

    def choose(self, wanted: str | None, watcher: Watcher, failed: Collection[str] = ()) -> Choice:
        """The wanted back end if it works, and otherwise the next that does. None is Auto."""
        names = _CARDS if wanted is None or wanted == "cuda" else (wanted,)
        problem = ""
        may_improve = bool(failed)
        for name in names:
            try:
                if name not in failed and (name == wanted or self._suits_auto(name, watcher)):
                    return Choice(self._open_trusted(name, watcher), problem, may_improve)
            except SplatError as error:
                # Whoever has installed CUDA should hear why it is not used.
                is_expected = name == wanted or (name == "cuda" and installed_packages())
                if is_expected or not isinstance(error, NoDevice):
                    problem = problem or str(error)
                may_improve |= isinstance(error, DeviceError)
        return Choice(self.open("cpu"), problem, may_improve)

    def forget_refusals(self) -> None:
        """For when something has been installed."""
        with self._lock:
            self._refused.clear()

    def close(self) -> None:
        """End every thread and process, and free every upload. The back ends can still be used."""
        with self._lock:
            for backend in self._opened.values():
                backend.close()

    def _open_trusted(self, name: str, watcher: Watcher) -> Backend:
        with self._lock:
            backend = self.open(name)
            if name in _CARDS and name not in self._trusted:
                from .verdicts import require_trust

                try:
                    require_trust(backend, lambda: self.open("cpu"), watcher)  # pyright: ignore[reportArgumentType]
                except DeviceError:
                    raise
                except SplatError as error:
                    backend.release()
                    self._refused[name] = SplatError, str(error)
                    raise
                self._trusted.add(name)
            return backend

    def _suits_auto(self, name: str, watcher: Watcher) -> bool:
        """Whether a card's back end is worth using when nobody asked for it by name."""
        with self._lock:
            if name not in self._worth_choosing:
                from .verdicts import is_clearly_slower

                card = self.open(name)
                self._worth_choosing[name] = not card.is_software and not is_clearly_slower(
                    self._open_trusted(name, watcher),  # pyright: ignore[reportArgumentType]
                    self.open("cpu"),
                    watcher,
                )
                if not self._worth_choosing[name]:
                    card.release()
            return self._worth_choosing[name]


def _create(name: str) -> Backend:
    try:
        if name == "cpu":
            from ..raster.cpu.backend import CpuBackend

            return CpuBackend()
        if name == "torch":
            import_torch()
            from ..raster.pytorch.backend import TorchBackend

            return TorchBackend()
        from ..raster.cuda.opening import open_cuda_device
        from ..raster.device.backend import DeviceBackend
        from ..raster.gpu.device import WgpuDevice

        if name == "cuda":
            return DeviceBackend(name, open_cuda_device)
        with ThreadPoolExecutor(1, "tilesplat-gpu-start") as thread:
            opening = thread.submit(DeviceBackend, name, WgpuDevice)
            # Every back end needs Numba, which takes as long to import as the child does to start.
            import_module("..kernels", __package__)
            return opening.result()
    except ImportError as error:
        raise SplatError(f"The {name} back end needs a package that is missing: {error}") from error
