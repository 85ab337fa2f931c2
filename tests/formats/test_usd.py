"""Stages that are written out here as text, by the schema's own description."""

import sys
import zipfile

import numpy as np
import pytest

from support.checks import assert_same, refusal
from support.links import symlink
from support.reference import covariances
from support.scenes import random_splats
from support.usd import HAS_USD
from tilesplat.backend import read_splats, write_splats
from tilesplat.backend.formats import up_note, usd

pytestmark = pytest.mark.skipif(not HAS_USD, reason="USD needs bpy or usd-core")

# One splat, turned a quarter about Z, whose colour changes along the prim's Z.
FIELD = """def ParticleField3DGaussianSplat "scan" {
    point3f[] positions = [(1, 2, 3)]
    float3[] scales = [(1, 2, 4)]
    quatf[] orientations = [(0.70710678, 0, 0, 0.70710678)]
    float[] opacities = [0.25]
    uniform int radiance:sphericalHarmonicsDegree = 1
    float3[] radiance:sphericalHarmonicsCoefficients = [(1, 0, 0), (0, 0, 0), (1, 1, 1), (0, 0, 0)]
}"""
HALVES = {
    "point3f[] positions": "point3h[] positionsh",
    "float3[] scales": "half3[] scalesh",
    "quatf[] orientations": "quath[] orientationsh",
    "float[] opacities": "half[] opacitiesh",
    "float3[] radiance:sphericalHarmonicsCoefficients": (
        "half3[] radiance:sphericalHarmonicsCoefficientsh"
    ),
}


def stage(path, body, header='metersPerUnit = 1; upAxis = "Y"'):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#usda 1.0\n(\n{header}\n)\n{body}\n", encoding="utf-8")
    return path


@pytest.mark.parametrize("halves", [False, True])
def test_the_values_of_either_precision(tmp_path, halves):
    body = FIELD
    for full, half in HALVES.items() if halves else ():
        body = body.replace(full, half)
    splats = read_splats(stage(tmp_path / "a.usda", body))
    assert (splats.positions.tolist(), splats.opacities, up_note(splats)) == (
        [[1, -2, -3]],
        0.25,
        None,
    )
    np.testing.assert_allclose(covariances(splats)[0], np.diag([4, 1, 16]), atol=1e-5)
    assert splats.sh[0].tolist() == [[1, 0, 0], [0, 0, 0], [-1, -1, -1], [0, 0, 0]]


def test_transforms_units_and_the_up_axis(tmp_path):
    body = f"""def Xform "outer" {{
        double3 xformOp:translate = (0, 0, 100)
        float xformOp:rotateZ = 90
        uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:rotateZ"]
        {FIELD}
    }}"""
    splats = read_splats(stage(tmp_path / "a.usd", body, 'upAxis = "Z"'))
    # At (-2, 1, 103) in USD's usual centimetres. Its Z is INRIA's -Y, and its Y is INRIA's Z.
    np.testing.assert_allclose(splats.positions, [(-0.02, -1.03, 0.01)], atol=1e-7)
    np.testing.assert_allclose(covariances(splats)[0], np.diag([1, 16, 4]) / 1e4, atol=1e-9)
    np.testing.assert_allclose(splats.sh[0, 1:, 0], (1, 0, 0), atol=1e-6)


def test_what_is_left_out_has_the_schemas_defaults(tmp_path):
    body = 'def ParticleField3DGaussianSplat "a" {\npoint3f[] positions = [(0, 0, 0)]\n}'
    splats = read_splats(stage(tmp_path / "a.usda", body))
    assert (splats.scales.tolist(), splats.opacities, splats.sh.tolist()) == (
        [[1] * 3],
        1,
        [[[0] * 3]],
    )


def test_references_instances_and_hidden_prims(tmp_path):
    stage(tmp_path / "parts" / "one.usda", f'def Xform "a" {{\n{FIELD}\n}}', 'defaultPrim = "a"')
    reference = "(\ninstanceable = true\nreferences = @parts/one.usda@\n)"
    body = f"""
    def Xform "first" {reference} {{}}
    def Xform "hidden" {reference} {{
        token visibility = "invisible"
    }}
    def Xform "guide" {reference} {{
        uniform token purpose = "proxy"
    }}
    def PointInstancer "row" {{
        rel prototypes = </row/kind>
        int[] protoIndices = [0, 0, 0]
        point3f[] positions = [(10, 0, 0), (20, 0, 0), (30, 0, 0)]
        int64[] invisibleIds = [1]
        def Xform "kind" {reference} {{}}
    }}"""
    path = stage(tmp_path / "a.usda", body)
    assert sorted(read_splats(path).positions[:, 0]) == [1, 11, 31]
    with zipfile.ZipFile(tmp_path / "a.usdz", "w") as package:
        for name in "a.usda", "parts/one.usda":
            package.write(tmp_path / name, name)
    (tmp_path / "parts" / "one.usda").unlink()
    assert len(read_splats(tmp_path / "a.usdz")) == 3
    assert "one.usda is missing" in refusal(path)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('def Cube "a" {}', "no splats"),
        (FIELD.replace("[0.25]", "[0.25, 1]"), "has 2 opacities"),
        (FIELD.replace("[(1, 2, 3)]", "[(1, 2, 3), (0, 0, 0)]"), "differ in length"),
        (FIELD.replace("Degree = 1", "Degree = 2"), "need 9"),
        (FIELD[:-40], "cut short, in line 12"),
        ('def "a" (\nreferences = </a>\n) {}', "in a circle"),
        ('def "a" (\nclips = {\ndictionary default = {\n}\n}\n) {}', "value clips"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_stage_names_its_cause(tmp_path, body, cause):
    assert cause in refusal(stage(tmp_path / "a.usda", body))


@pytest.mark.parametrize("name", ["../other.usda", "{outside}", "link.usda", "inner.usda"])
@pytest.mark.parametrize("way", ["sublayer", "payload", "variant", "package"])
def test_nothing_outside_its_folder_is_opened(tmp_path, name, way):
    outside = stage(tmp_path / "other.usda", FIELD, 'defaultPrim = "scan"')
    folder = stage(tmp_path / "scan" / "inner.usda", "", "subLayers = [@../other.usda@]").parent
    if name == "link.usda":
        symlink(folder / name, outside)
    asset = f"@{name.format(outside=outside)}@"
    variants = f'variantSet "v" = {{\n"one" (\nreferences = {asset}\n) {{}}\n}}'
    body, header = {
        "payload": (f'def "a" (\npayload = {asset}\n) {{}}', ""),
        "variant": (f'def "a" {{\n{variants}\n}}', ""),
    }.get(way, ("", f"subLayers = [{asset}]"))
    path = stage(folder / "a.usda", body, header)
    if way == "package":
        with zipfile.ZipFile(path := folder / "a.usdz", "w") as package:
            package.write(folder / "a.usda", "a.usda")
    message = refusal(path)
    assert "outside its own folder" in message or (way == "package" and "is missing" in message)


@pytest.mark.parametrize("ending", [".usdc", ".usdz"])
def test_a_real_child_reads_it_or_says_why_not(tmp_path, ending, real_usd_child, capfd):
    splats = random_splats(5000).with_traits(antialiased=True, comments=("©",))
    write_splats(path := tmp_path / f"my [1] скан{ending}", splats)
    found = read_splats(path)
    assert_same(found.replace(rotations=splats.rotations), splats)
    assert (found.antialiased, found.traits.comments) == (True, ("©",))
    path.write_bytes(path.read_bytes()[:-5000])
    assert "damaged" in refusal(path)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "mishap",
    [
        "import ctypes; ctypes.string_at(0)",
        "import time; hoard = b'x' * 200_000_000; time.sleep(100)",
        """print('{"arrays": [[[9], "<f4"]]}')""",
    ],
    ids=["crash", "memory", "cut short"],
)
def test_a_library_that_fails_costs_one_line(tmp_path, mishap, real_usd_child, monkeypatch):
    monkeypatch.setattr(usd, "python_command", lambda *_: [sys.executable, "-c", mishap])
    monkeypatch.setattr(usd, "_BASE_MEMORY", 100_000_000)
    assert "library failed" in refusal(stage(tmp_path / "a.usda", FIELD))
