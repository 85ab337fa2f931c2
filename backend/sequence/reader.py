"""Give each frame of a sequence, and read those that will be wanted next meanwhile."""

import os
import threading
from collections import OrderedDict
from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from ..host.errors import SplatError
from ..model.linked import stamp_of
from ..model.splats import Splats
from ..model.training_pixel import TrainingPixel
from ..model.traits import Triple
from .playback import Playback
from .scan import SequenceScan, read_frame

# Of the splats that are kept: seven frames of 300,000 of degree 3, or all of a short loop.
MAX_BYTES = 1 << 29
# Frames that are read ahead, each on a thread, since a compressed file keeps only one core busy.
_MOST_AHEAD = 4
# Playback that drops frames goes on by so many. A longer jump is the user's, unless it recurs.
_LONGEST_STRIDE = 2


class _File(NamedTuple):
    path: Path
    stamp: str  # so that a file which was written again is read again
    origin: Triple
    training_pixel: TrainingPixel | None

    def read(self) -> Splats:
        return read_frame(self.path, self.origin, self.training_pixel)


class _Cursor(NamedTuple):
    """Where one player is."""

    frame: int
    stride: int  # from the frame before
    ahead: list[_File]


class SequenceReader:
    """Any thread may call it."""

    def __init__(self, max_bytes: int = MAX_BYTES) -> None:
        self._max_bytes = max_bytes
        self._recent: OrderedDict[_File, Splats] = OrderedDict()
        # Also those that the cache has no room for, while they are being shown.
        self._in_memory: WeakValueDictionary[_File, Splats] = WeakValueDictionary()
        self._pending: dict[_File, Future[None]] = {}
        self._cursors: dict[Hashable, _Cursor] = {}
        self._threads: ThreadPoolExecutor | None = None
        self._lock = threading.RLock()

    def splats_at(
        self, sequence: SequenceScan, playback: Playback, frame: int, player: Hashable
    ) -> Splats | None:
        """None if that frame shows no file. player: tells apart what plays at its own pace."""
        number = playback.number_at(frame)
        if number is None:
            return None
        splats = self._obtain(_file_of(sequence, number))
        with self._lock:
            self._read_ahead(sequence, playback, frame, player, splats.nbytes)
        return splats

    def close(self) -> None:
        """End the threads, and free what was read. A later call starts afresh."""
        with self._lock:
            threads = self._threads
            self._threads = None
        if threads:
            threads.shutdown(cancel_futures=True)
        with self._lock:
            self._pending.clear()
            self._recent.clear()
            self._cursors.clear()

    def _obtain(self, file: _File) -> Splats:
        with self._lock:
            reading = self._pending.get(file)
            if reading and reading.cancel():  # it would have to wait its turn
                reading = None
        if reading:
            wait([reading])
        splats = self._in_memory.get(file)
        if splats is None:
            splats = file.read()
        self._keep(file, splats)
        return splats

    def _keep(self, file: _File, splats: Splats) -> None:
        with self._lock:
            self._in_memory[file] = self._recent[file] = splats
            self._recent.move_to_end(file)
            held = sum(each.nbytes for each in self._recent.values())
            while held > self._max_bytes and len(self._recent) > 1:
                held -= self._recent.popitem(last=False)[1].nbytes

    def _read_ahead(
        self, sequence: SequenceScan, playback: Playback, frame: int, player: Hashable, size: int
    ) -> None:
        """Only once the frame has changed, so that a still costs one file. size: of a frame."""
        last = self._cursors.setdefault(player, _Cursor(frame, 0, []))
        stride = frame - last.frame
        if not stride:
            return
        is_steady = abs(stride) <= _LONGEST_STRIDE or stride == last.stride
        players = sum(cursor.frame in (frame, last.frame) for cursor in self._cursors.values())
        room = self._max_bytes // max(players * size, 1) - 1
        count = min(max(room, players == 1), _MOST_AHEAD) if is_steady else 0
        ahead = []
        for later in range(1, count + 1):
            number = playback.number_at(frame + later * stride)
            with suppress(SplatError):  # a missing file is reported at its own frame
                ahead += [] if number is None else [_file_of(sequence, number)]
        self._cursors[player] = _Cursor(frame, stride, ahead)
        wanted = {file for cursor in self._cursors.values() for file in cursor.ahead}
        for file in self._pending.keys() - wanted:
            self._pending[file].cancel()
        self._pending = {file: task for file, task in self._pending.items() if not task.done()}
        for file in ahead:
            if (splats := self._in_memory.get(file)) is not None:
                self._keep(file, splats)
            elif file not in self._pending:
                self._pending[file] = self._pool().submit(self._read_in_background, file)

    def _pool(self) -> ThreadPoolExecutor:
        count = min(os.cpu_count() or 1, _MOST_AHEAD)
        self._threads = self._threads or ThreadPoolExecutor(count, "tilesplat-sequences")
        return self._threads

    def _read_in_background(self, file: _File) -> None:
        with suppress(SplatError):  # it is read again at its own frame, and reported then
            self._keep(file, file.read())


def _file_of(sequence: SequenceScan, number: int) -> _File:
    path = sequence.path_of(number)
    stamp = stamp_of(path, "The sequence's file")
    return _File(path, stamp, sequence.origin, sequence.traits.training_pixel)
