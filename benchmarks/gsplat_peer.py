"""The cuda and gpu back ends against gsplat, at 1080p. PSNR is against the cpu back end's picture.

cuda and gsplat leave their picture on the card. gpu's time includes bringing it to the host, as
floats or packed for the viewport. Whichever of the three this machine lacks is left out.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import torch
from common import SIZES, milliseconds, print_table, reference
from fields import SCENES

from tilesplat.backend import Camera, Instance, Renderer, Settings, Splats


def gsplat_frame(splats: Splats, camera: Camera, device: Any) -> Callable[[], Any]:
    from gsplat import rasterization

    tensor = partial(torch.tensor, dtype=torch.float32, device=device)
    lens = [[camera.fx, 0, camera.cx], [0, camera.fy, camera.cy], [0, 0, 1]]
    arrays = splats.positions, splats.rotations, splats.scales, splats.opacities, splats.sh
    inputs = [*map(tensor, arrays), tensor(camera.world_to_camera[None]), tensor(np.array([lens]))]
    options = {"near_plane": camera.near, "sh_degree": splats.sh_degree, "packed": False}
    return lambda: rasterization(*inputs, camera.width, camera.height, **options)[0][0]


def finished(draw: Callable[[], Any]) -> Any:
    result = draw()
    torch.cuda.synchronize()
    return result


def calls_for(renderer: Renderer, scene: list[Instance], camera: Camera) -> dict[str, Callable]:
    """Each returns when its frame is done."""
    name, draw = renderer.backend, partial(renderer.render, camera, instances=scene)
    calls: dict[str, Callable] = {f"`{name}`": draw}
    for size in 16, 64:
        calls[f"`{name}`, {size} px tiles"] = partial(draw, Settings(tile_size=size))
    packed = partial(renderer.render_packed, camera, Settings(), instances=scene)
    return calls | {f"`{name}`, for the viewport": packed}


def rows(names: list[str], renderers: list[Renderer]) -> Iterator[list[str]]:
    for name in names:
        splats, view = SCENES[name]()
        camera, scene, calls = view(*SIZES["1080p"]), [Instance(splats)], {}
        if torch.cuda.is_available():
            calls["gsplat"] = partial(finished, gsplat_frame(splats, camera, "cuda"))
        for renderer in renderers:
            calls |= calls_for(renderer, scene, camera)
        exact = Renderer("cpu").render(camera, instances=scene).rgba[..., :3]
        # Each in a row of its own: a back end sizes its buffers by the frames just before.
        times = {
            key: milliseconds({key: call}, rounds=50, seconds=3)[key] for key, call in calls.items()
        }
        for label, call in calls.items():
            result, decibels, stages = call(), "", ""
            if label == "gsplat" or hasattr(result, "rgba"):
                picture = result.cpu().numpy() if label == "gsplat" else result.to_numpy().rgba
                decibels = f"{reference.psnr(picture[..., :3], exact):.0f}"
            if label != "gsplat":
                stages = ", ".join(f"{k} {v:.2f}" for k, v in result.stats.milliseconds.items())
            ratio = f"{times['gsplat'] / times[label]:.2f}" if "gsplat" in times else ""
            yield [name, label, f"{times[label]:.2f}", ratio, decibels, stages]
        assert not any(renderer.notice for renderer in renderers)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", help=f"default: {' '.join(SCENES)}")
    found = {name: Renderer(name, is_shared=True) for name in ("cuda", "gpu")}
    working = [renderer for name, renderer in found.items() if renderer.backend == name]
    print(*(f"{each.backend} on {each.device}," for each in working), "torch", torch.__version__)
    with torch.no_grad():
        header = ["Scene", "Drawn by", "ms", "Times faster than gsplat", "dB", "Stages, ms"]
        print_table(header, rows(parser.parse_args().scenes or list(SCENES), working))
