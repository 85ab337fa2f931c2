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
    # blend_spans is compiled for each number of depth limits, with and without the splats' depth.
    limit_count: int = 0
    with_depth: bool = True

    def wgsl(self) -> str:
        constants = (f"const {name} = {value};\n" for name, value in self._constants())
        return "".join(constants) + self._text("wgsl")

    def cuda(self) -> str:
        constants = (f"#define {name} {value}\n" for name, value in self._constants())
        return "".join(constants) + self._text("cu")

    def _constants(self) -> list[tuple[str, str]]:
        return [
            ("LIMIT_COUNT", f"{self.limit_count}u"),
            ("WITH_DEPTH", str(self.with_depth).lower()),
        ]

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
