"""What the zips hold."""

import email
import io
import re
import sys
import tomllib
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from support.installing import run
from support.scenes import ROOT

# What each system's Python says of itself, and what the names of its compiled wheels hold.
SYSTEMS = {
    "windows-x64": ("win32", "Windows", "nt", "AMD64", "win_amd64"),
    "linux-x64": ("linux", "Linux", "posix", "x86_64", "manylinux.*x86_64"),
    "macos-arm64": ("darwin", "Darwin", "posix", "arm64", "macosx.*(arm64|universal2)"),
}
MARKERS = "sys_platform", "platform_system", "os_name", "platform_machine"
IN_BLENDER = {"bpy", "numpy", "zstandard"}
FROM_INSTALL_CUDA = {"torch", "cuda-bindings"}


def manifest_of(package):
    with ZipFile(package) as archive:
        return tomllib.loads(archive.read("blender_manifest.toml").decode())


def validate(package):
    import bpy

    tool = next(Path(bpy.utils.resource_path("LOCAL")).rglob("blender_ext.py"))
    run(sys.executable, tool, "validate", package)


def requirements_of(wheel):
    with ZipFile(io.BytesIO(wheel)) as archive:
        (name,) = (n for n in archive.namelist() if re.fullmatch(r"[^/]*-info/METADATA", n))
        return email.message_from_bytes(archive.read(name)).get_all("Requires-Dist", [])


@pytest.mark.parametrize("platform", SYSTEMS)
def test_each_zip_is_valid_and_small(platform, zip_for):
    validate(package := zip_for(platform))
    assert package.stat().st_size < 150e6
    with ZipFile(package) as archive:
        assert not [name for name in archive.namelist() if name.startswith(("tests", "benchmarks"))]


@pytest.mark.parametrize("platform", SYSTEMS)
def test_each_zip_holds_just_what_its_wheels_need_on_its_own_system(platform, zip_for):
    *facts, tag = SYSTEMS[platform]
    system = dict(zip(MARKERS, facts, strict=True)) | {"python_version": "3.13", "extra": ""}
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    versions = {}
    with ZipFile(zip_for(platform)) as archive:
        for wheel in map(Path, manifest_of(zip_for(platform))["wheels"]):
            assert re.search(f"-none-any|{tag}", wheel.name)
            name, version, *_ = parse_wheel_filename(wheel.name)
            versions[name] = version
            wanted += requirements_of(archive.read(wheel.as_posix()))
    needs = [Requirement(each) for each in wanted]
    needs = [need for need in needs if not need.marker or need.marker.evaluate(system)]
    names = {canonicalize_name(need.name) for need in needs}
    assert versions.keys() == names - IN_BLENDER - FROM_INSTALL_CUDA
    for need in needs:
        if version := versions.get(canonicalize_name(need.name)):
            assert version in need.specifier, need


def test_two_builds_are_the_same_bytes_and_their_wheels_are_the_pinned_ones(zip_for, tmp_path):
    first = zip_for("macos-arm64")
    run(sys.executable, ROOT / "tools/build_extension.py", "macos-arm64", "-o", tmp_path)
    assert (tmp_path / first.name).read_bytes() == first.read_bytes()
    pins = (ROOT / "tools/wheels/macos-arm64.txt").read_text("utf-8")
    with ZipFile(first) as archive:
        wheels = [archive.read(name) for name in archive.namelist() if name.endswith(".whl")]
    assert {sha256(wheel).hexdigest() for wheel in wheels} == set(re.findall(r"sha256:(\w+)", pins))


def test_the_zip_for_blenders_site_can_download_and_install_nothing(zip_for):
    validate(package := zip_for("linux-x64", "--site"))
    assert "network" in manifest_of(zip_for("linux-x64"))["permissions"]
    assert "network" not in manifest_of(package)["permissions"]
    with ZipFile(package) as archive:
        sources = [name for name in archive.namelist() if name.endswith(".py")]
        signs = rb'"pip"|urllib\.request|import requests|import socket|online_access'
        assert [name for name in sources if re.search(signs, archive.read(name))] == []
