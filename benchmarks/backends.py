"""The cpu back end against the torch one on the same cores, for the captures at 1280 x 720."""

from collections.abc import Iterator
from functools import partial

from common import machine, milliseconds, print_table, reference, scenes

from tilesplat.backend import Instance, Renderer
from tilesplat.backend.raster.pytorch.backend import TorchBackend


def rows() -> Iterator[list[str]]:
    renderers = {"cpu": Renderer("cpu"), "torch": Renderer(TorchBackend("cpu"))}
    for name in scenes.CAPTURES:
        scene, camera = [Instance(scenes.capture(name))], scenes.standard_view(name, 1280, 720)
        calls = {key: partial(r.render, camera, instances=scene) for key, r in renderers.items()}
        times, exact = milliseconds(calls, rounds=15), reference.draw(scene, camera)
        cells = [
            f"{times[key]:.1f} ms, {reference.psnr(call().to_numpy().rgba, exact):.0f} dB"
            for key, call in calls.items()
        ]
        yield [name, *cells, f"{times['torch'] / times['cpu']:.0f}"]


if __name__ == "__main__":
    print(machine())
    print_table(["Scan", "`cpu`", "`torch`", "Times faster"], rows())
