"""The side of the Blender that is tested. It tells running.py of each step, in a line of JSON."""

import json
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..host.errors import NoDevice, SplatError
from ..renderer import Renderer, Runtime
from ..renderer.trial import LEAST_DECIBELS, decibels_between
from .report import Result

# It tells our lines from Blender's own.
MARKER = "tilesplat-self-test "
# The first draws compile and upload. The least of the times is the one that was disturbed least.
_DRAWS = 3


class Check(NamedTuple):
    backend: str
    path: str


def announce(name: str, value: str) -> None:
    """A fact for the report."""
    _tell("fact", name, value)


def open_backends(runtime: Runtime) -> dict[str, Renderer]:
    """Those that this computer has, with the CPU first. One that is here and fails is reported."""
    renderers = {}
    runtime.test_cards_again()
    for name in "cpu", "gpu", "cuda", "torch":
        _tell("begin", name, "start")
        try:
            announce(f"Back end {name}", runtime.backends.open(name).device_name)
        except NoDevice as error:
            announce(f"Back end {name}", f"not here. {error}")
            continue
        except SplatError as error:
            _tell("result", *Result(name, "start", str(error)))
            continue
        renderer = Renderer(name, runtime=runtime)
        if renderer.backend == name:
            announce(f"Back end {name}", renderer.device)
            renderers[name] = renderer
        else:
            _tell("result", *Result(name, "start", renderer.notice))
    return renderers


def run_check(
    check: Check, draw: Callable[[], tuple[np.ndarray, float]], expected: np.ndarray
) -> None:
    """draw: gives a picture like `expected`, [H, W, 3] display values, and its seconds."""
    _tell("begin", *check)
    try:
        result = judged(check, [draw() for _ in range(_DRAWS)], expected)
    except Exception as error:  # whatever it is, the report is there to say so
        result = Result(*check, " ".join(str(error).split()) or repr(error))
    _tell("result", *result)


def judged(check: Check, draws: list[tuple[np.ndarray, float]], expected: np.ndarray) -> Result:
    if not expected.std() > 0:
        return Result(*check, "The CPU's picture is blank")
    decibels = min(decibels_between(each.clip(0, 1), expected.clip(0, 1)) for each, _ in draws)
    if decibels < LEAST_DECIBELS:
        return Result(*check, f"Its picture differs from the CPU's ({decibels:.0f} dB)")
    is_the_same = all(np.array_equal(picture, expected) for picture, _ in draws)
    seconds = min(seconds for _, seconds in draws)
    return Result(*check, "", None if is_the_same else decibels, 1000 * seconds)


def finish() -> None:
    _tell("end")


def _tell(kind: str, *values: object) -> None:
    print(f"\n{MARKER}{json.dumps([kind, *values])}", flush=True)
