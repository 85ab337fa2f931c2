"""Run the project's checks, two at a time. .ci/run installs what they need, and then calls this.

A heavy suite runs only if the last day's commits, or uncommitted edits, touch what it covers.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
# Most tests use one core, and CI has two.
_AT_ONCE = 2
# The threads of OpenMP and OpenBLAS spin while they wait, on the core that the other suite needs.
_VARIABLES = {"UV_NO_SYNC": "1", "OMP_WAIT_POLICY": "passive", "OPENBLAS_NUM_THREADS": "1"}


class Suite(NamedTuple):
    name: str
    command: str  # for bash
    # The starts of the paths that it covers. With none, it always runs.
    covers: tuple[str, ...] = ()


# A change to one of these can break any suite.
_FOUNDATIONS = "pyproject.toml", ".python-version", "tests/conftest.py", "tests/support/scenes.py"

_CARDS = (
    *("backend/raster/device/", "backend/raster/gpu/", "backend/layout/"),
    *("tests/raster/", "tests/lod/"),
)
_PICTURES = (
    *(*_CARDS, "backend/raster/", "backend/renderer/", "backend/kernels/", "backend/lod/"),
    *("backend/model/", "backend/maths/", "backend/host/", "benchmarks/", "tests/renderer/"),
    *("tests/support/cuda", "tests/support/reference.py", "tests/support/distance.py"),
)
_SCANS = (
    *("addon/scan/", "tests/blender/conftest.py"),
    *("tests/support/blender.py", "tests/support/nodes.py"),
)
_RENDERS = (
    *(*_SCANS, "addon/render/", "backend/merge/", "backend/meshing/", "backend/shot/"),
    *("tests/support/twins.py", "tests/support/lit.py"),
)
_EDITS = (
    *(*_SCANS, "addon/edit/", "addon/nodes/", "backend/editing/", "backend/deform/"),
    *("tests/support/edits.py", "tests/support/rigs.py"),
)
# What each file of tests/blender covers, besides itself. Any other covers all of the add-on.
_BLENDER_FILES = {
    **dict.fromkeys(["twins", "layers", "lenses", "passes", "farm", "render"], _RENDERS),
    **dict.fromkeys(["editing", "moving", "painting", "selecting", "refining"], _EDITS),
    **dict.fromkeys(["belonging", "users_setup", "trimming", "rigs"], (*_RENDERS, *_EDITS)),
    **dict.fromkeys(["exchange", "trips", "object", "released_files"], (*_SCANS, *_EDITS)),
    "distance": (*_RENDERS, *_EDITS, "addon/viewport/", "tests/support/distance.py"),
    "lighting": (*_RENDERS, "backend/skin/"),
    "sequences": (*_RENDERS, "backend/sequence/"),
    "viewport": (*_SCANS, "addon/viewport/", "backend/preview/", "tests/support/offscreen.py"),
}
# The slow ones that are heavy too, the longest first. The rest always run on the latest Blender.
_HEAVY_FILES = (
    *("twins", "layers", "lighting", "lenses", "rigs", "sequences"),
    *("farm", "editing", "released_files", "passes"),
)
# The oldest Blender draws with OpenGL, where EEVEE is slow. So only its main tests run twice, and
# only the main ones of real scans. Ray tracing runs only there. Farms are left out.
_ON_THE_OLDEST = (
    "traced or (not EEVEE or a_mesh_through or each_mode or blended or passes_node)"
    " and not (real_scan or as_sharp or a_capture or random_stack or any_lens or in_bands"
    " or mirror_with_a_scan or equals_its_still or a_wall_in or toe-in)"
)
_PICTURES_ON_GPU = "uv run pytest -m gpu tests/raster tests/lod --ignore tests/raster/gpu"
_IN_WINE = 'uv run tools/wine.py "$TILESPLAT_WINE"'
_FILES_AND_CACHES = (
    *("tests/host", "tests/sequence", "tests/self_test", "tests/cli", "tests/test_layout.py"),
    *(
        "tests/formats/test_formats.py",
        "tests/formats/test_writing.py",
        "tests/formats/test_usd.py",
    ),
    *("tests/kernels/test_disk_cache.py", "tests/kernels/test_stack.py", "tests/lod/test_lod.py"),
)
# Wine's Python has no torch, and the rest of these are long and no different on Windows.
_NOT_IN_WINE = "bench or refines or test_lod and not (TestCache or TestLinked) or a_device_holds"


def _blender_suite(name: str, is_on_the_oldest: bool) -> Suite:
    covers = *_BLENDER_FILES.get(name, ("addon/",)), f"tests/blender/test_{name}.py"
    test = f"-m '' 'tests/test_in_blender.py::test_in_blender[test_{name}]'"
    if not is_on_the_oldest:
        return Suite(name, f"uv run pytest {test}", covers)
    # The back end is the same code in any Blender.
    covers = tuple(start for start in covers if not start.startswith("backend/"))
    pytest = f"PYTEST_ADDOPTS=\"-k '{_ON_THE_OLDEST}'\" uv run --with 'bpy==5.2.*' python -m pytest"
    return Suite(f"{name} on 5.2", f"{pytest} {test}", covers)


def _lanes_suite(lanes: int) -> Suite:
    """The main suites have eight. Mesa's cache does not tell widths apart."""
    width = f"LP_NATIVE_VECTOR_WIDTH={32 * lanes}"
    cache = f"MESA_SHADER_CACHE_DIR=$MESA_SHADER_CACHE_DIR-{lanes}"
    return Suite(f"gpu at {lanes} lanes", f"{width} {cache} {_PICTURES_ON_GPU}", _CARDS)


def all_suites() -> list[Suite]:
    """Roughly the longest first, so that none is left to run alone at the end."""
    files = [file.stem.removeprefix("test_") for file in ROOT.glob("tests/blender/test_*.py")]
    not_heavy = " ".join(
        f"--deselect 'tests/test_in_blender.py::test_in_blender[test_{name}]'"
        for name in _HEAVY_FILES
    )
    not_pictures = "--ignore tests/raster --ignore tests/renderer"
    window = (
        'test -e "$TILESPLAT_WINDOW_ROOT" || uv run tools/build_window_root.py'
        ' "$TILESPLAT_WINDOW_ROOT" && uv run pytest tests/window'
    )
    in_a_window = "addon/", "backend/preview/", "tests/window/", "tests/support/window"
    packaged = (
        *("tools/build_", "tests/packaging/", "setup.py", "blender_manifest.toml", "__init__.py"),
        *("addon/registration.py", "cli/", "backend/host/", "backend/kernels/numba_import.py"),
        *("backend/raster/gpu/", "tools/wheel", "addon/common/", "addon/computer/"),
    )
    windows = (
        f"{_IN_WINE} -m pytest -k 'not ({_NOT_IN_WINE})' {' '.join(_FILES_AND_CACHES)}"
        " && uv run pytest -m wine tests/packaging"
    )
    on_windows = (
        *(*packaged, "tools/wine.py", "backend/formats/", "backend/exporting/", "backend/kernels/"),
        *("backend/lod/store.py", *_FILES_AND_CACHES),
    )
    swiftshader = f"VK_DRIVER_FILES=$SWIFTSHADER {_PICTURES_ON_GPU} -m 'gpu and not slow'"
    return [
        Suite("quick", "uv run pytest"),
        Suite("windows", windows, on_windows),
        Suite("slow pictures", "uv run pytest -m slow tests/raster tests/renderer", _PICTURES),
        Suite("slow", f"uv run pytest -m slow {not_pictures} {not_heavy}"),
        Suite("window", window, (*in_a_window, "tools/build_window_root.py")),
        Suite("packaging", "uv run pytest -m 'not wine' tests/packaging", packaged),
        *(_blender_suite(name, is_on_the_oldest=False) for name in _HEAVY_FILES),
        *(_blender_suite(name, is_on_the_oldest=True) for name in sorted({*files} - {"farm"})),
        *map(_lanes_suite, (4, 16)),
        Suite("gpu on SwiftShader", swiftshader, _CARDS),
        Suite("types", "uv run pyright"),
        Suite("style", "uv run ruff check && uv run ruff format --check"),
        Suite("workflow", "actionlint", (".github/",)),
        Suite("kernels' text", "uv run tools/translate_kernels.py --check"),
    ]


def is_due(suite: Suite, changed_paths: Collection[str]) -> bool:
    covers = *suite.covers, *_FOUNDATIONS
    return not suite.covers or any(path.startswith(covers) for path in changed_paths)


def changed_paths(root: Path) -> set[str]:
    """The day is counted back from the last commit, so a late run checks what a prompt one does."""

    def git(*arguments: str) -> list[str]:
        return subprocess.check_output(["git", *arguments], cwd=root, text=True).splitlines()

    since = int(git("log", "-1", "--format=%ct")[0]) - 24 * 3600
    committed = git("log", f"--since=@{since}", "--name-only", "--no-renames", "--format=")
    edited = git("diff", "HEAD", "--name-only", "--no-renames")
    return {*committed, *edited, *git("ls-files", "--others", "--exclude-standard")}


def run(suite: Suite) -> tuple[bool, str]:
    """Whether it passed, and its report."""
    start = time.monotonic()
    done = subprocess.run(
        ["bash", "-c", suite.command],
        cwd=ROOT,
        env=os.environ | _VARIABLES,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    outcome = "FAILED" if done.returncode else "passed"
    heading = f"### {suite.name}: {outcome} in {time.monotonic() - start:.0f} s"
    return done.returncode == 0, f"{heading}\n{done.stdout}"


def main() -> int:
    suites = all_suites()
    parser = argparse.ArgumentParser(description=__doc__)
    names = [suite.name for suite in suites]
    parser.add_argument("names", nargs="*", choices=names, metavar="SUITE", help="run only these")
    parser.add_argument("--all", action="store_true", help="run every suite")
    options = parser.parse_args()
    if options.names:
        suites = [suite for suite in suites if suite.name in options.names]
    elif not options.all:
        changed = changed_paths(ROOT)
        suites = [suite for suite in suites if is_due(suite, changed)]
    if left_out := [name for name in names if name not in {suite.name for suite in suites}]:
        print(f"Left out, until --all is given: {', '.join(left_out)}", flush=True)

    failed = []
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        runs = {pool.submit(run, suite): suite for suite in suites}
        for finished in as_completed(runs):
            has_passed, report = finished.result()
            print(report, flush=True)
            if not has_passed:
                failed.append(runs[finished].name)
    print(f"Failed: {', '.join(failed)}" if failed else f"All {len(suites)} suites passed")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
