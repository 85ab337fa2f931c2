"""What the trial found of a card, remembered in the user's cache for that card and driver."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from ..host.cache import cache_folder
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
    def measure() -> Any:
        watcher.report("Testing the graphics card, once only")
        return worst_case(card, open_cpu(), watcher)

    case, decibels = _remembered(
        card, "picture", measure, lambda found: (str(found[0]), float(found[1]))
    )
    if decibels < LEAST_DECIBELS:
        raise SplatError(
            f"{card.device_name} draws {case} wrongly ({decibels:.0f} dB). Update its driver"
        )


def is_clearly_slower(card: DeviceBackend, cpu: Backend, watcher: Watcher) -> bool:
    measure = partial(time_ratio, card, cpu, watcher)
    return _remembered(card, f"time beside {cpu.device_name}", measure, float) > _CLEARLY_SLOWER


def _remembered[Verdict](
    card: DeviceBackend,
    question: str,
    measure: Callable[[], Verdict],
    from_json: Callable[[Any], Verdict],
) -> Verdict:
    file = _file(card, question)
    with suppress(OSError, ValueError, TypeError, LookupError):  # not measured yet, or damaged
        return from_json(json.loads(file.read_bytes()))
    verdict = measure()
    with suppress(OSError):  # then it is measured again next time
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(verdict), "ascii")
    return verdict


def _file(card: DeviceBackend, question: str) -> Path:
    key = ascii((card.name, card.identity, kernels_digest(), question))
    return cache_folder() / "cards" / f"{hashlib.sha256(key.encode()).hexdigest()[:16]}.json"
