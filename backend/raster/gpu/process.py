"""Start the child process, talk to it, and end it."""

import os
import pickle
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from ...host.errors import DeviceError, NoDevice
from ...host.python_process import NO_WINDOW, python_command
from ...host.watcher import Watcher
from . import child
from .mailbox import create_mailbox

# Seconds between two looks at whether the wait was cancelled.
_POLL = 0.02
# Seconds after which a driver counts as hung. Software Vulkan takes a tenth of it at the worst.
_PATIENCE = 300
# Of a message from a driver or a compiler.
_MOST_CHARACTERS = 300
_ENDED = -1


class ChildProcess:
    """The process that runs wgpu. Its first reply comes unasked, and describes the card."""

    def __init__(self) -> None:
        self._replies: SimpleQueue[tuple[int, Any]] = SimpleQueue()
        self.owes_reply = True
        try:
            self.mailbox, handle, descriptors = create_mailbox()
            try:
                self._log = tempfile.TemporaryFile()  # noqa: SIM115 - close() closes it
                self._process = subprocess.Popen(
                    python_command("raster.gpu.child", handle),
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=self._log,
                    pass_fds=descriptors,
                    creationflags=NO_WINDOW,
                )
            finally:
                for descriptor in descriptors:
                    os.close(descriptor)
        except OSError as error:
            raise DeviceError(f"The graphics card's process did not start ({error})") from error
        self._reader = threading.Thread(target=self._read, name="tilesplat-gpu", daemon=True)
        self._reader.start()

    @property
    def pid(self) -> int:
        return self._process.pid

    def send(self, commands: list[Any]) -> None:
        assert self._process.stdin
        self.owes_reply = True
        with suppress(OSError):  # it has ended, as receive() will say
            self._process.stdin.write(pickle.dumps(commands))
            self._process.stdin.flush()

    def receive(self, watcher: Watcher) -> Any:
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                status, value = self._replies.get(timeout=_POLL)
            except Empty:
                watcher.check()
                if time.monotonic() > deadline:
                    raise DeviceError("The graphics card has stopped answering") from None
                continue
            if status == child.DONE:
                self.owes_reply = False
                return value
            self._replies.put((status, value))  # it has ended, so this is its answer from now on
            raise self._error(status, value)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._reader.join()
        for file in self._process.stdin, self._process.stdout, self._log:
            with suppress(OSError):  # what was still to be written has nowhere to go
                assert file
                file.close()

    def _read(self) -> None:
        """On a thread of its own, because Windows cannot wait on a pipe for a limited time."""
        assert self._process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._replies.put(pickle.load(self._process.stdout))
        self._replies.put((_ENDED, None))

    def _error(self, status: int, text: str) -> Exception:
        if status == child.NO_ADAPTER:
            return NoDevice("No graphics card with a Vulkan or Metal driver was found")
        if status == child.OUT_OF_MEMORY:
            return DeviceError("The graphics card ran out of memory")
        if status == child.FAILED:
            return DeviceError(f"The graphics card failed ({text[:_MOST_CHARACTERS]})")
        self._log.seek(0)
        lines = self._log.read().decode(errors="replace").splitlines()
        # The cause of a panic in wgpu, or of an exception in Python, is among the last lines.
        causes = [line.strip() for line in lines if "lost" in line.lower() or "Error:" in line]
        cause = causes[-1][:_MOST_CHARACTERS] if causes else f"status {self._process.wait()}"
        return DeviceError(f"The graphics card's process ended ({cause})")
