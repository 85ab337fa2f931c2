"""Another add-on's copy of one of our packages is named in one line, with its folder."""

import os
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from support.other_add_on import BROKEN, write_package
from support.scenes import ROOT
from tilesplat.backend.host import packages

USE_THE_CPU = """
try:
    from tilesplat.backend import Renderer
    Renderer("cpu")
except Exception as error:
    print(error)
"""


def printed(script, folder):
    path = os.pathsep.join([str(folder), *filter(None, [os.environ.get("PYTHONPATH")])])
    command = [sys.executable, "-X", "utf8", "-c", script]
    variables = os.environ | {"PYTHONPATH": path}
    return subprocess.check_output(command, env=variables, encoding="utf-8", timeout=120)


@pytest.mark.parametrize(
    ("name", "source", "version", "fault"),
    [
        ("psutil", BROKEN, None, "does not load (its DLL is for another Python)"),
        ("plyfile", BROKEN, "0.7", "is version 0.7, and Tilesplat needs 1.1.5 or later"),
        ("llvmlite", BROKEN, "0.50.0", "does not load"),
        ("scipy", BROKEN, None, "does not load"),  # which Numba imports
    ],
)
def test_a_script_is_told_which_package_is_at_fault(name, source, version, fault, tmp_path):
    folder = write_package(tmp_path, name, source, version)
    (line,) = printed(USE_THE_CPU, folder).splitlines()
    assert line.startswith(f"{name} in {folder} {fault}")


@pytest.mark.parametrize(
    ("source", "version", "fault"),
    [
        ("", "0.40.0", "is version 0.40.0, and Tilesplat needs one before"),
        (BROKEN, None, "does not"),
    ],
)
def test_with_a_wgpu_that_cannot_be_used_the_cpu_draws_and_says_why(
    source, version, fault, tmp_path
):
    folder = write_package(tmp_path, "wgpu", source, version)
    script = "from tilesplat.backend import *; r = Renderer('gpu'); print(r.backend, r.notice)"
    (line,) = printed(script, folder).splitlines()
    assert line.startswith(f"cpu wgpu in {folder} {fault}")


def test_the_versions_are_those_that_the_project_asks_for():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    asked = {each.name: each.specifier for each in map(Requirement, project["dependencies"])}
    checked = [each for each in vars(packages).values() if isinstance(each, packages.Package)]
    for package in checked:
        limits = f">={package.least}" + (f",<{package.below}" if package.below else "")
        assert SpecifierSet(limits) == asked.pop(package.name, SpecifierSet(">=0")), package
    # Blender's own, the optional ones, and the command line's.
    assert asked.keys() == {"bpy", "numpy", "usd-core", "torch", "cuda-bindings", "tqdm"}
