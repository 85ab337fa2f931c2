"""Start the child process, talk to it, and end it."""

import os
import pickle
import subprocess
import tempfile
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

import psutil

from ...host.errors import BrokenPackage, DeviceError, NoDevice
from ...host.python_process import NO_WINDOW, python_command
from ...host.watcher import Watcher
from . import child
from .mailbox import create_mailbox

# Seconds between two looks at whether the wait was cancelled.
_POLL = 0.02
# Polls between two looks at whether the child has used the processor.
_POLLS_TO_LOOK = 25
# Of a message from a driver or a compiler.
_MOST_CHARACTERS = 300
_ENDED = -1


class Patience(NamedTuple):
    """Seconds after which a child that has not answered counts as hung."""

    in_all: float
    idle: float  # in a row, in which it has not used the processor


# No launch takes a card more than a fraction of a second. Some drivers spin while they wait.
FOR_A_CARD = Patience(in_all=8, idle=8)
# A software driver takes a tenth of it at the worst.
FOR_SOFTWARE = Patience(in_all=300, idle=5)
# A cold disk or a virus scanner can hold up the start, and Metal compiles in a process of its own.
FOR_THE_START = Patience(in_all=120, idle=20)


class ChildProcess:
    """The process that runs wgpu. Its first reply comes unasked, and lists the adapters."""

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
        # A child that has hung reads nothing, and a write to its full pipe would wait for ever.
        self._unsent: SimpleQueue[bytes] = SimpleQueue()
        self._writer = threading.Thread(target=self._write, name="tilesplat-gpu", daemon=True)
        self._writer.start()

    @property
    def pid(self) -> int:
        return self._process.pid

    def send(self, message: object) -> None:
        self.owes_reply = True
        self._unsent.put(pickle.dumps(message))

    def receive(self, watcher: Watcher, patience: Patience) -> Any:
        # It counts polls and not the clock's seconds, which go on while a computer sleeps.
        polls = last_busy = 0
        used = None
        while True:
            try:
                status, value = self._replies.get(timeout=_POLL)
            except Empty:
                watcher.check()
                polls += 1
                if polls % _POLLS_TO_LOOK == 0 and used != (used := self._processor_time()):
                    last_busy = polls
                if polls * _POLL > patience.in_all or (polls - last_busy) * _POLL > patience.idle:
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
        self._unsent.put(b"")
        self._writer.join()
        for file in self._process.stdin, self._process.stdout, self._log:
            with suppress(OSError):  # what was still to be written has nowhere to go
                assert file
                file.close()

    def _processor_time(self) -> float | None:
        """With its children's: on Windows, a virtual environment's Python is only a launcher."""
        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            return sum(sum(each.cpu_times()[:2]) for each in [process, *process.children()])
        return None

    def _write(self) -> None:
        """Until it is given nothing to write."""
        assert self._process.stdin
        with suppress(OSError):  # it has ended, as receive() will say
            while data := self._unsent.get():
                self._process.stdin.write(data)
                self._process.stdin.flush()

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
        if status == child.BROKEN_PACKAGE:
            return BrokenPackage(text)
        if status == child.FAILED:
            return DeviceError(f"The graphics card failed ({text[:_MOST_CHARACTERS]})")
        self._log.seek(0)
        lines = self._log.read().decode(errors="replace").splitlines()
        # The cause of a panic in wgpu, or of an exception in Python, is among the last lines.
        causes = [line.strip() for line in lines if "lost" in line.lower() or "Error:" in line]
        cause = causes[-1][:_MOST_CHARACTERS] if causes else f"status {self._process.wait()}"
        return DeviceError(f"The graphics card's process ended ({cause})")
