"""Memory that the add-on shares with its child process, for uploads and pictures.

It has no name in any file system, so the system frees it when the last of the two ends. Only the
pages that have been used take up memory.
"""

import mmap
import os
import secrets
import sys
import tempfile

# Arrays pass through this first part in pieces. A 1080p picture with its depth is one piece.
TRANSIT_BYTES = 1 << 26
# The rest is lent to viewports, whose arrays then need no copy. It holds two pictures and two
# depth limits at 5K.
MAILBOX_BYTES = 7 * TRANSIT_BYTES
# Of each array in it: a cache line, and more than wgpu asks of a mapped range.
ALIGNMENT = 64


def aligned(size: int) -> int:
    return -(-size // ALIGNMENT) * ALIGNMENT


def create_mailbox() -> tuple[mmap.mmap, str, tuple[int, ...]]:
    """The memory, its handle for open_mailbox, and the descriptors that a child must inherit."""
    if sys.platform == "win32":
        tag = f"tilesplat-{secrets.token_hex(16)}"
        return open_mailbox(tag), tag, ()
    if sys.platform == "linux" and hasattr(os, "memfd_create"):
        descriptor = os.memfd_create("tilesplat")
    else:
        with tempfile.TemporaryFile() as file:
            descriptor = os.dup(file.fileno())
    os.ftruncate(descriptor, MAILBOX_BYTES)
    return open_mailbox(str(descriptor)), str(descriptor), (descriptor,)


def open_mailbox(handle: str) -> mmap.mmap:
    if sys.platform == "win32":
        return mmap.mmap(-1, MAILBOX_BYTES, tagname=handle)
    return mmap.mmap(int(handle), MAILBOX_BYTES)
