"""Draw a scan on black from each of its cameras, with no Blender."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image
from tqdm import tqdm

from ..backend import Camera, Renderer, Settings, SplatError, Splats, read_cameras, read_splats
from ..backend.formats import distortion_note, read_or_link, reading_notes
from ..backend.host.progress import progress_bar
from ..backend.host.replacing import replacing
from ..backend.model.axes import upright_turn
from ..backend.model.camera import eyes_of
from ..backend.model.settings import FILTERS, TILE_SIZES
from ..backend.model.siting import translation
from ..backend.model.traits import USUAL_UP
from ..backend.preview.debug_views import DEBUG_VIEWS, debug_picture
from ..backend.renderer.backends import BACKEND_NAMES
from .scan_file import add_up_option, notes_on, print_notes


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file")
    parser.add_argument("--cameras", help="training cameras; default: one view of the whole scan")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    parser.add_argument("--backend", choices=BACKEND_NAMES, help="default: the fastest here")
    parser.add_argument("--sh-degree", type=int, default=Settings.sh_degree)
    parser.add_argument("--tile-size", type=int, choices=TILE_SIZES)
    parser.add_argument("--budget", type=int, help="the most splats to draw; default: all")
    parser.add_argument(
        "--detail", type=float, default=0, help="merge splats this many pixels apart"
    )
    parser.add_argument(
        "--fast", action="store_true", help="a little faster, and a little less exact"
    )
    parser.add_argument(
        "--filter",
        choices=FILTERS,
        default=Settings.filter,
        help="smooth keeps a small picture from swelling; default: as the trainer draws",
    )
    parser.add_argument("--view", choices=DEBUG_VIEWS, help="a debug view, in place of the colours")
    add_up_option(parser)


def run(options: Namespace) -> None:
    quality = options.sh_degree, options.tile_size, options.budget, options.fast, options.detail
    settings = Settings(*quality, shows_levels=options.view == "levels", filter=options.filter)
    splats = (read_splats if options.budget is None else read_or_link)(options.file, options.up)
    cameras = read_cameras(options.cameras) if options.cameras else [overview(splats, 1280, 720)]
    if options.view == "tiles" and any(camera.is_panoramic for camera in cameras):
        raise SplatError("A fisheye or a 360 degree camera has no view of its tiles")
    paths = [options.output / _file_name(camera) for camera in cameras]
    for path, count in Counter(paths).most_common(1):
        if count > 1:
            raise SplatError(f"{options.cameras}: {count} cameras would be saved as {path.name}")
    renderer = Renderer(options.backend)
    renderer.add(splats, _into_the_world_of(cameras, splats))
    options.output.mkdir(parents=True, exist_ok=True)
    with_depth = options.view == "depth"
    for camera, path in tqdm(list(zip(cameras, paths, strict=True)), disable=None, leave=False):
        with progress_bar() as watcher:
            frame = renderer.render(camera, settings, with_depth=with_depth, watcher=watcher)
        rgba = debug_picture(frame, options.view) if options.view else frame.to_numpy().rgba
        picture = Image.fromarray((255 * rgba[..., :3].clip(0, 1)).round().astype(np.uint8))
        with replacing(path.resolve()) as file:
            picture.save(file, "PNG")
        tqdm.write(str(path))
    print_notes(
        [*reading_notes(splats), distortion_note(cameras)] if options.cameras else notes_on(splats)
    )


def _into_the_world_of(cameras: list[Camera], splats: Splats) -> np.ndarray:
    """[4, 4], from the file's coordinates, in which the renderer draws a scan."""
    place = splats.traits.place
    return translation(place.origin_among(eyes_of(cameras)) - place.shift)


def _file_name(camera: Camera) -> str:
    """A rig's pictures have names like left/001, and a name must not lead out of the folder."""
    name = camera.name.translate(dict.fromkeys(map(ord, "/\\:\0"), "_"))
    return f"{name or 'view'}.png"


def overview(splats: Splats, width: int, height: int) -> Camera:
    """Frames the bulk of the scan, and not its farthest floaters."""
    points = splats.positions if len(splats) else np.zeros((1, 3))
    centre = np.median(points, axis=0)
    radius = np.quantile(np.linalg.norm(points - centre, axis=1), 0.95) or 1
    centre = centre + np.array(splats.traits.place.shift)
    from_usual = upright_turn(splats.traits.up).T @ upright_turn(USUAL_UP)
    eye = centre + radius * from_usual[:3, :3] @ (-0.8, -0.9, -2.3)
    return Camera.look_at(eye, centre, width, height, up=splats.traits.up)
