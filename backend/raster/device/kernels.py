"""The kernels, as the text that tools/translate_kernels.py made of the Slang in shaders/."""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from .layout import GRID_WIDTH

_GENERATED = Path(__file__).with_name("generated")


class Signature(NamedTuple):
    threads: int  # in a group
    # In order. Each is the name of a buffer, but for `turn`, a number that comes with the launch.
    parameters: list[str]
    bindings: dict[str, int]  # in WGSL, of the parameters that the kernel uses


SIGNATURES = {
    name: Signature(**fields)
    for name, fields in json.loads((_GENERATED / "kernels.json").read_bytes()).items()
}


class Kernel(NamedTuple):
    name: str
    limit_count: int = 0  # blend_spans is compiled for each number of depth limits

    def wgsl(self) -> str:
        return f"const LIMIT_COUNT = {self.limit_count}u;\n{self._text('wgsl')}"

    def cuda(self) -> str:
        return f"#define LIMIT_COUNT {self.limit_count}u\n{self._text('cu')}"

    def _text(self, ending: str) -> str:
        return (_GENERATED / f"{self.name}.{ending}").read_text("utf-8")


def grid_of(groups: int) -> tuple[int, int]:
    """A launch's groups across and down. Kernels ignore those that fill up the last row."""
    return (groups, 1) if groups <= GRID_WIDTH else (GRID_WIDTH, -(-groups // GRID_WIDTH))


@cache
def kernels_digest() -> str:
    """Changes when any kernel does."""
    texts = (Kernel(name).wgsl() for name in SIGNATURES)
    return hashlib.sha256("".join(texts).encode()).hexdigest()
