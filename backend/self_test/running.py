"""Run the checks in another Blender, so that neither they nor a crash can touch the open file."""

import json
import os
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from ..host.diagnostics import diagnostics
from ..host.following import run_following
from ..host.watcher import Cancelled, Watcher, current_watcher
from .checking import MARKER
from .report import Report, Result

# Seconds for one check. The first compiles every kernel, which takes a slow laptop a minute.
_LONGEST_CHECK = 600
# The package keeps the name that it has here, because the compiled kernels are cached under it.
# It ends the process itself, because the bpy module can hang in a normal exit.
_START = """
import importlib, importlib.util, json, os, sys, traceback
name, file, search_path, adapter = json.loads(os.environ["TILESPLAT_SELF_TEST"])
try:
    import bpy
    sys.path[:0] = [entry for entry in search_path if entry not in sys.path]
    spec = importlib.util.spec_from_file_location(name, file)
    sys.modules[name] = importlib.util.module_from_spec(spec)
    importlib.import_module(name + ".addon").register()
    importlib.import_module(name + ".addon.computer.self_test_checks").main(adapter)
except BaseException:
    traceback.print_exc()
    sys.stderr.flush()
    os._exit(1)
os._exit(0)
"""


def run_self_test(command: Sequence[str], adapter: str = "") -> Report:
    """command: starts Blender, or a Python that has bpy, on the source that is appended to it.

    adapter: the card that the gpu back end should try first.
    """
    progress = _Progress(current_watcher())
    root = Path(__file__).parents[2]
    name = __name__.rsplit(".", 3)[0]
    settings = [name, str(root / "__init__.py"), list(map(str, sys.path)), adapter]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # With the user's own folders, it would tidy the wheels that this Blender is using.
        variables = {
            key: value
            for key, value in os.environ.items()
            if not key.startswith("BLENDER_USER_") and key != "OCIO"
        }
        variables["BLENDER_USER_RESOURCES"] = folder
        variables["TILESPLAT_SELF_TEST"] = json.dumps(settings)
        variables["PYTHONUTF8"] = "1"  # for what it prints
        try:
            watcher = Watcher(progress.should_stop)
            status, lines = run_following([*command, _START], variables, watcher, progress.follow)
            problem = f"Blender ended with status {status}. {' '.join(lines[-1:])}"
        except Cancelled:
            current_watcher().check()
            problem = f"It did not finish in {_LONGEST_CHECK // 60} minutes"
        except OSError as error:
            problem = f"Blender could not be started ({error})"
    if not progress.has_ended:
        progress.results.append(Result(*progress.check, problem))
    return Report(progress.results, diagnostics(progress.facts))


class _Progress:
    """What the other Blender has told so far."""

    def __init__(self, watcher: Watcher) -> None:
        self.results: list[Result] = []
        self.facts: dict[str, object] = {}
        self.check = "Blender", "start"
        self.has_ended = False
        self._watcher = watcher
        self._last_heard = time.monotonic()

    def follow(self, line: str) -> bool:
        if not line.startswith(MARKER):
            return False
        self._last_heard = time.monotonic()
        match json.loads(line.removeprefix(MARKER)):
            case ["fact", name, value]:
                self.facts[name] = value
            case ["begin", backend, path]:
                self.check = backend, path
                self._watcher.report(f"Testing this computer: {backend}, {path}")
            case ["result", *fields]:
                self.results.append(Result(*fields))
            case _:
                self.has_ended = True
        return True

    def should_stop(self) -> bool:
        return self._watcher.is_cancelled or time.monotonic() > self._last_heard + _LONGEST_CHECK
