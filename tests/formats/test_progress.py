"""Reading and writing say how far they are, and can be stopped."""

import numpy as np
import pytest

from support.scenes import affine, random_splats
from tilesplat.backend import Cancelled, Watcher, link_splats, read_splats, write_splats
from tilesplat.backend.exporting import WRITERS, write_placed
from tilesplat.backend.formats import pieces
from tilesplat.backend.host.watcher import following
from tilesplat.backend.model.bake import baked
from tilesplat.backend.model.splats import FIELDS, NORMAL

SPLATS = random_splats(30_000, degree=1)


@pytest.mark.parametrize("read", [read_splats, link_splats])
def test_reading_goes_forward_and_can_be_cancelled(read, tmp_path, monkeypatch):
    monkeypatch.setattr(pieces, "PIECE", 10_000)
    write_splats(path := tmp_path / "a.ply", SPLATS)
    shares = []
    watcher = Watcher(lambda: bool(shares.append(watcher.progress)))
    with following(watcher):
        read(path)
    shares = [share for share in shares if share is not None]
    assert shares == sorted(shares)
    assert len(set(shares)) > 2
    with following(Watcher(lambda: True)), pytest.raises(Cancelled):
        read(path)


@pytest.mark.parametrize("writer", WRITERS.values(), ids=list(WRITERS))
def test_a_cancelled_export_leaves_the_old_file_and_nothing_else(writer, tmp_path):
    if "usd" in writer.ending:
        pytest.importorskip("bpy")
    (path := tmp_path / writer.file_name("a")).write_text("old")
    with following(Watcher(lambda: True)), pytest.raises(Cancelled):
        write_splats(path, SPLATS.take(slice(100)))
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "old"


def test_a_matrix_that_is_baked_piece_by_piece_gives_the_same_file(tmp_path):
    splats = SPLATS.replace(extras={NORMAL: SPLATS.scales, "label": np.arange(len(SPLATS)) / 7})
    matrix = affine([[0.6, 0.8, 0], [-0.8, 0.6, 0], [0, 0, 2]], (1, 2, 3))
    write_placed(tmp_path / "a.ply", splats, matrix)
    write_splats(tmp_path / "b.ply", baked(splats, matrix))
    one, other = (read_splats(tmp_path / name) for name in ("a.ply", "b.ply"))
    for name in FIELDS:
        assert np.allclose(getattr(one, name), getattr(other, name), atol=1e-6), name
    assert all(np.allclose(one.extras[name], other.extras[name]) for name in splats.extras)
