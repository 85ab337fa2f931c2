"""Which files make a sequence."""

import pytest

from tilesplat.backend.exporting import WRITERS, frame_path
from tilesplat.backend.sequence.numbering import numbered_files, sequences_among


@pytest.fixture
def folder(tmp_path):
    """So deep that pytest's own numbered folders, with other runs' files, are out of the search."""
    return tmp_path / "projects" / "film" / "scans"


def touched(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return [folder / name for name in names]


@pytest.mark.parametrize(
    ("pattern", "numbers", "name"),
    [
        ("walk_{:04}.ply", range(1, 4), "walk"),
        ("{}.splat", range(8, 12), "shot"),
        ("f{:02}.spz", range(98, 102), "f"),
        ("take2_{:03}_v10.compressed.ply", range(3), "take2_v10"),
        ("a (b) [c]+{:02}.sog", range(9, 12), "a (b) [c]+"),
        ("tänzer.{}.glb", range(1001, 1004), "tänzer"),
        ("frame_{:03}/meta.json", range(1, 4), "frame"),
        ("t{}/point_cloud/iteration_30000/point_cloud.ply", range(3), "t"),
        ("every_{:04}.ply", range(0, 20, 5), "every"),
    ],
)
def test_any_one_file_leads_to_all_of_them(folder, pattern, numbers, name):
    paths = touched(folder / "shot", *map(pattern.format, numbers))
    touched(folder / "shot", "other_0002.ply", pattern.format(numbers[-1] + 1) + ".bak")
    for path in paths:
        files = numbered_files(path)
        assert (files.first, files.length, files.step) == (paths[0], len(paths), numbers.step)
        assert [files.numbering.path_of(path, number) for number in numbers] == paths
        assert files.name == name


def test_a_number_in_the_files_name_goes_before_a_folders(folder):
    paths = touched(folder, *(f"take{take}/f{f}.ply" for take in range(5) for f in (1, 2)))
    assert numbered_files(paths[0]).numbers == (1, 2)


@pytest.mark.parametrize("names", [["a.ply"], ["a1.ply", "a2.spz"], ["a01.ply", "a2.ply"]])
def test_a_file_with_no_like_is_a_still(folder, names):
    assert numbered_files(touched(folder, *names)[0]) is None


def test_a_gap_counts_as_a_frame_and_is_named(folder):
    files = numbered_files(touched(folder, "a1.ply", "a2.ply", "a5.ply")[0])
    assert files.length == 5
    assert "a3.ply is missing, and 1 more" in files.notes[0]


def test_several_chosen_files_are_played_without_the_others(folder):
    a = touched(folder, *(f"a{number}.ply" for number in range(6)))
    b = touched(folder, "b1.ply", "b2.ply", "room.ply")
    sequences, stills = sequences_among([a[3], *b, a[2]])
    assert [(files.first, files.numbers) for files in sequences] == [(a[2], (2, 3)), (b[0], (1, 2))]
    assert stills == [b[2]]


def test_the_levels_of_a_sog_are_not_plainly_a_sequence(folder):
    paths = touched(folder, "0_0/meta.json", "1_0/meta.json")
    assert numbered_files(paths[0].parent).is_plainly_numbered
    touched(folder, "lod-meta.json")
    assert not numbered_files(paths[0]).is_plainly_numbered


@pytest.mark.parametrize(
    ("name", "ending", "wanted"),
    [
        ("a.ply", ".ply", "a_0007.ply"),
        ("a.compressed.PLY", ".compressed.ply", "a_0007.compressed.PLY"),
        ("a##b.spz", ".spz", "a07b.spz"),
        ("lod-meta.json", "lod-meta.json", "0007/lod-meta.json"),
    ],
)
def test_an_exported_frame_is_numbered_as_a_render_is(folder, name, ending, wanted):
    assert frame_path(folder / name, WRITERS[ending], 7) == folder / wanted
