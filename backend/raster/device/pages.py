"""The device's memory for scans: a few large buffers, because a launch can read only one."""

from itertools import count
from typing import NamedTuple

from .device import Device

# A launch for each GB costs nothing, and a card whose memory is in pieces still has such a one.
_MOST_WORDS = 1 << 28
# Small scans share a page.
_LEAST_WORDS = 1 << 22
# An extent starts on a cache line.
_ALIGNMENT = 32


class Extent(NamedTuple):
    """Some items that lie together in a page. Sizes are in words of 32 bits."""

    page: str
    start: int
    size: int
    item_count: int


class Pages:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._most_words = min(_MOST_WORDS, device.max_buffer_bytes // 4) // _ALIGNMENT * _ALIGNMENT
        self._sizes: dict[str, int] = {}
        self._gaps: dict[str, list[tuple[int, int]]] = {}  # each page's, as start and end, in order
        self._numbers = count()

    @property
    def is_empty(self) -> bool:
        return not self._sizes

    def allocate(self, item_words: int, item_count: int) -> list[Extent]:
        """Room for the items, in one extent unless they are more than a page holds."""
        in_page = self._most_words // item_words
        counts = [min(in_page, item_count - first) for first in range(0, item_count, in_page)]
        return [self._extent_for(item_words, count) for count in counts]

    def free(self, extent: Extent) -> None:
        gaps: list[tuple[int, int]] = []
        for start, end in sorted(
            [*self._gaps[extent.page], (extent.start, extent.start + extent.size)]
        ):
            gaps.append((gaps.pop()[0] if gaps and gaps[-1][1] == start else start, end))
        self._gaps[extent.page] = gaps
        if gaps == [(0, self._sizes[extent.page])]:
            del self._gaps[extent.page], self._sizes[extent.page]
            self._device.resize(extent.page, 0)

    def _extent_for(self, item_words: int, item_count: int) -> Extent:
        size = -(-item_words * item_count // _ALIGNMENT) * _ALIGNMENT
        while True:
            for page, gaps in self._gaps.items():
                for index, (start, end) in enumerate(gaps):
                    if size <= end - start:
                        gaps[index : index + 1] = (
                            [(start + size, end)] if start + size < end else []
                        )
                        return Extent(page, start, size, item_count)
            self._add_page(size)

    def _add_page(self, least_words: int) -> None:
        """Pages grow with what is held, so that many scans of one size need few of them."""
        shared_size = min(max(_LEAST_WORDS, sum(self._sizes.values()) // 2), self._most_words)
        size = (
            shared_size // _ALIGNMENT * _ALIGNMENT
            if 2 * least_words <= shared_size
            else least_words
        )
        page = f"page {next(self._numbers)}"
        self._device.resize(page, 4 * size)
        self._sizes[page] = size
        self._gaps[page] = [(0, size)]
