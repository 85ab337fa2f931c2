"""What the trial found of a card, remembered in the user's cache for that card and driver."""

import json
import platform
import time
from collections.abc import Callable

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
# Seconds. The card may only have been busy, hot or on a battery, and a trial takes a few seconds.
_VERDICT_AGAINST_LASTS = 24 * 3600


class CardVerdicts:
    """since: a time.time(). What was found before it does not count."""

    def __init__(
        self, card: DeviceBackend, open_cpu: Callable[[], Backend], watcher: Watcher, since: float
    ) -> None:
        self._card = card
        self._open_cpu = open_cpu
        self._watcher = watcher
        self._since = since

    def require_trust(self) -> None:
        if fault := self._remembered("picture", self._test_picture):
            raise SplatError(fault)

    def slowness(self) -> str:
        """Says that the card is clearly slower than the CPU. Empty if it is not."""
        return self._remembered(f"time beside {self._open_cpu().device_name}", self._test_time)

    def _test_picture(self) -> str:
        case, decibels = worst_case(self._card, self._open_cpu(), self._watcher)
        if decibels >= LEAST_DECIBELS:
            return ""
        name = self._card.device_name
        return f"{name} draws {case} wrongly ({decibels:.0f} dB). Update its driver"

    def _test_time(self) -> str:
        ratio = time_ratio(self._card, self._open_cpu(), self._watcher)
        if ratio <= _CLEARLY_SLOWER:
            return ""
        return f"The CPU was {ratio:.1f} times as fast as {self._card.device_name} in a test"

    def _remembered(self, question: str, test: Callable[[], str]) -> str:
        """test: gives the complaint against the card, or nothing."""
        card = self._card
        # Metal has no driver version: its drivers come with the system.
        versions = card.identity, platform.platform(), kernels_digest()
        file = cache_file("cards", card.name, card.adapter, versions, question)
        if stored := read_cached(file):
            tested_at, complaint = json.loads(stored)
            has_expired = complaint and abs(time.time() - tested_at) > _VERDICT_AGAINST_LASTS
            if tested_at >= self._since and not has_expired:
                return complaint
        self._watcher.report("Testing the graphics card")
        complaint = test()
        write_cached(file, json.dumps([time.time(), complaint]).encode())
        return complaint
