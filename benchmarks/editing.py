"""What the editing tools cost on a million splats at 1080p, in frames."""

from dataclasses import replace
from functools import partial

import numpy as np
from common import SIZES, machine, milliseconds, print_table, scenes
from fields import field

from tilesplat.backend import Crop, Instance, Renderer
from tilesplat.backend.editing.connections import connected, grown
from tilesplat.backend.editing.health import check_scan
from tilesplat.backend.editing.levelling import levelling
from tilesplat.backend.editing.selection import gesture_mask, splats_under
from tilesplat.backend.editing.surface import pick


def main() -> None:
    splats, view = field(1_000_000)
    camera, renderer, scan = view(*SIZES["1080p"]), Renderer("cpu"), Instance(splats)
    # They cut nothing away, which would save time.
    whole = scenes.affine((99, 99, 99))
    crops = [Crop.placed(whole, softness=0.1), Crop.placed(whole, is_sphere=True)]
    angles = np.linspace(0, 2 * np.pi, 200)
    loop = list(zip(960 + 900 * np.cos(angles), 540 + 500 * np.sin(angles), strict=True))
    assert pick(renderer, camera, [scan], 800, 600)

    some = splats.positions[:, 1] < -0.5
    every = np.ones(len(splats), bool)

    def lasso(on_surface: bool) -> None:
        splats_under(
            scan, camera, gesture_mask(camera, "LASSO", loop), renderer if on_surface else None
        )

    # Apart from the tools, after which a frame would start with cold caches.
    cropped = {"a frame": [], "a frame with one crop": crops[:1], "a frame with two crops": crops}
    draws = {
        name: partial(renderer.render, camera, instances=[replace(scan, crops=own)])
        for name, own in cropped.items()
    }
    times = milliseconds(draws, rounds=60) | milliseconds(
        {
            "a pick": lambda: pick(renderer, camera, [scan], 800, 600),
            "a lasso around it all, through": lambda: lasso(on_surface=False),
            "the same, on the surface": lambda: lasso(on_surface=True),
            "Level": lambda: levelling(
                Instance(splats, scenes.affine([[1, 0, 0], [0, 0, 1], [0, -1, 0]]))
            ),
            "Select Connected, the first time": lambda: connected(splats.replace(), some, every),
            "the same again": lambda: connected(splats, some, every),
            "Grow": lambda: grown(splats, some, every, 1),
            "Check Scan": lambda: check_scan(splats),
        },
        rounds=25,
        seconds=4,
    )
    print(machine())
    rows = [(name, f"{each:.1f}", f"{each / times['a frame']:.2f}") for name, each in times.items()]
    print_table(["Work", "ms", "Frames"], rows)


if __name__ == "__main__":
    main()
