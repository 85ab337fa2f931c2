"""Live with the zip in a fresh Blender: on this system, and on Windows under Wine."""

import io
import os
import re
import shutil
import sys
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image

from support import reference
from support.installing import environment, run
from support.scenes import ROOT, capture, capture_path, needs_scans, random_splats
from support.writers import write_ply
from tilesplat.backend import Camera, Instance, read_splats

SCRIPT = Path(__file__).with_name("use_the_extension.py")
THIS_SYSTEM = {"win32": "windows-x64", "darwin": "macos-arm64"}.get(sys.platform, "linux-x64")
WINE = pytest.param("wine", marks=pytest.mark.wine)
SPLATS = random_splats()


@pytest.fixture(scope="session")
def python_with(tmp_path_factory):
    """The command of a Python that has just that version of bpy."""

    @cache
    def command(version):
        if version != "wine":
            return (environment(tmp_path_factory.mktemp("env"), f"bpy=={version}.*") / "python",)
        if not (folder := os.environ.get("TILESPLAT_WINE")):
            pytest.skip("TILESPLAT_WINE is not set: see tools/wine.py")
        return sys.executable, ROOT / "tools/wine.py", folder

    return command


class Blender:
    def __init__(self, python, package, folder):
        self.package = package
        self.folder = folder
        self._python = python
        folder.mkdir()
        write_ply(folder / "scan.ply", SPLATS)

    def session(self, *steps):
        """Start Blender, take those steps of use_the_extension.py, and quit."""
        output = run(*self._python, "-X", "utf8", "-I", SCRIPT, *steps, cwd=self.folder)
        assert "Traceback" not in output, output
        return output

    def picture(self, name):
        return np.asarray(Image.open(self.folder / f"{name}.png"))[..., :3] / 255

    def installed(self, name):
        (path,) = self.folder.glob(f"user/extensions/.local/lib/*/site-packages/{name}")
        return path


@pytest.fixture
def blender(request, python_with, zip_for, tmp_path):
    version = getattr(request, "param", "5.3")
    package = zip_for("windows-x64" if version == "wine" else THIS_SYSTEM)
    return Blender(python_with(version), package, tmp_path / "Zoë 山田's")


def assert_shows_the_scan(picture):
    camera = Camera.look_at((0, 0, -4), (0, 0, 0), 96, 96, fov_y=90)
    expected = reference.draw([Instance(SPLATS)], camera)[..., :3].clip(0, 1)
    assert reference.psnr(picture, expected) > 50


def with_a_later_llvmlite(package, path):
    """The same zip, but that its llvmlite calls itself version 99."""

    def renumbered(data):
        return data.replace(old.encode(), b"99.0.0")

    with ZipFile(package) as source, ZipFile(path, "w") as target:
        (old,) = re.findall(r"llvmlite-([\d.]+)-", " ".join(source.namelist()))
        for name in source.namelist():
            data = source.read(name)
            if name.startswith("wheels/llvmlite-"):
                with ZipFile(io.BytesIO(data)) as wheel, ZipFile(new := io.BytesIO(), "w") as later:
                    for inner in wheel.namelist():
                        is_text = inner.endswith(("_version.py", "METADATA", "RECORD"))
                        content = renumbered(wheel.read(inner)) if is_text else wheel.read(inner)
                        later.writestr(inner.replace(old, "99.0.0"), content)
                data = new.getvalue()
            elif name == "blender_manifest.toml":
                data = data.replace(f"llvmlite-{old}".encode(), b"llvmlite-99.0.0")
            target.writestr(name.replace(f"llvmlite-{old}", "llvmlite-99.0.0"), data)
    return path


@pytest.mark.parametrize("blender", ["5.2", "5.3", WINE], indirect=True)
def test_it_works_after_ticking_it_again_after_an_update_and_after_each_restart(blender, tmp_path):
    blender.session(
        *(f"install={blender.package}", "import_scan", "export=scan.usdz", "export=out.ply"),
        *("import_scan=scan.usdz", "save", "render=first", "untick", "tick", "render=ticked"),
    )
    later = with_a_later_llvmlite(blender.package, tmp_path / "later.zip")
    output = blender.session(
        *("tick", "reopen", "render=restarted", f"update={blender.package}", "render=updated"),
        *(f"update_what_is_loaded={later}", "fail_to_render"),
    )
    assert re.search(r"no scans\. llvmlite in .*site-packages .*(Restart|start it again)", output)
    blender.session("tick", "reopen", "render=last", "untick")
    assert len(read_splats(blender.folder / "out.ply")) == len(SPLATS)
    assert_shows_the_scan(blender.picture("first"))
    for name in "ticked", "restarted", "updated", "last":
        assert np.array_equal(blender.picture(name), blender.picture("first")), name


@pytest.mark.gpu
@needs_scans
@pytest.mark.parametrize("blender", ["5.3", WINE], indirect=True)
def test_it_renders_playbot_on_the_gpu_with_no_torch(blender):
    shutil.copytree(capture_path("playbot").parent, blender.folder / "playbot")
    steps = "import_scan=playbot/meta.json", "use_the_gpu", "render=gpu", "check_the_gpu_drew"
    blender.session(f"install={blender.package}", *steps, "untick")
    camera = Camera.look_at((0, 0, -4), (0, 0, 0), 320, 320, fov_y=2 * np.degrees(np.arctan(0.36)))
    expected = reference.draw([Instance(capture("playbot"))], camera)[..., :3].clip(0, 1)
    assert expected.std() > 0.1
    assert reference.psnr(blender.picture("gpu"), expected) > 50


def test_a_half_removed_package_is_installed_again_at_the_next_start(blender):
    blender.session(f"install={blender.package}")
    shutil.rmtree(blender.installed("numba") / "core")
    (blender.installed("scipy") / "ndimage" / "__init__.py").unlink()
    shutil.rmtree(blender.installed("xxhash"))
    shutil.rmtree(blender.installed("xxhash-*"))
    assert "incomplete" in blender.session("tick", "import_scan", "render=mended")
    assert_shows_the_scan(blender.picture("mended"))
    assert "incomplete" not in blender.session("tick")


@pytest.mark.gpu
def test_the_zip_for_blenders_site_renders_and_passes_the_self_test(blender, zip_for):
    install = f"install={zip_for(THIS_SYSTEM, '--site')}"
    blender.session(install, "lacks_install_cuda", "import_scan", "render=site", "self_test")
    assert_shows_the_scan(blender.picture("site"))
