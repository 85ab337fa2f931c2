"""The rules of the repository's layout."""

import ast
import subprocess
import sys
import tomllib

from support.scenes import ROOT

BLENDER_MODULES = {"bpy", "bpy_extras", "gpu", "gpu_extras", "mathutils"}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def imported_names(*folders):
    """Every dotted part of every import, and the absolute imports' first parts."""
    parts, absolute = set(), set()
    for file in [file for folder in folders for file in (ROOT / folder).rglob("*.py")]:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None)
                for name in [module] if module else [alias.name for alias in node.names]:
                    parts.update(name.split("."))
                    if not getattr(node, "level", 0):
                        absolute.add(name.split(".")[0])
    return parts, absolute


def test_only_the_addon_imports_blender():
    parts, _ = imported_names("backend", "cli")
    assert "numpy" in parts
    assert parts.isdisjoint({*BLENDER_MODULES, "addon"})


def test_the_package_imports_itself_only_by_relative_names():
    assert "tilesplat" not in imported_names("addon", "backend", "cli")[1]


def test_every_package_is_listed_for_the_wheel():
    folders = [f.parent for top in ("addon", "backend", "cli") for f in (ROOT / top).rglob("*.py")]
    names = {".".join(["tilesplat", *folder.relative_to(ROOT).parts]) for folder in folders}
    assert set(PROJECT["tool"]["setuptools"]["packages"]) == names | {"tilesplat"}


def test_the_manifest_has_the_packages_version():
    manifest = tomllib.loads((ROOT / "blender_manifest.toml").read_text())
    assert manifest["version"] == PROJECT["project"]["version"]


def test_heavy_packages_are_imported_only_when_they_are_needed():
    script = """if True:
        import sys, tilesplat
        assert "numpy" not in sys.modules
        from tilesplat.backend import Renderer
        assert not {"numba", "torch"} & set(sys.modules)
        Renderer("cpu")
        assert not {"bpy", "torch"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)
