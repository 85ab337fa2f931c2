"""The cpu and gpu back ends against gausscam and splat-transform, on one software Vulkan.

docs/performance.md says how to install them. A peer that is missing or fails is shown as such.
"""

import argparse
import json
import math
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from common import SIZES, machine, milliseconds, print_table, reference, scenes
from fields import SCENES
from PIL import Image

from tilesplat.backend import Camera, Instance, Renderer, Splats, write_splats

# Milliseconds for a frame, and its RGB [H, W, 3] on black.
type Result = tuple[float, np.ndarray]


def tilesplat(backend: str, splats: Splats, camera: Camera) -> Result:
    renderer = Renderer(backend)
    draw = partial(renderer.render, camera, instances=[Instance(splats)])
    frame_time = milliseconds({"": draw}, rounds=999, seconds=5 if backend == "cpu" else 12)[""]
    assert renderer.backend == backend, renderer.notice
    return frame_time, draw().rgba[..., :3].clip(0, 1)


def gausscam(splats: Splats, camera: Camera) -> Result:
    """It draws degree 0 alone."""
    from gausscam.backends.webgpu import Pipeline, pick_variant

    pose = np.linalg.inv(camera.world_to_camera).astype(np.float32)
    scene = {"xyz": splats.positions, "rot": splats.rotations, "scale": splats.scales}
    scene |= {"opacity": splats.opacities, "sh": splats.sh[:, 0], "slots": np.zeros(0, np.int32)}
    scene |= {"W": camera.width, "H": camera.height, "fovy": np.float32(field_of_view(camera))}
    scene |= {
        "cam_pos": pose[None, :3, 3],
        "cam_xmat": pose[None, :3, :3] * np.float32([1, -1, -1]),
    }
    pipeline = Pipeline(scene, "llvmpipe", variant=pick_variant("llvmpipe"))
    frame_time = milliseconds({"": pipeline.render_frame}, rounds=3)[""]
    return frame_time, pipeline.unpack(*pipeline.render_frame())[0][0] / 255


def splat_transform(splats: Splats, camera: Camera) -> Result:
    """It cannot draw without saving. So this is the time between the files of a camera track, with
    encoding at its least effort, less the time between those of a track that sees nothing."""
    pose = np.linalg.inv(camera.world_to_camera) * [[-1], [-1], [1], [1]]  # it turns scans about Z
    eye, forward = pose[:3, 3], pose[:3, 2]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_splats(folder / "scan.ply", splats)
        plain_splats = scenes.plain_splats((0, 0, 0), opacities=0.001)
        write_splats(folder / "nothing.ply", plain_splats)
        view = {
            "position": eye.tolist(),
            "target": (eye + forward).tolist(),
            "fov": field_of_view(camera),
        }
        (folder / "track.json").write_text(json.dumps({"frameRate": 1, "frames": [view] * 5}))

        def between_files(scan: str) -> float:
            command = ["splat-transform", "-q", "--webp-effort=0", "--max-workers=0"]
            command += ["--camera-track=track.json", f"--camera-near={camera.near}"]
            command += [
                f"--resolution={camera.width}x{camera.height}",
                f"{scan}.ply",
                f"{scan}.webp",
            ]
            subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=900)
            saved = sorted(file.stat().st_mtime for file in folder.glob(f"{scan}.*.webp"))
            return 1000 * float(np.median(np.diff(saved)))

        frame_time = between_files("scan") - between_files("nothing")
        picture = Image.open(next(folder.glob("scan.*.webp"))).convert("RGB")
        return frame_time, np.asarray(picture) / 255


def field_of_view(camera: Camera) -> float:
    return float(np.degrees(2 * np.arctan(camera.height / 2 / camera.fy)))


OURS = {name: partial(tilesplat, name) for name in ("cpu", "gpu")}
PEERS: dict[str, Callable[[Splats, Camera], Result]] = {
    "gausscam": gausscam,
    "splat-transform": splat_transform,
}


def rows(names: list[str]) -> Iterator[list[str]]:
    for name in names:
        splats, view = SCENES[name]()
        for label, size in SIZES.items():
            camera = view(*size)
            exact = reference.draw([Instance(splats)], camera)[..., :3].clip(0, 1)
            cells, times = [], {}
            for drawer, draw in (OURS | PEERS).items():
                time.sleep(1)  # the last one's threads may still be spinning
                try:
                    frame_time, picture = draw(splats, camera)
                except Exception as error:
                    cells.append(f"failed: {type(error).__name__}")
                    continue
                times[drawer] = frame_time
                cells.append(f"{frame_time:,.1f} ms, {reference.psnr(picture, exact):.0f} dB")
            fastest = min((times[each] for each in PEERS if each in times), default=math.nan)
            ratios = [f"{fastest / times.get(each, math.nan):.1f}" for each in OURS]
            yield [name, label, *cells, *ratios]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", choices=SCENES)
    print(machine())
    header = ["Scene", "Size", "`cpu`", "`gpu`", *PEERS, "`cpu`, times faster", "`gpu`"]
    print_table(header, rows(parser.parse_args().scenes or list(SCENES)))
