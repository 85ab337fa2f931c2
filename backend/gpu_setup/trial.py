"""Draw the test scene with new packages, and compare it with the CPU's.

It runs in a process of its own, so that a torch which crashes takes nothing with it, and one that
fails is not left loaded.
"""

import sys

from ..host.errors import SplatError
from ..host.watcher import Watcher
from ..renderer import Runtime
from ..renderer.trial import LEAST_DECIBELS, worst_case


def main(backend: str) -> None:
    """Prints the result in words, or exits with the first sentence of the problem."""
    backends = Runtime().backends
    try:
        card = backends.open(backend)
        case, decibels = worst_case(card, backends.open("cpu"), Watcher())
    except SplatError as error:
        sys.exit(str(error).partition(". ")[0])
    if decibels < LEAST_DECIBELS:
        sys.exit(f"It draws {case} wrongly ({decibels:.0f} dB)")
    print(f"{card.device_name} draws the same picture as the CPU ({decibels:.0f} dB)")
