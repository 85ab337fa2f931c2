"""Map a buffer, and wait for it on this thread. Only the child process imports this.

wgpu's own way wakes a thread that spins until the request has been made. Where the system gives
that thread the caller's core, a frame loses a whole time slice: up to 4 ms for each buffer. wgpu
has no public way around it, so this uses the private names of the version that we pin.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from wgpu.backends.wgpu_native._poller import PollThread


def stop_polling_thread(device: Any) -> None:
    device._poller.stop()
    device._poller = PollThread(None)  # it is never started


@contextmanager
def mapped(buffer: Any, mode: str, size: int) -> Iterator[Any]:
    """Its first bytes, to "READ" or "WRITE". It first waits for all that has been submitted."""
    promise = buffer.map_async(mode, 0, size)
    buffer._device._poll_wait()
    promise.sync_wait()
    yield buffer
    buffer.unmap()
