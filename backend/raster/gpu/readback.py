"""Copy buffers from the card into the mailbox. Only the child process imports this."""

import struct
from typing import NamedTuple

import wgpu

from .mailbox import ALIGNMENT, aligned
from .mapping import mapped

_USAGE = wgpu.BufferUsage
_SERIAL = struct.Struct("<Q")


class Read(NamedTuple):
    buffer: wgpu.GPUBuffer
    offset: int
    target: memoryview


class DroppedCopy(Exception):
    """The driver said that it had copied, and the memory still holds what it held before."""


class Readback:
    """A buffer that the host can map is read in place. The rest go through a staging buffer."""

    def __init__(self, device: wgpu.GPUDevice) -> None:
        self._device = device
        self._serial = 0
        usage = _USAGE.COPY_SRC | _USAGE.COPY_DST
        self._serial_buffer = device.create_buffer(size=_SERIAL.size, usage=usage)
        self._staging = self._new_staging(ALIGNMENT)

    def read(self, reads: list[Read]) -> None:
        """Waits for all that has been submitted."""
        staged = [read for read in reads if not read.buffer.usage & _USAGE.MAP_READ]
        if staged or not reads:
            self._read_staged(staged)
        for read in reads:
            if read.buffer.usage & _USAGE.MAP_READ:
                _map_and_copy(read.buffer, [read])

    def _read_staged(self, reads: list[Read]) -> None:
        size = ALIGNMENT + sum(aligned(len(read.target)) for read in reads)
        if size > self._staging.size:
            self._staging.destroy()
            self._staging = self._new_staging(size + size // 8 // ALIGNMENT * ALIGNMENT)
        # A new number is copied last, to show that the copies before it were made.
        self._serial += 1
        self._device.queue.write_buffer(self._serial_buffer, 0, _SERIAL.pack(self._serial))
        serial = bytearray(_SERIAL.size)
        encoder = self._device.create_command_encoder()
        staged = []
        place = 0
        for buffer, offset, target in [*reads, Read(self._serial_buffer, 0, memoryview(serial))]:
            encoder.copy_buffer_to_buffer(buffer, offset, self._staging, place, len(target))
            staged.append(Read(self._staging, place, target))
            place += aligned(len(target))
        self._device.queue.submit([encoder.finish()])
        _map_and_copy(self._staging, staged)
        if _SERIAL.unpack(serial) != (self._serial,):
            raise DroppedCopy("its driver dropped part of a frame")

    def _new_staging(self, size: int) -> wgpu.GPUBuffer:
        return self._device.create_buffer(size=size, usage=_USAGE.MAP_READ | _USAGE.COPY_DST)


def _map_and_copy(buffer: wgpu.GPUBuffer, reads: list[Read]) -> None:
    size = max(read.offset + len(read.target) for read in reads)
    with mapped(buffer, "READ", size) as source:
        for _, offset, target in reads:
            target[:] = source.read_mapped(offset, len(target), copy=False)
