"""What a bug report needs to know of CUDA on this machine."""

from contextlib import suppress

from ..host.errors import SplatError
from ..host.gpu_packages import foreign_torch, installed_packages
from .cards import find_card
from .install import log_file


def cuda_facts() -> dict[str, object]:
    try:
        card = find_card()
    except SplatError as error:
        card = error
    facts: dict[str, object] = {
        "NVIDIA card": card,
        "GPU packages": installed_packages(),
        "Another PyTorch": foreign_torch(),
    }
    with suppress(OSError):
        facts["Last failed install"] = "\n" + log_file().read_text("utf-8")
    return facts
