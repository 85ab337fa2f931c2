"""The rules of the repository's layout."""

import ast
import subprocess
import sys
import tomllib

from support.scenes import ROOT
from tilesplat.backend.host.version import version

BLENDER_MODULES = {"bpy", "bpy_extras", "gpu", "gpu_extras", "mathutils"}
# From the top down. A package may import only from the rows below its own.
LAYERS = [
    ["cli", "addon"],
    ["addon.ui"],
    ["addon.edit", "addon.gpu_setup"],
    ["addon.computer"],
    ["addon.viewport", "addon.render", "addon.nodes"],
    ["addon.scan"],
    ["addon.common"],
    ["backend"],
    ["backend.refine"],
    ["backend.merge", "backend.editing", "backend.exporting"],
    ["backend.meshing"],
    ["backend.preview", "backend.shot", "backend.gpu_setup", "backend.self_test"],
    ["backend.renderer"],
    ["backend.raster", "backend.skin"],
    ["backend.lod", "backend.sequence"],
    ["backend.formats", "backend.layout", "backend.deform"],
    ["backend.model", "backend.kernels"],
    ["backend.maths"],
    ["backend.host"],
]
ROWS = {package: row for row, packages in enumerate(LAYERS) for package in packages}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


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


def package_of(parts):
    """The entry of LAYERS that holds a module. A new folder has none, and so fails the test."""
    # By its exact name: Windows and macOS would take the class Renderer for the folder renderer.
    folders = {folder.name for folder in (ROOT / parts[0]).glob("*/")}
    is_folder = len(parts) > 1 and parts[1] in folders
    return ".".join(parts[: 2 if is_folder else 1])


def relative_imports(file):
    folder = file.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            start = folder[: len(folder) + 1 - node.level]
            module = node.module.split(".") if node.module else []
            yield from ((*start, *module, alias.name) for alias in node.names)


def test_a_package_imports_only_from_below():
    imports = {
        (package_of(file.relative_to(ROOT).parts), package_of(imported))
        for top in ("addon", "backend", "cli")
        for file in (ROOT / top).rglob("*.py")
        for imported in relative_imports(file)
    }
    assert ("backend.raster", "backend.lod") in imports
    assert {(a, b) for a, b in imports if a != b and ROWS[a] >= ROWS[b]} == set()


def test_an_init_file_only_names_what_its_package_offers():
    for top in "addon", "backend", "cli":
        for file in (ROOT / top).rglob("__init__.py"):
            for statement in ast.parse(file.read_text(encoding="utf-8")).body[1:]:
                is_import = isinstance(statement, ast.ImportFrom)
                assert is_import or ast.unparse(statement).startswith("__all__ = "), file


def test_only_the_addon_imports_blender():
    parts, absolute = imported_names("backend", "cli")
    assert "numpy" in absolute
    assert absolute.isdisjoint(BLENDER_MODULES)
    assert "addon" not in parts


def test_the_package_imports_itself_only_by_relative_names():
    assert "tilesplat" not in imported_names("addon", "backend", "cli")[1]


def test_the_version_stands_in_the_manifest_alone():
    manifest = tomllib.loads((ROOT / "blender_manifest.toml").read_text("utf-8"))
    assert "version" not in PROJECT["project"]
    assert version() == manifest["version"]
    assert f"\n## {version()}\n" in (ROOT / "CHANGELOG.md").read_text("utf-8")


def test_heavy_packages_are_imported_only_when_they_are_needed(tmp_path):
    script = """if True:
        import sys, tilesplat
        assert "numpy" not in sys.modules
        from tilesplat.backend import Renderer, Splats, read_splats, write_splats
        one = Splats([[0, 0, 0]], [[1, 1, 1]], [[1, 0, 0, 0]], [1], [[[0, 0, 0]]])
        write_splats(sys.argv[1], one)
        read_splats(sys.argv[1])
        assert not {"numba", "scipy", "torch"} & set(sys.modules)
        Renderer("cpu")
        assert not {"bpy", "torch"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", script, tmp_path / "a.glb"], check=True, timeout=120)


def parsed(*folders):
    for file in [file for folder in folders for file in (ROOT / folder).rglob("*.py")]:
        yield from ast.walk(ast.parse(file.read_text(encoding="utf-8")))


def test_under_a_tenth_of_the_addons_parameters_are_any():
    parameters = [node for node in parsed("addon") if isinstance(node, ast.arg) and node.annotation]
    untyped = [node for node in parameters if "Any" in ast.unparse(node.annotation)]
    assert len(untyped) < len(parameters) / 10


def test_no_two_public_classes_share_a_name():
    classes = [node.name for node in parsed("addon", "backend") if isinstance(node, ast.ClassDef)]
    assert {name for name in classes if classes.count(name) > 1 and name[0] != "_"} == set()
