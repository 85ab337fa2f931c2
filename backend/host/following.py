"""Run a program, follow what it prints, and end it if the user cancels."""

import subprocess
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from .python_process import NO_WINDOW
from .watcher import Watcher

# Seconds between two looks at whether the user has cancelled.
_POLL = 0.1
# Lines that are kept, to tell why a program failed.
_TAIL = 60


def run_following(
    command: Sequence[str],
    variables: Mapping[str, str],
    watcher: Watcher,
    follow: Callable[[str], bool],
) -> tuple[int, list[str]]:
    """Its exit status, and the last of what it printed.

    variables: its whole environment.
    follow: is given each line, and returns whether that was only a report of progress.
    """
    lines: deque[str] = deque(maxlen=_TAIL)
    waiting: SimpleQueue[str | None] = SimpleQueue()
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=variables,
        encoding="utf-8",
        errors="replace",
        creationflags=NO_WINDOW,
    ) as process:

        def read() -> None:
            for line in process.stdout or ():
                waiting.put(line.strip())
            waiting.put(None)

        (reader := Thread(target=read, name="tilesplat-output")).start()
        try:
            while True:
                watcher.check()
                with suppress(Empty):
                    if (line := waiting.get(timeout=_POLL)) is None:
                        break
                    if line and not follow(line):
                        lines.append(line)
            process.wait()
        finally:
            process.kill()
            reader.join()
    return process.returncode, list(lines)
