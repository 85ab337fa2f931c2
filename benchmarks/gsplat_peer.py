"""The cuda back end against gsplat, on an NVIDIA GPU. PSNR is against the float64 reference."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import torch
from common import SIZES, milliseconds, print_table, reference
from fields import SCENES

from tilesplat.backend import Camera, Instance, Renderer, Settings, Splats
from tilesplat.backend.model.settings import TILE_SIZES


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


def rows() -> Iterator[list[str]]:
    renderer = Renderer("cuda")
    for name, make in SCENES.items():
        splats, view = make()
        for label, size in SIZES.items():
            camera, scene = view(*size), [Instance(splats)]
            ours = partial(renderer.render, camera, instances=scene)
            calls = {str(tile): partial(ours, Settings(tile_size=tile)) for tile in TILE_SIZES}
            calls["gsplat"] = gsplat_frame(splats, camera, "cuda")
            times = milliseconds({k: partial(finished, v) for k, v in calls.items()}, rounds=30)
            default, frame = times[str(renderer.default_tile_size)], ours()
            assert frame.stats.backend == "cuda", renderer.notice
            # The reference would take minutes on a field; there the cpu back end stands in for it.
            if len(splats) < 1_000_000:
                exact = reference.draw(scene, camera)[..., :3]
            else:
                exact = Renderer("cpu").render(camera, instances=scene).rgba[..., :3]
            psnrs = [
                reference.psnr(p.cpu().numpy()[..., :3], exact)
                for p in (frame.rgba, calls["gsplat"]())
            ]
            stages = ", ".join(f"{k} {v:.2f}" for k, v in frame.stats.milliseconds.items())
            yield [
                *(name, label, *(f"{each:.2f}" for each in times.values())),
                *(f"{times['gsplat'] / default:.2f}", *(f"{each:.0f}" for each in psnrs), stages),
            ]


if __name__ == "__main__":
    print(torch.cuda.get_device_name(), "torch", torch.__version__)
    times = [*(f"tile {size}, ms" for size in TILE_SIZES), "gsplat, ms"]
    with torch.no_grad():
        print_table(
            ["Scene", "Size", *times, "Times faster", "dB", "gsplat's dB", "Stages, ms"], rows()
        )
