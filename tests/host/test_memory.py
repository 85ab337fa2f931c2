"""Work is refused only where the system could not make room for it."""

import sys
from types import SimpleNamespace

import psutil
import pytest

from tilesplat.backend import SplatError
from tilesplat.backend.host.memory import fits_in_memory, require_memory

GB = 10**9


def computer(monkeypatch, system, free_swap):
    """It has 16 GB, of which other programs have left 2."""
    memory = SimpleNamespace(total=16 * GB, available=2 * GB, wired=3 * GB)
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)
    monkeypatch.setattr(psutil, "swap_memory", lambda: SimpleNamespace(free=free_swap * GB))


@pytest.mark.parametrize(
    ("system", "free_swap", "most"),
    [("darwin", 0, 13), ("win32", 6, 8), ("linux", 0, 2), ("linux", 100, 16)],
)
def test_what_can_be_swapped_out_counts_as_room(system, free_swap, most, monkeypatch):
    computer(monkeypatch, system, free_swap)
    require_memory(most * GB, "It")
    with pytest.raises(SplatError, match=rf"It would need {most}\.5 GB.* {most}\.0 GB can be had"):
        require_memory((most + 0.5) * GB, "It")


def test_a_windows_that_will_not_tell_its_swap(monkeypatch):
    def fail():
        raise RuntimeError("PdhAddEnglishCounterW failed")

    computer(monkeypatch, "win32", 0)
    monkeypatch.setattr(psutil, "swap_memory", fail)
    assert (fits_in_memory(2 * GB), fits_in_memory(3 * GB)) == (True, False)
