"""Check and time every way of drawing a scan on this computer, and print a report."""

import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec

from ..backend import SplatError
from ..backend.host.progress import progress_bar
from ..backend.host.watcher import following
from ..backend.self_test.running import run_self_test


def add_arguments(parser: ArgumentParser) -> None:
    """It has none."""


def run(options: Namespace) -> None:
    if find_spec("bpy") is None:
        raise SplatError("The test needs Blender's bpy module, which exists only for Python 3.13")
    with progress_bar() as watcher, following(watcher):
        report = run_self_test([sys.executable, "-c"])
    print(report.text, flush=True)
    if not report.has_passed:
        raise SplatError(report.verdict)
