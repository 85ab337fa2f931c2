"""Reading a sequence's frames, and reading ahead."""

import gc
import threading
import weakref

import numpy as np
import pytest

from support.scenes import outside_camera, plain_splats, random_splats
from tilesplat.backend import Instance, Renderer, Settings, SplatError, write_splats
from tilesplat.backend.model.traits import MapPlace
from tilesplat.backend.renderer import Runtime
from tilesplat.backend.sequence import reader as reader_module
from tilesplat.backend.sequence.numbering import numbered_files
from tilesplat.backend.sequence.playback import Playback
from tilesplat.backend.sequence.reader import SequenceReader
from tilesplat.backend.sequence.scan import open_sequence

COUNT = 30
ALL = Playback(length=COUNT)
# Of one splat of degree 0: its fourteen floats.
FRAME_BYTES = 56


@pytest.fixture
def sequence(tmp_path):
    """File n has one splat, at x = n."""
    for number in range(1, COUNT + 1):
        write_splats(tmp_path / f"a{number}.ply", plain_splats((number, 0, 0)))
    return open_sequence(numbered_files(tmp_path / "a1.ply"))


@pytest.fixture
def reads(monkeypatch):
    """The number of each file that is read, and whether the caller's own thread read it."""
    log = []
    read_frame = reader_module.read_frame

    def logged(path, *more):
        log.append((int(path.stem[1:]), threading.current_thread() is threading.main_thread()))
        return read_frame(path, *more)

    monkeypatch.setattr(reader_module, "read_frame", logged)
    return log


def play(reader, sequence, frames, playback=ALL):
    shown = []
    for frame in frames:
        shown.append(int(reader.splats_at(sequence, playback, frame, "player").positions[0, 0]))
        for reading in list(reader._pending.values()):  # as if drawing took long
            reading.cancelled() or reading.result()
    return shown


@pytest.mark.parametrize(
    ("frames", "unforeseen"), [(range(1, 20), 2), (range(20, 1, -1), 2), (range(1, 30, 5), 3)]
)
def test_steady_playback_is_read_ahead_and_once(sequence, reads, frames, unforeseen):
    assert play(SequenceReader(), sequence, frames) == list(frames)
    assert [number for number, waited in reads if waited] == list(frames[:unforeseen])
    assert len({number for number, _ in reads}) == len(reads)


def test_a_still_reads_one_file(sequence, reads):
    play(SequenceReader(), sequence, [7, 7, 7])
    assert reads == [(7, True)]


def test_any_order_gives_each_frames_own_file(sequence):
    frames = np.random.default_rng(0).integers(1, COUNT + 1, 300).cumsum() // 20 % COUNT + 1
    reader = SequenceReader(3 * FRAME_BYTES)
    for frame in frames.tolist():
        assert reader.splats_at(sequence, ALL, frame, frame % 2).positions[0, 0] == frame
    reader.close()


def test_the_cache_keeps_to_its_bound_and_still_reads_ahead(sequence, reads):
    reader = SequenceReader(4 * FRAME_BYTES)
    seen = []
    for frame in range(1, COUNT + 1):
        play(reader, sequence, [frame])
        seen.append(weakref.ref(reader.splats_at(sequence, ALL, frame, "player")))
        assert sum(each() is not None for each in seen) <= 4
    assert len(reads) == COUNT
    reader.close()
    gc.collect()
    assert not any(each() is not None for each in seen)


def test_a_file_that_is_written_again_is_read_again(sequence):
    reader = SequenceReader()
    play(reader, sequence, [1, 2])
    write_splats(sequence.path_of(3), plain_splats((99, 0, 0)))
    assert play(reader, sequence, [3]) == [99]


@pytest.mark.parametrize("damage", ["delete", "cut", "empty"])
def test_a_bad_file_is_named_at_its_own_frame_alone(sequence, damage):
    path = sequence.path_of(4)
    whole = path.read_bytes()
    path.write_bytes(whole[:-9] if damage == "cut" else b"")
    if damage == "delete":
        path.unlink()
    reader = SequenceReader()
    assert play(reader, sequence, [1, 2, 3]) == [1, 2, 3]
    with pytest.raises(SplatError, match=r"a4\.ply"):
        play(reader, sequence, [4])
    path.write_bytes(whole)
    assert play(reader, sequence, [5, 4]) == [5, 4]


def test_a_surveys_frames_share_the_first_ones_origin(tmp_path):
    for number, east in (1, 500_000), (2, 500_010):
        splats = plain_splats((1, 0, 0)).with_traits(place=MapPlace(offset=(east, 4e6, 0)))
        write_splats(tmp_path / f"a{number}.ply", splats)
    sequence = open_sequence(numbered_files(tmp_path / "a1.ply"))
    assert play(SequenceReader(), sequence, [1, 2]) == [1, 11]


def test_no_tree_is_built_for_a_frame(tmp_path):
    for number in 1, 2:
        write_splats(tmp_path / f"a{number}.ply", random_splats(3000, seed=number))
    runtime = Runtime()
    sequence = open_sequence(numbered_files(tmp_path / "a1.ply"))
    splats = runtime.sequences.splats_at(sequence, ALL, 2, "player")
    settings = Settings(budget=1000, detail=2)
    frame = Renderer("cpu", runtime=runtime).render(
        outside_camera(), settings, instances=[Instance(splats)]
    )
    assert frame.splats_drawn == 1000
    assert runtime.trees.state_of(splats) is None
    runtime.close()
