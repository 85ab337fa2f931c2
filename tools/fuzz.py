"""Fuzz the readers: uv run --with atheris tools/fuzz.py -max_total_time=300

Any exception but SplatError stops it, and leaves the input in a crash file. An input's first byte
chooses which sample file it stands in for.
"""

import sys
import tempfile
import warnings
from contextlib import suppress
from importlib import import_module
from pathlib import Path

atheris = import_module("atheris")
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
with atheris.instrument_imports(include=["tilesplat", "plyfile"]):
    backend = import_module("tilesplat.backend")
    samples = import_module("support.samples")


def main(folder: Path) -> None:
    cameras = samples.write_camera_samples(folder)
    # USD is read in another process, which shows no coverage here.
    paths = [path for path in samples.write_samples(folder) if path.suffix != ".usda"] + cameras
    (corpus := folder / "corpus").mkdir()
    for index, path in enumerate(paths):
        (corpus / str(index)).write_bytes(bytes([index]) + path.read_bytes())

    def read(data: bytes) -> None:
        if data:
            (path := paths[data[0] % len(paths)]).write_bytes(data[1:])
            with suppress(backend.SplatError):
                (backend.read_cameras if path in cameras else backend.read_splats)(path)

    warnings.simplefilter("ignore")
    atheris.Setup([*sys.argv, "-timeout=5", "-rss_limit_mb=2000", str(corpus)], read)
    atheris.Fuzz()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
