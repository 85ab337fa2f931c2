"""Run the same work in the first release, which git must have, and in this checkout, by turns."""

import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

FIRST_RELEASE = "595037f"
# Gives the work to time. In a release that lacks the feature, it raises one of _LACKING.
type Setup = Callable[..., Callable[[], Any]]
_LACKING = AttributeError, ImportError
_work: list[Callable[[], Any]] = []


@contextmanager
def first_release() -> Iterator[str]:
    """A folder that has its package."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["git", "archive", "--prefix=tilesplat/", FIRST_RELEASE]
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield folder


class Version:
    """A process of its own. folder: that of its package, or None for this checkout."""

    def __init__(self, folder: str | None) -> None:
        paths = list(sys.path)
        sys.path[:0] = [folder] if folder else []  # a new process is given this list
        self._process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        self._pid = self.call(os.getpid)
        sys.path[:] = paths

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return self._process.submit(function, *arguments).result()

    def close(self) -> None:
        os.kill(self._pid, 9)  # the bpy module can hang in a normal exit
        self._process.shutdown()


@contextmanager
def both_versions() -> Iterator[list[Version]]:
    """The release, and then this checkout."""
    with first_release() as folder:
        versions = [Version(folder), Version(None)]
        try:
            yield versions
        finally:
            for version in versions:
                version.close()


def compared(
    versions: list[Version], setup: Setup, *arguments: Any, rounds: int, warms_up: bool = True
) -> list[tuple[float, Any] | None]:
    """For each version: the median in ms, and what its work last gave. None if it lacks that."""
    able = [version for version in versions if version.call(_prepare, setup, arguments, warms_up)]
    times: dict[Version, list[float]] = {version: [] for version in able}
    results = {}
    for turn in range(rounds):
        for version in able:
            milliseconds, results[version] = version.call(_timed, turn == rounds - 1)
            times[version].append(milliseconds)
    return [
        (statistics.median(times[version]), results[version]) if version in able else None
        for version in versions
    ]


def _prepare(setup: Setup, arguments: tuple[Any, ...], warms_up: bool) -> bool:
    _work.clear()
    try:
        _work.append(setup(*arguments))
    except _LACKING:
        return False
    if warms_up:
        _work[0]()
    return True


def _timed(gives_result: bool) -> tuple[float, Any]:
    start = time.perf_counter()
    result = _work[0]()
    return 1000 * (time.perf_counter() - start), result if gives_result else None
