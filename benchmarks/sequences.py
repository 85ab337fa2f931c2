"""How fast a sequence plays, beside reading one of its frames and drawing one, and its memory.

uv run benchmarks/sequences.py [SPLATS [FRAMES]]
"""

import itertools
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import bpy
import numpy as np
import psutil
from common import SIZES, machine, milliseconds, print_table, scenes

import tilesplat
from tilesplat.addon.common.runtime import renderer_for, runtime
from tilesplat.addon.viewport.contents import LayerContents
from tilesplat.backend import Instance, Settings, read_splats, write_splats

ENDINGS = ".ply", ".compressed.ply", ".spz", ".sog", ".splat"
# Different files. The other frames are links to these, and each is read and decoded anew.
FILES = 8
ROUNDS, FRAMES_IN_A_ROUND = 5, 20


def make_files(folder: Path, ending: str, count: int, frames: int) -> list[Path]:
    source = scenes.capture("playbot")
    paths = [folder / f"frame_{number:04}{ending}" for number in range(1, frames + 1)]
    for index, path in enumerate(paths):
        if index >= FILES:
            path.hardlink_to(paths[index % FILES])
            continue
        rows = np.sort(np.random.default_rng(index).permutation(len(source))[:count])
        write_splats(path, source.take(rows))
    return paths


class Player:
    """Steps the scene, and draws what the viewport would."""

    def __init__(self, first: Path) -> None:
        bpy.ops.wm.read_homefile(use_empty=True)
        runtime().sequences.close()
        bpy.ops.import_scene.tilesplat(filepath=str(first), sequence=True)
        bpy.context.object.rotation_euler = 0, 0, 0
        self._contents = LayerContents()
        self._frames = itertools.count(1)
        self._camera = scenes.standard_view("playbot", *SIZES["1080p"])

    def draw(self, instances: list[Instance]) -> None:
        renderer_for("cpu").render_packed(self._camera, Settings(), instances=instances)

    def step(self) -> None:
        bpy.context.scene.frame_set(next(self._frames))
        depsgraph = bpy.context.evaluated_depsgraph_get()
        self._contents.note_updates(depsgraph)
        self.draw([scan.instance for scan in self._contents.scans(depsgraph).placed])


def speed_row(ending: str, count: int) -> list[str]:
    warming = 5
    with tempfile.TemporaryDirectory() as folder:
        paths = make_files(
            Path(folder), ending, count, (ROUNDS + 1) * (FRAMES_IN_A_ROUND + warming)
        )
        player = Player(paths[0])
        splats = read_splats(paths[0])
        calls = {
            "read": lambda: read_splats(paths[0]),
            "new": lambda: player.draw([Instance(splats.with_traits())]),
            "again": lambda: player.draw([Instance(splats)]),
        }
        rounds = []
        for _ in range(ROUNDS):
            times = milliseconds(calls, 5)
            for _ in range(warming):  # these were read ahead during the pause
                player.step()
            start = time.perf_counter()
            for _ in range(FRAMES_IN_A_ROUND):
                player.step()
            rounds.append(
                [*times.values(), 1000 * (time.perf_counter() - start) / FRAMES_IN_A_ROUND]
            )
            time.sleep(1)  # for the reading ahead to end
    read, new, again, played = map(statistics.median, zip(*rounds, strict=True))
    cells = (f"{each:.0f}" for each in (read, new, again, played))
    return [ending, *cells, f"{played / max(read, new):.2f}", f"{played / max(read, again):.2f}"]


def memory_row(count: int, frames: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        player = Player(make_files(Path(folder), ".ply", count, frames)[0])
        held = []
        for _ in range(frames):
            player.step()
            held.append(psutil.Process().memory_info().rss / 1e6)
    return [f"{max(part):.0f}" for part in np.array_split(held, 5)]


if __name__ == "__main__":
    tilesplat.register()
    print(machine())
    count, frames = (*map(int, sys.argv[1:]), *(300_000, 1000)[len(sys.argv) - 1 :])
    header = "format", "read, ms", "first drawing", "drawing again", "played"
    rows = (speed_row(ending, count) for ending in ENDINGS)
    print_table([*header, "played / longer of read and first", "of read and again"], rows)
    fifths = [f"most MB up to frame {frames * part // 5}" for part in range(1, 6)]
    print_table(fifths, [memory_row(count, frames)])
    os._exit(0)  # the bpy module can hang at exit
