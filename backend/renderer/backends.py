"""A runtime's back ends, and the choice among them. Each is imported when it is first opened."""

import threading
import time
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, cast

from ..host.errors import BrokenPackage, DeviceError, NoDevice, SplatError
from ..host.gpu_packages import import_torch, installed_packages
from ..host.watcher import Watcher
from ..raster.backend import Backend
from ..raster.device.device import AdapterInfo

if TYPE_CHECKING:
    from ..raster.device.backend import DeviceBackend
    from .verdicts import CardVerdicts

BACKEND_NAMES = ("cuda", "gpu", "cpu", "torch")
# The cards' back ends, the fastest first.
_CARDS = "cuda", "gpu"


class BackendKey(NamedTuple):
    name: str
    adapter: int = 0  # only the gpu back end has several


class Choice(NamedTuple):
    backend: Backend
    problem: str  # why a better one was passed over, if the user should hear it
    may_improve: bool  # the better one failed in a way that can pass


class Backends:
    """preferred_adapter: the name of the card that the gpu back end tries first, if it is there.
    adapters: the names of the gpu back end's, once it has been opened. The likely fastest is first.
    remark: why Auto draws on the CPU, though a card works.
    """

    def __init__(self) -> None:
        self.preferred_adapter = ""
        self.adapters: list[str] = []
        self.remark = ""
        self._lock = threading.RLock()
        self._opened: dict[BackendKey, Backend] = {}
        # Those that this machine lacks or that draw wrongly: the error's type and its text.
        self._refused: dict[BackendKey, tuple[type[SplatError], str]] = {}
        self._trusted: set[BackendKey] = set()
        self._worth_choosing: dict[BackendKey, bool] = {}
        self._tested_since = 0.0  # see CardVerdicts

    def open(self, name: str, adapter: int = 0) -> Backend:
        """The one back end of that name. A card's has not been through its trial."""
        if name not in BACKEND_NAMES:
            raise SplatError(f"The back end is one of {', '.join(BACKEND_NAMES)}, not {name!r}")
        key = BackendKey(name, adapter)
        with self._lock:
            if key in self._refused:
                kind, text = self._refused[key]
                raise kind(text)
            if key not in self._opened:
                try:
                    self._opened[key] = _create(key)
                except NoDevice as error:
                    self._refused[key] = NoDevice, str(error)
                    raise
                if name == "gpu":
                    self.adapters = _usable(self._card(key).adapters)
            return self._opened[key]

    def choose(
        self, wanted: str | None, watcher: Watcher, failed: Collection[BackendKey] = ()
    ) -> Choice:
        """The wanted back end if it works, and otherwise the next that does. None is Auto."""
        names = _CARDS if wanted is None or wanted == "cuda" else (wanted,)
        problem = ""
        may_improve = bool(failed)
        for name in names:
            for key in self._keys_of(name):
                if key in failed:
                    continue
                try:
                    if name == wanted or self._suits_auto(key, watcher):
                        return Choice(self._open_trusted(key, watcher), problem, may_improve)
                    break  # the cards after one that is too slow are slower still
                except SplatError as error:
                    # Whoever has installed CUDA should hear why it is not used.
                    is_expected = name == wanted or (name == "cuda" and installed_packages())
                    if is_expected or not isinstance(error, NoDevice):
                        problem = problem or str(error)
                    may_improve |= isinstance(error, DeviceError)
                    if isinstance(error, NoDevice):
                        break
        return Choice(self.open("cpu"), problem, may_improve)

    def forget_refusals(self) -> None:
        """For when something has been installed."""
        with self._lock:
            self._refused.clear()

    def forget_verdicts(self) -> None:
        """Each card is tested again before it is next chosen, whatever the cache says."""
        with self._lock:
            self._tested_since = time.time()
            self._refused.clear()
            self._trusted.clear()
            self._worth_choosing.clear()
            self.remark = ""

    def release_cards(self) -> None:
        """Free their memory and end their processes. They can still be used."""
        with self._lock:
            for key, backend in self._opened.items():
                if key.name in _CARDS:
                    backend.release()

    def close(self) -> None:
        """End every thread and process, and free every upload. The back ends can still be used."""
        with self._lock:
            for backend in self._opened.values():
                backend.close()

    def _keys_of(self, name: str) -> Iterator[BackendKey]:
        """In the order to try them. The adapters are listed only if the best will not do."""
        first = 0
        if name == "gpu" and self.preferred_adapter:
            names = self._listed_adapters()
            first = names.index(self.preferred_adapter) if self.preferred_adapter in names else 0
        yield BackendKey(name, first)
        if name == "gpu":
            count = len(self._listed_adapters())
            yield from (BackendKey(name, index) for index in range(count) if index != first)

    def _listed_adapters(self) -> list[str]:
        with self._lock, suppress(SplatError, ImportError):  # opening one tells the user why
            from ..raster.gpu.device import list_adapters

            self.adapters = self.adapters or _usable(list_adapters())
        return self.adapters

    def _card(self, key: BackendKey) -> "DeviceBackend":
        return cast("DeviceBackend", self.open(*key))

    def _verdicts_on(self, key: BackendKey, watcher: Watcher) -> "CardVerdicts":
        from .verdicts import CardVerdicts

        return CardVerdicts(self._card(key), partial(self.open, "cpu"), watcher, self._tested_since)

    def _open_trusted(self, key: BackendKey, watcher: Watcher) -> Backend:
        with self._lock:
            backend = self.open(*key)
            if key.name in _CARDS and key not in self._trusted:
                try:
                    self._verdicts_on(key, watcher).require_trust()
                except DeviceError:
                    raise
                except SplatError as error:
                    backend.release()
                    self._refused[key] = SplatError, str(error)
                    raise
                self._trusted.add(key)
            return backend

    def _suits_auto(self, key: BackendKey, watcher: Watcher) -> bool:
        """Whether a card's back end is worth using when nobody asked for it by name."""
        with self._lock:
            if key not in self._worth_choosing:
                card = self.open(*key)
                slowness = ""
                if not card.is_software:
                    self._open_trusted(key, watcher)
                    slowness = self._verdicts_on(key, watcher).slowness()
                    self.remark = slowness
                self._worth_choosing[key] = not (card.is_software or slowness)
                if not self._worth_choosing[key]:
                    card.release()
            return self._worth_choosing[key]


def _usable(adapters: Sequence[AdapterInfo]) -> list[str]:
    """Drivers that imitate a card come last. They count only where there is no real one."""
    real = [adapter for adapter in adapters if not adapter.is_software]
    return [adapter.name for adapter in real or adapters]


def _create(key: BackendKey) -> Backend:
    name, adapter = key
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
            opening = thread.submit(DeviceBackend, name, partial(WgpuDevice, adapter), adapter)
            # Every back end needs Numba, which takes as long to import as the child does to start.
            import_module("..kernels", __package__)
            return opening.result()
    except BrokenPackage:
        raise
    except ImportError as error:
        raise SplatError(f"The {name} back end needs a package that is missing: {error}") from error
