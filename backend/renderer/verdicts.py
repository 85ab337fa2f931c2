"""What the trial found of a card, remembered in the user's cache for that card and driver."""

import json
from collections.abc import Callable
from functools import partial

from ..host.cache import cache_file, read_cached, write_cached
from ..host.errors import SplatError
from ..host.watcher import Watcher
from ..raster.backend import Backend
from ..raster.device.backend import DeviceBackend
from ..raster.device.kernels import kernels_digest
from .trial import LEAST_DECIBELS, time_ratio, worst_case

# A card must take this many times the CPU's time to lose. It leaves the CPU to Blender, and gains
# on larger scans.
_CLEARLY_SLOWER = 1.5


def require_trust(card: DeviceBackend, open_cpu: Callable[[], Backend], watcher: Watcher) -> None:
    def measure() -> tuple[str, float]:
        watcher.report("Testing the graphics card, once only")
        return worst_case(card, open_cpu(), watcher)

    case, decibels = _remembered(card, "picture", measure)
    if decibels < LEAST_DECIBELS:
        raise SplatError(
            f"{card.device_name} draws {case} wrongly ({decibels:.0f} dB). Update its driver"
        )


def is_clearly_slower(card: DeviceBackend, cpu: Backend, watcher: Watcher) -> bool:
    measure = partial(time_ratio, card, cpu, watcher)
    return _remembered(card, f"time beside {cpu.device_name}", measure) > _CLEARLY_SLOWER


def _remembered[Verdict](
    card: DeviceBackend, question: str, measure: Callable[[], Verdict]
) -> Verdict:
    file = cache_file("cards", card.name, card.identity, kernels_digest(), question)
    if stored := read_cached(file):
        return json.loads(stored)
    verdict = measure()
    write_cached(file, json.dumps(verdict).encode())
    return verdict
