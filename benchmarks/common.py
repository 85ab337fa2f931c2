"""What the benchmarks share. They use the tests' scenes and their float64 reference."""

import platform
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support import reference, scenes

SIZES = {"720p": (1280, 720), "1080p": (1920, 1080)}

__all__ = ["SIZES", "machine", "milliseconds", "print_table", "reference", "scenes"]


def milliseconds(
    calls: dict[str, Callable[[], object]], rounds: int, seconds: float = 20
) -> dict[str, float]:
    """The median time of each call, after one that is not timed.

    They take turns, so that a busy spell on the machine slows all alike. One that has used up
    `seconds` sits out the remaining rounds.
    """
    times: dict[str, list[float]] = {name: [] for name in calls}
    for call in calls.values():
        call()
    for _ in range(rounds):
        for name, call in calls.items():
            if sum(times[name]) < seconds:
                start = time.perf_counter()
                call()
                times[name].append(time.perf_counter() - start)
    return {name: 1000 * statistics.median(each) for name, each in times.items()}


def machine() -> str:
    from llvmlite import binding
    from numba.core import config

    return f"{binding.get_host_cpu_name()}, {config.NUMBA_NUM_THREADS} threads, {platform.system()}"


def print_table(header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """In Markdown, each row as soon as it is known."""
    header = list(header)
    print(f"\n| {' | '.join(header)} |\n|{' --- |' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
