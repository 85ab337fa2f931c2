"""Arrays that lie in the mailbox, which the child process reads and fills with no copy."""

import mmap
import threading
import weakref

import numpy as np

from .mailbox import MAILBOX_BYTES, TRANSIT_BYTES, aligned


class Lender:
    """It takes each array back when nothing refers to it. Any thread may call it."""

    def __init__(self, mailbox: mmap.mmap) -> None:
        self._mailbox = mailbox
        self._address = np.frombuffer(mailbox, np.uint8).ctypes.data
        self._lock = threading.Lock()
        self._loans: list[tuple[int, int, weakref.ref[np.ndarray]]] = []  # start, end and array

    def floats(self, count: int) -> np.ndarray | None:
        """None if there is no room. It takes the first gap, whose pages are likely to be in use."""
        size = aligned(4 * count)
        with self._lock:
            self._loans = [loan for loan in self._loans if loan[2]() is not None]
            start = TRANSIT_BYTES
            for loan_start, loan_end in sorted(loan[:2] for loan in self._loans):
                if start + size <= loan_start:
                    break
                start = loan_end
            if start + size > MAILBOX_BYTES:
                return None
            # Every view of this array has it as its base, and so keeps it alive.
            array = np.frombuffer(self._mailbox, np.float32, count, start)
            self._loans.append((start, start + size, weakref.ref(array)))
        return array

    def place_of(self, array: np.ndarray) -> int | None:
        """Where a contiguous array starts in the mailbox, or None if it lies elsewhere."""
        place = array.ctypes.data - self._address
        return place if 0 <= place < MAILBOX_BYTES else None
