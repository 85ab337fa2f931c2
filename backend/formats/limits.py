"""The largest input that is read."""

from ..host.errors import SplatError
from ..host.memory import require_memory

# Twice the largest captures that people publish, which are of whole city blocks.
MAX_FILE_SPLATS = 200_000_000
# A real PLY header is about 2 kB, a SOG's meta.json 15 kB, and 10,000 cameras are 4 MB.
MAX_HEADER_BYTES = 1 << 20
MAX_JSON_BYTES = 1 << 26
# Twenty times the pictures of a large capture.
MAX_CAMERAS = 200_000


def check_count(count: int) -> None:
    if not 0 <= count <= MAX_FILE_SPLATS:
        raise SplatError(f"it claims {count:,} splats, and the limit is {MAX_FILE_SPLATS:,}")


def check_room(count: int, coefficients: int) -> None:
    """Before `count` splats are decoded, which takes about twice what they then hold."""
    needed = 2 * 4 * (11 + 3 * coefficients) * count
    require_memory(needed, f"its {count:,} splats", "Link it, or simplify it")


def check_cameras(count: int) -> int:
    if count > MAX_CAMERAS:
        raise SplatError(f"it claims {count:,} cameras, and the limit is {MAX_CAMERAS:,}")
    return count
