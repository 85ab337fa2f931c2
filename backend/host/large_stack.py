"""Run a compiler on a thread whose stack is large enough for it.

The caller's may not be. On macOS, Blender's render thread has 512 KB, and LLVM 22 takes nearly all
of that on ARM (llvm-project issue 176488).
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future

# What Python gives its threads on macOS. Only the pages that are used take memory.
_STACK_BYTES = 16 << 20
_setting_the_size = threading.Lock()


def on_a_large_stack[Result](work: Callable[[], Result]) -> Result:
    """Waits for the work, and returns its result or raises its error."""
    outcome: Future[Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=run, name="tilesplat-compiler")
    with _setting_the_size:  # it is the whole process's
        usual_size = threading.stack_size(_STACK_BYTES)
        try:
            thread.start()
        finally:
            threading.stack_size(usual_size)
    thread.join()
    return outcome.result()
