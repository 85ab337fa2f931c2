"""On a GPU server: run the tests, compute-sanitizer, a profile and the benchmark beside gsplat.

It needs no Blender, no network and no installed copy of this package: only what gpu_pack.py has
gathered. Each step ends within ten minutes, and its output is kept.
"""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).absolute().parents[1]
PACK = ROOT / ".gpu-pack"
# Outside the checkout, and kept from one call to the next, as gsplat's build must be.
WORK = Path(tempfile.gettempdir(), "tilesplat-gpu-check")
_SECONDS_FOR_A_STEP = 540
_LINES_SHOWN = 25

_PYTHON = sys.executable
_PYTEST = _PYTHON, "-m", "pytest", "-q", "-rfE", "-p", "no:cacheprovider"
_FOLDERS = "tests/raster", "tests/renderer", "tests/lod", "tests/editing"
# Every kernel, without the tests that repeat them or run torch's own beside them.
_SANITIZED = (
    *(*_PYTEST, "-m", "cuda", "tests/raster/device", "tests/raster/test_display.py"),
    *("tests/raster/test_adjustments.py", "-k", "not thousand and not folded and not 40000"),
)
# cuda-bindings asks the driver for functions that are newer than it has, which are no errors.
_SANITIZER = "compute-sanitizer", "--error-exitcode=1", "--report-api-errors=no"
_NAME_DEVICE = """
import sys
from tilesplat.backend import Renderer
renderer = Renderer(sys.argv[1], is_shared=True)
print(renderer.notice or f"{renderer.device} passed its trial")
sys.exit(renderer.backend != sys.argv[1])
"""


class Step(NamedTuple):
    command: tuple[str, ...]
    needs: str | None = None  # a step without which this one would pass by being skipped
    variables: tuple[tuple[str, str], ...] = ()


STEPS = {
    "cuda": Step((_PYTHON, "-c", _NAME_DEVICE, "cuda")),
    "gpu": Step((_PYTHON, "-c", _NAME_DEVICE, "gpu")),
    "tests-cuda": Step((*_PYTEST, "-m", "cuda", *_FOLDERS), "cuda"),
    "tests-gpu": Step((*_PYTEST, "-m", "gpu", *_FOLDERS), "gpu"),
    # Inside torch's pooled blocks, an overrun would go unseen.
    "memcheck": Step(
        (*_SANITIZER, "--tool=memcheck", *_SANITIZED),
        "cuda",
        (("PYTORCH_NO_CUDA_MEMORY_CACHING", "1"),),
    ),
    "racecheck": Step((*_SANITIZER, "--tool=racecheck", *_SANITIZED), "cuda"),
    "synccheck": Step((*_SANITIZER, "--tool=synccheck", *_SANITIZED), "cuda"),
    "profile": Step(
        (
            *("ncu", "--profile-from-start=off", "--clock-control=none", "--set=detailed"),
            *(_PYTHON, "benchmarks/profiled_frame.py"),
        ),
        "cuda",
    ),
    # If it runs out of time, the next try goes on from where it stopped.
    "build-gsplat": Step((_PYTHON, "-c", "from gsplat.cuda._backend import _C; assert _C"), "cuda"),
    "benchmark": Step((_PYTHON, "benchmarks/gsplat_peer.py")),
}


def prepare() -> dict[str, str]:
    """Unpack what was gathered, once. Returns the steps' environment."""
    site, loaders = WORK / "site", WORK / "loaders"
    if not (site / "tilesplat").is_symlink():
        pip = _PYTHON, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--upgrade"
        subprocess.run([*pip, f"--target={site}", *(PACK / "wheels").iterdir()], check=True)
        for package in (PACK / "loaders").iterdir():
            subprocess.run(["dpkg-deb", "--extract", package, loaders], check=True)
    (site / "tilesplat").unlink(missing_ok=True)
    (site / "tilesplat").symlink_to(ROOT)  # the checkout may have any name

    def before(name: str, folder: Path) -> tuple[str, str]:
        return name, os.pathsep.join(filter(None, [str(folder), os.environ.get(name)]))

    paths = (
        before("PYTHONPATH", site),
        before("PATH", site / "bin"),
        before("LD_LIBRARY_PATH", loaders / "usr" / "lib" / "x86_64-linux-gnu"),
    )
    settings = {"TILESPLAT_SCANS": str(PACK / "scans"), "PYTHONUNBUFFERED": "1"}
    settings["MAX_JOBS"] = str(os.cpu_count())  # of gsplat's build
    return os.environ | dict(paths) | settings


def run_step(step: Step, environment: dict[str, str], log: Path) -> tuple[bool, str]:
    """Whether it passed, and what it printed."""
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        try:
            with subprocess.Popen(
                step.command,
                cwd=ROOT,
                env=environment | dict(step.variables),
                stdout=output,
                stderr=output,
                start_new_session=True,
            ) as process:
                try:
                    has_passed = process.wait(_SECONDS_FOR_A_STEP) == 0
                finally:
                    if process.returncode is None:
                        os.killpg(process.pid, signal.SIGKILL)
        except (OSError, subprocess.TimeoutExpired) as error:
            has_passed = False
            print(error, file=output)
        output.seek(0)
        text = output.read()
    with log.open("a") as file:
        print("$", *step.command, "\n" + text, file=file)
    return has_passed, text


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"default: {' '.join(STEPS)}")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    options = parser.parse_args()
    if unknown := set(options.steps) - set(STEPS):
        parser.error(f"there is no step {unknown.pop()}")
    if not PACK.is_dir():
        parser.error(f"{PACK.name} is missing. Make it with tools/gpu_pack.py, and bring it along")
    options.output.mkdir(parents=True, exist_ok=True)
    environment = prepare()
    passed = {}
    wanted = [name for step in options.steps or STEPS for name in (STEPS[step].needs, step) if name]
    for name in dict.fromkeys(wanted):
        if (needed := STEPS[name].needs) and not passed[needed]:
            print(f"{name}: not run, because {needed} failed", flush=True)
            continue
        start = time.monotonic()
        passed[name], text = run_step(STEPS[name], environment, options.output / "gpu-check.txt")
        print(
            f"{name}: {'passed' if passed[name] else 'FAILED'} in {time.monotonic() - start:.0f} s"
        )
        print(*(f"    {line}" for line in text.splitlines()[-_LINES_SHOWN:]), sep="\n", flush=True)
    return int(not all(passed.values()))


if __name__ == "__main__":
    sys.exit(main())
