"""Install the wheel and a git URL into fresh environments."""

import tomllib

import numpy as np
import pytest
from PIL import Image

from support.installing import environment, run
from support.scenes import ROOT, random_splats
from support.writers import write_ply


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_package_works_outside_the_checkout(source, tmp_path):
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run("git", "clone", ROOT, tmp_path / "clone")  # building leaves files where it is done
        run("uv", "build", "--wheel", "-o", tmp_path / "dist", tmp_path / "clone")
        (package,) = (tmp_path / "dist").glob("*.whl")
    command = environment(tmp_path / "env", package) / "tilesplat"
    manifest = tomllib.loads((ROOT / "blender_manifest.toml").read_text("utf-8"))
    assert run(command, "--version").strip() == manifest["version"]
    write_ply(tmp_path / "scan.ply", random_splats())
    run(command, "demo", "-o", "demo.png", cwd=tmp_path)
    run(command, "render", "scan.ply", "-o", "views", cwd=tmp_path)
    for picture in tmp_path / "demo.png", tmp_path / "views" / "view.png":
        assert np.asarray(Image.open(picture))[..., :3].std() > 10
