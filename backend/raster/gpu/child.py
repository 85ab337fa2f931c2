"""The process that holds the graphics card, because wgpu aborts its process when a device is lost.

It first lists the adapters, and opens the one whose index it is sent. It then answers each list of
commands on its standard input with one reply on its standard output. All are pickled: they pass
only between these two processes. They hold no class of ours, which the two know by other names.
"""

import os
import pickle
import signal
import threading
from queue import SimpleQueue
from typing import Any, BinaryIO

from ...host.errors import BrokenPackage
from ...host.packages import CFFI, WGPU, require_packages, require_versions
from .mailbox import open_mailbox

# A reply is one of these, and then its value: the result, nothing twice, or a line of text.
DONE, NO_ADAPTER, OUT_OF_MEMORY, FAILED, BROKEN_PACKAGE = range(5)


def main(mailbox_handle: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal's Ctrl+C is the parent's business
    # Drivers print to the standard output, so the replies keep it to themselves.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # On Windows, a library that looks at the standard input as it loads would wait for our read.
    commands = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    batches: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_receive, args=(commands, batches), daemon=True).start()

    try:
        require_packages(CFFI, WGPU)
        require_versions(WGPU)
    except BrokenPackage as error:
        _reply(replies, BROKEN_PACKAGE, str(error))
        return
    import wgpu

    from .adapters import describe, ranked_adapters
    from .runner import Runner

    try:
        if not (adapters := ranked_adapters()):
            _reply(replies, NO_ADAPTER, None)
            return
        _reply(replies, DONE, describe(adapters))
        runner = Runner(adapters[batches.get()], memoryview(open_mailbox(mailbox_handle)))
        _reply(replies, DONE, runner.description)
        while True:
            _reply(replies, DONE, runner.run(batches.get()))
    except (wgpu.GPUOutOfMemoryError, MemoryError):
        _reply(replies, OUT_OF_MEMORY, None)
    except Exception as error:
        _reply(replies, FAILED, " ".join(str(error).split()) or repr(error))


def _receive(commands: BinaryIO, batches: SimpleQueue[Any]) -> None:
    """On a thread of its own, so that the process ends with its parent even if a driver hangs."""
    try:
        while True:
            batches.put(pickle.load(commands))
    finally:
        os._exit(0)


def _reply(replies: BinaryIO, status: int, value: object) -> None:
    replies.write(pickle.dumps((status, value)))
    replies.flush()
