"""A scan is in the render's passes as a glowing mesh would be: see support/twins.py."""

import json
import shutil
import tempfile
from functools import partial
from pathlib import Path

import bpy
import numpy as np
import pytest
from scipy.ndimage import maximum_filter, minimum_filter

from support.blender import (
    OpenImageIO,
    assign,
    new_compositor,
    render,
    set_world,
    use_engine,
)
from support.scenes import affine, needs_scans
from support.twins import (
    card,
    glowing,
    material,
    mesh_wall,
    scan_plant,
    scan_wall,
    twin_pictures,
    veil,
)
from tilesplat.addon.render import pass_files
from tilesplat.addon.render.run import RenderRun

SWITCHES = "z", "mist", "position", "normal", "vector", "object_index", "cryptomatte_object"
SWITCHES += "cryptomatte_asset", "emit", "environment"
WALLS = partial(mesh_wall, 1), partial(scan_wall, 1)
# What each may differ by, away from edges.
TOLERANCES = {
    "Combined": 0.01,
    "Depth": 0.03,
    "Mist": 0.01,
    "Position": 0.04,  # Cycles' own is that of a sample anywhere in the pixel
    "Normal": 0.05,
    "Vector": 0.1,
    "Object Index": 0,
    "Emission": 0.01,
    "Environment": 0.01,
    "Noisy Image": 0.01,
    "Denoising Albedo": 0.01,
    "Denoising Normal": 0.01,
}


@pytest.fixture(autouse=True)
def stage(scene):
    set_world((0.1, 0.2, 0.3))
    use_engine("CYCLES", 32)
    assign(scene.world.mist_settings, start=2, depth=5)
    assign(scene.view_layers[0], **{f"use_pass_{name}": True for name in SWITCHES})
    assign(scene.render.image_settings, media_type="MULTI_LAYER_IMAGE", color_depth="32")


def read_layers(path):
    """Each pass [H, W, channels] by its full name, and the file's header."""
    file, channels, part = OpenImageIO.ImageInput.open(str(path)), {}, 0
    header = {each.name: each.value for each in file.spec().extra_attribs}
    while file.seek_subimage(part, 0):
        view = file.spec().get_string_attribute("view")
        for name, pixels in zip(file.spec().channelnames, file.read_image("float").T, strict=True):
            name = ".".join(filter(None, (name.rpartition(".")[0], view)))
            channels.setdefault(name.removeprefix("ViewLayer."), []).append(pixels.T)
        part += 1
    file.close()
    return {name: np.dstack(pixels) for name, pixels in channels.items()} | {"header": header}


def render_layers():
    with tempfile.TemporaryDirectory() as folder:
        bpy.context.scene.render.filepath = f"{folder}/layers"
        bpy.ops.render.render(write_still=True)
        assert bpy.context.scene.tilesplat.render_error == ""
        (path,) = Path(folder).iterdir()
        return read_layers(path)


def matte(layers, name, kind="CryptoObject"):
    """As a compositor finds it: by the name in the manifest."""
    header = layers["header"]
    key = next(key for key, value in header.items() if value == f"ViewLayer.{kind}")
    bits = int(json.loads(header[key.replace("/name", "/manifest")])[name], 16)
    pairs = np.dstack([layers[f"{kind}0{level}"] for level in range(3)])
    return (pairs[..., 1::2] * (pairs[..., ::2].view(np.uint32) == bits)).sum(axis=2)


def away_from_edges(layers):
    depth = layers["Depth"][..., 0]
    return maximum_filter(depth, 7) < 1.2 * minimum_filter(depth, 7)


def turned_and_moving(thing):
    """It also gets a name and an index."""
    bpy.context.view_layer.update()
    turn = affine([[0.8, -0.6, 0], [0.6, 0.8, 0], [0, 0, 1]])
    thing.matrix_world = (turn @ np.array(thing.matrix_world)).T
    assign(thing, name="Wände, 1", pass_index=7)
    for frame, thing.location in (0, (-0.1, 0, 0)), (1, (0, 0, 0)), (2, (0.2, 0.1, 0.1)):
        thing.keyframe_insert("location", frame=frame)


@pytest.mark.parametrize(
    ("engine", "in_front"),
    [
        ("CYCLES", "a mesh"),
        ("CYCLES", "a veil"),
        ("CYCLES", "a panorama"),
        ("BLENDER_EEVEE", "a mesh"),
    ],
)
def test_a_multilayer_file_has_the_scan_in_every_pass(engine, in_front, scene):
    use_engine(engine, 32 if engine == "CYCLES" else 8)
    scene.cycles.use_denoising = in_front == "a mesh"
    scene.view_layers[0].cycles.denoising_store_passes = in_front == "a mesh"
    if in_front == "a panorama":
        assign(scene.camera.data, type="PANO", panorama_type="FISHEYE_EQUIDISTANT", fisheye_fov=0.9)
    for frame, scene.camera.location.z in (0, 0.1), (1, 0), (2, 0):
        scene.camera.keyframe_insert("location", frame=frame)
    surface = veil(0.25) if in_front == "a veil" else glowing((0, 0, 1))
    card(2.5, surface, x=0.4, half=0.3).name = "Front"
    card(6, material(("BsdfDiffuse", {})), x=-1, half=1).name = "Back"
    mesh, scan = twin_pictures(WALLS, render_layers, turned_and_moving)
    is_inside = away_from_edges(mesh)
    assert (is_inside & (abs(mesh["Depth"][..., 0] - 4) < 0.7)).sum() > 500
    assert set(mesh) <= set(scan) <= {*mesh, "Composite.Combined"}
    for name in TOLERANCES.keys() & mesh.keys():
        error = abs(mesh[name] - scan[name])[is_inside]
        is_noisy = name == "Combined" or (in_front == "a veil" and name == "Emission")
        assert (error.mean() if is_noisy else error.max()) <= TOLERANCES[name], name
    for kind in "CryptoObject", "CryptoAsset":
        for name in "Wände, 1", "Front", "Back":
            error = abs(matte(mesh, name, kind) - matte(scan, name, kind))
            assert error.mean() < 0.01, name


def test_the_render_layers_nodes_give_the_same_passes(scene):
    turned_and_moving(scan_wall(1))
    card(2.5, glowing((0, 0, 1)), x=0.4, half=0.3)
    layers = render_layers()
    assign(
        scene.render.image_settings, media_type="IMAGE", file_format="OPEN_EXR", color_depth="32"
    )
    tree, output = new_compositor("OUTPUT")
    node = tree.nodes.new("CompositorNodeRLayers")
    for name in "Depth", "Mist", "Position", "Normal", "Vector", "Object Index", "CryptoObject00":
        tree.links.new(node.outputs[name], output)
        assert np.allclose(render()[..., :3], layers[name][..., :3]), name
        assert [(link.from_node, link.from_socket.name) for link in tree.links] == [(node, name)]


@pytest.mark.parametrize("count", [2, 9])
def test_each_scan_has_its_own_matte_and_index(count, scene, monkeypatch):
    first = scan_wall(0.15)
    scans = [first, *(first.copy() for _ in range(count - 1))]
    for index, scan in enumerate(scans):
        scene.collection.objects.link(scan) if index else None
        assign(scan, location=(0.35 * index - 1.4, 0, 0), pass_index=index + 1)
    # A haze over all of them, which shares their pixels.
    haze = scan_wall(3)
    assign(haze, name="Haze", location=(0, -1, 0))
    haze.tilesplat.opacity = 0.05
    layers = render_layers()
    hazy = matte(layers, "Haze")[10, 48]
    assert 0.2 < hazy < 0.45
    for index, scan in enumerate(scans):
        column = int(48 + 110 / 4 * scan.location.x)
        assert layers["Object Index"][32, column, 0] == index + 1
        assert matte(layers, scan.name)[32, column] == pytest.approx(1 - hazy, abs=0.05)
        assert matte(layers, scan.name).sum() == pytest.approx((1 - hazy) * 8.25**2, rel=0.2)

    assign(
        scene.render.image_settings, media_type="IMAGE", file_format="OPEN_EXR", color_depth="32"
    )
    tree, output = new_compositor("OUTPUT")
    assign(node := tree.nodes.new("CompositorNodeCryptomatteV2"), matte_id=scans[1].name)
    tree.links.new(tree.nodes.new("CompositorNodeRLayers").outputs[0], node.inputs[0])
    tree.links.new(node.outputs["Matte"], output)
    # The merge must come last, or it reads what an earlier render left.
    order, note = [], RenderRun.note_evaluated
    spy = lambda run, each, graph: (order.append(each.name), note(run, each, graph))  # noqa: E731
    monkeypatch.setattr(RenderRun, "note_evaluated", spy)
    assert np.allclose(render()[..., 0], matte(layers, scans[1].name), atol=1e-5)
    assert list(dict.fromkeys(order))[-2:] == [".Tilesplat: the depth of meshes", ".Tilesplat"]
    assert [link.from_node for link in output.links] == [node]
    assert (node.scene, node.layer_name) == (scene, "ViewLayer.CryptoObject")


@needs_scans
def test_a_real_scans_depth_position_and_normal_agree():
    scan_plant()
    layers = render_layers()
    is_plant = layers["Depth"][..., 0] < 9
    assert (is_plant == (matte(layers, bpy.context.object.name) >= 0.5)).mean() > 0.999
    assert layers["Position"][is_plant][:, 1] == pytest.approx(
        layers["Depth"][is_plant][:, 0] - 4, abs=1e-4
    )
    # The pot is round and upright.
    left, middle, right = (layers["Normal"][54, column] for column in (43, 50, 57))
    assert (left[0] < -0.4, middle[1] < -0.9, right[0] > 0.4) == (True,) * 3


OUTPUTS = {
    "half floats in one part": ({"color_depth": "16", "use_exr_interleave": True}, "a#.b"),
    "DWAA": ({"exr_codec": "DWAA"}, "{scene_name}.png"),
    "another colour space": ({"color_management": "OVERRIDE"}, ""),
    "a file for each eye": ({"views_format": "INDIVIDUAL"}, "é 'x'.exr"),
    "both eyes": ({"views_format": "MULTIVIEW"}, "a"),
    "both eyes in one part": ({"views_format": "MULTIVIEW", "use_exr_interleave": True}, "a"),
}


@pytest.mark.parametrize("animation", [False, True])
@pytest.mark.parametrize("name", OUTPUTS)
def test_any_multilayer_output_is_mended_and_keeps_its_form(name, animation, scene, tmp_path):
    settings, file_name = OUTPUTS[name]
    use_engine("CYCLES", 4)
    assign(scene.view_layers[0], **{f"use_pass_{name}": name == "normal" for name in SWITCHES})
    scene.view_layers.new("Second.one")
    assign(scene.render.image_settings, **settings)
    if "color_management" in settings:
        scene.render.image_settings.linear_colorspace_settings.name = "ACEScg"
    assign(
        scene.render, use_multiview="views_format" in settings, use_border=True, border_min_x=0.1
    )
    scene.camera.data.stereo.interocular_distance, scene.frame_end = 0.5, 2

    def render_files():
        shutil.rmtree(tmp_path / "out", ignore_errors=True)
        scene.render.filepath = f"{tmp_path}/out/{file_name or 'x'}"
        bpy.ops.render.render(write_still=True, animation=animation)
        return {path.name: read_layers(path) for path in (tmp_path / "out").iterdir()}

    meshes, scans = twin_pictures(WALLS, render_files)
    assert (scene.tilesplat.render_error, meshes.keys()) == ("", scans.keys())
    for mesh, scan in ((meshes[file], scans[file]) for file in meshes):
        assert {name for name in scan if not name.startswith("Composite")} == set(mesh)
        for field in "compression", "colorInteropID":
            assert mesh["header"][field] == scan["header"][field]
        for name in mesh.keys() - {"header"}:
            assert abs(mesh[name] - scan[name]).mean() < 0.015, name
            assert abs(mesh[name] - scan[name])[32, 52].max() < 0.005, name


@pytest.mark.parametrize("kept", [0, 0.001, 0.9])
def test_a_full_temporary_disk_is_named(kept, scene, monkeypatch):
    save = pass_files.PassFile._save

    def save_on_a_full_disk(file, *arguments):
        save(file, *arguments)
        data = file._path.read_bytes()
        file._path.write_bytes(data[: int(kept * len(data))])

    monkeypatch.setattr(pass_files.PassFile, "_save", save_on_a_full_disk)
    scan_wall()
    bpy.ops.render.render()
    assert "full disk" in scene.tilesplat.render_error
    assert tempfile.gettempdir() in scene.tilesplat.render_error
