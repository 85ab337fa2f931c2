"""The bookkeeping of the device's memory."""

from itertools import pairwise
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from tilesplat.backend.raster.device.pages import Pages


def pages_of(max_buffer_bytes):
    sizes = {}
    device = SimpleNamespace(max_buffer_bytes=max_buffer_bytes, resize=sizes.__setitem__)
    return Pages(device), sizes


@given(
    st.lists(st.tuples(st.integers(1, 999), st.integers(1, 300), st.integers(0, 9)), max_size=30)
)
def test_extents_never_overlap_and_every_page_goes_with_its_last(steps):
    (pages, sizes), held = pages_of(1 << 18), []
    for item_words, item_count, victim in steps:
        extents = pages.allocate(item_words, item_count)
        assert sum(each.item_count for each in extents) == item_count
        assert all(each.size >= item_words * each.item_count for each in extents)
        held += extents
        if victim < len(held):
            pages.free(held.pop(victim))
        for one, other in pairwise(sorted(held)):
            assert one.page != other.page or one.start + one.size <= other.start
        assert all(4 * (each.start + each.size) <= sizes[each.page] <= 1 << 18 for each in held)
    for extent in held:
        pages.free(extent)
    assert pages.is_empty
    assert not any(sizes.values())


def test_forty_scans_of_one_size_share_a_few_pages_and_waste_under_a_half():
    pages, sizes = pages_of(1 << 31)
    for _ in range(40):
        pages.allocate(12_000, 1000)
    assert len(sizes) <= 12
    assert sum(sizes.values()) < 1.5 * 40 * 4 * 12_000_000
