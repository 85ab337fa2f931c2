"""USD's ParticleField3DGaussianSplat.

OpenUSD reads it in a process of its own: one damaged byte can crash that library, or have it take
all memory, and the user's unsaved work would go with it.
"""

import json
import subprocess
import threading
import zipfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import IO, Any

import numpy as np
import psutil

from ..host.errors import SplatError
from ..host.python_process import NO_WINDOW, python_command
from ..model.splats import Splats
from ..model.training_pixel import training_pixel_from
from ..model.traits import MapPlace, Traits
from .scan_file import ScanFile
from .survey import placed_as_one

USD_SUFFIXES = ".usd", ".usda", ".usdc", ".usdz"
# The child may take this much memory, and this much more for each byte of the files that it opens.
_BASE_MEMORY = 1 << 30
_MEMORY_FOR_A_BYTE = 30
_SECONDS_BETWEEN_LOOKS = 0.02

# What the child says, and the arrays that go with it. See usd_child.py.
type Message = tuple[dict[str, Any], list[np.ndarray]]


def is_usd(file: ScanFile) -> bool:
    if not file.start.startswith(b"PK"):
        return file.start.startswith(b"PXR-USDC") or file.text_start.startswith(b"#usda")
    with suppress(Exception), zipfile.ZipFile(file.path) as archive:
        return archive.namelist()[0].lower().endswith(USD_SUFFIXES)
    return file.path.suffix.lower() == ".usdz"  # a damaged one


def read_usd(file: ScanFile) -> Splats:
    if file.path.suffix.lower() not in USD_SUFFIXES:
        raise SplatError(f"a USD file's name must end in one of {', '.join(USD_SUFFIXES)}")
    parts = []
    for facts, arrays in _messages_of_child(file.path):
        if "problem" in facts:
            raise SplatError(facts["problem"])
        if "axes" in facts:
            return placed_as_one(parts, facts["axes"]).with_traits(comments=(*facts["comments"],))
        if arrays:
            *fields, matrices = arrays
            traits = Traits(
                antialiased=facts["antialiased"],
                training_pixel=training_pixel_from(facts["training_pixel"]),
                linear=facts["linear"],
                notes=tuple(facts["notes"]),
                place=MapPlace(epsg=facts["epsg"]),
            )
            parts.append((Splats(*fields, traits=traits, copy=False), matrices))
    raise SplatError("the file is damaged, and USD's own library failed on it")


def _messages_of_child(path: Path) -> Iterator[Message]:
    """They end early if the child does."""
    child = subprocess.Popen(
        python_command("formats.usd_child", str(path.absolute())),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # USD's warnings, which name its source files
        creationflags=NO_WINDOW,
    )
    with child, closing(_MemoryWatch(child)) as watch:
        assert child.stdout
        with suppress(EOFError, ValueError):
            while True:
                facts = json.loads(child.stdout.readline())
                watch.allowed += _MEMORY_FOR_A_BYTE * facts.get("file_bytes", 0)
                layouts = facts.get("arrays", ())
                yield facts, [_received(child.stdout, *layout) for layout in layouts]


def _received(stream: IO[bytes], shape: list[int], kind: str) -> np.ndarray:
    array = np.empty(shape, kind)
    if stream.readinto(array.ravel().view(np.uint8)) != array.nbytes:  # pyright: ignore[reportAttributeAccessIssue]
        raise EOFError
    return array


class _MemoryWatch:
    """Ends a process when it takes more memory than is allowed, or when the watch is closed."""

    def __init__(self, child: subprocess.Popen[bytes]) -> None:
        self.allowed = _BASE_MEMORY
        self._child = child
        self._is_closed = threading.Event()
        threading.Thread(target=self._watch, name="tilesplat-usd", daemon=True).start()

    def close(self) -> None:
        self._is_closed.set()
        self._child.kill()

    def _watch(self) -> None:
        with suppress(psutil.Error):  # it has ended
            process = psutil.Process(self._child.pid)
            while not self._is_closed.wait(_SECONDS_BETWEEN_LOOKS):
                if process.memory_info().rss > self.allowed:
                    process.kill()
