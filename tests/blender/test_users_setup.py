"""A render works through the user's compositor, and leaves everything as it found it."""

import bpy
import pytest

from support.blender import (
    add_card,
    assign,
    expected,
    fidelity,
    import_scan,
    linear,
    make_see_through,
    new_compositor,
    read_picture,
    render,
    srgb,
)
from support.scenes import random_splats
from support.twins import card, glass

SPLATS = random_splats()
CLOSE = 60
HAS_EFFECTS = bpy.app.version >= (5, 3)


def plain_values(owner):
    simple = {"BOOLEAN", "INT", "FLOAT", "STRING", "ENUM"}
    properties = [p for p in owner.bl_rna.properties if p.type in simple and not p.is_readonly]
    return {p.identifier: repr(getattr(owner, p.identifier)) for p in properties}


def state():
    scene = bpy.context.scene
    render = scene.render
    owners = [scene, render, render.image_settings, render.ffmpeg, *scene.view_layers]
    owners += [
        *scene.objects,
        *getattr(scene, "compositor_effects", []),
        *(w.mist_settings for w in bpy.data.worlds),
    ]
    return {
        "scenes": bpy.data.scenes.keys(),
        "blocks": [
            (block.name, block.users)
            for block in (
                *bpy.data.worlds,
                *bpy.data.node_groups,
                *bpy.data.objects,
                *bpy.data.collections,
                *bpy.data.meshes,
                *bpy.data.materials,
            )
        ],
        "values": [plain_values(owner) for owner in owners],
        "trees": [
            (
                [node.name for node in tree.nodes],
                {(k.from_socket.path_from_id(), k.to_socket.path_from_id()) for k in tree.links},
            )
            for tree in (
                *bpy.data.node_groups,
                *(m.node_tree for m in bpy.data.materials if "Glow" in m.name),
            )
        ],
    }


def new_tree(*sides):
    tree = bpy.data.node_groups.new("Mine", "CompositorNodeTree")
    for side in sides:
        tree.interface.new_socket("Image", in_out=side, socket_type="NodeSocketColor")
    return tree, tree.nodes.new("NodeGroupOutput").inputs[0]


def add_darkening(scene, source):
    """A compositor that halves the light. source: where it gets the picture."""
    tree, output = new_compositor("INPUT", "OUTPUT")
    if source == "group":
        inner, inner_output = new_tree("OUTPUT")
        inner.links.new(inner.nodes.new("CompositorNodeRLayers").outputs[0], inner_output)
        (picture := tree.nodes.new("CompositorNodeGroup")).node_tree = inner
    else:
        picture = tree.nodes.new(
            {"layers": "CompositorNodeRLayers", "input": "NodeGroupInput"}[source]
        )
    (darken := tree.nodes.new("CompositorNodeExposure")).inputs["Exposure"].default_value = -1
    tree.links.new(picture.outputs[0], darken.inputs[0])
    tree.links.new(darken.outputs[0], output)


@pytest.mark.parametrize("source", ["layers", "input", "group"])
@pytest.mark.usefixtures("trained")
def test_the_users_compositor_receives_the_scans(source, scene):
    add_darkening(scene, source)
    import_scan(SPLATS)
    before = state()
    assert fidelity(render(), srgb(linear(expected(SPLATS)) / 2)) > CLOSE
    assert state() == before


@pytest.mark.usefixtures("trained")
def test_a_second_compositor_acts_after_the_first_or_before_5_3_replaces_it(scene):
    add_darkening(scene, "input")
    add_darkening(scene, "input")
    import_scan(SPLATS)
    assert fidelity(render(), srgb(linear(expected(SPLATS)) / (4 if HAS_EFFECTS else 2))) > CLOSE


@pytest.mark.usefixtures("trained")
def test_a_scene_that_another_composites_has_its_scans(scene):
    import_scan(SPLATS)
    (edit := bpy.data.scenes.new("Edit")).camera = scene.camera
    assign(edit.render, resolution_x=96, resolution_y=64, dither_intensity=0, engine="CYCLES")
    edit.view_settings.view_transform = "Standard"
    with bpy.context.temp_override(scene=edit):
        tree, output = new_compositor("OUTPUT")
        (node := tree.nodes.new("CompositorNodeRLayers")).scene = scene
        tree.links.new(node.outputs[0], output)
        before = state()
        assert fidelity(render(scene="Edit"), expected(SPLATS)) > 50
        assert state() == before


@pytest.mark.usefixtures("trained")
def test_a_compositor_that_is_switched_off_stays_off(scene):
    add_darkening(scene, "layers")
    scene.render.use_compositing = False
    import_scan(SPLATS)
    before = state()
    assert fidelity(render(), expected(SPLATS)) > CLOSE
    assert state() == before


@pytest.mark.parametrize(
    "output",
    [
        {"file_format": "PNG", "color_mode": "BW"},
        {"file_format": "JPEG", "quality": 71},
        {"file_format": "OPEN_EXR", "color_depth": "16", "exr_codec": "DWAA"},
        {"file_format": "TIFF", "color_management": "OVERRIDE"},
        {"media_type": "MULTI_LAYER_IMAGE", "use_exr_interleave": True},
        {"media_type": "VIDEO"},
    ],
    ids=str,
)
def test_output_settings_are_left_as_they_were(output, scene, tmp_path):
    assign(scene.render.image_settings, **output)
    assign(scene.render.ffmpeg, format="QUICKTIME", codec="PNG")
    scene.render.filepath, scene.frame_end, scene.world = f"{tmp_path}/shot.final", 2, None
    import_scan(SPLATS)
    before = state()
    bpy.ops.render.render(animation=True)
    assert (state(), scene.users) == (before, 1)
    assert scene.tilesplat.render_error == ""
    assert len(list(tmp_path.iterdir())) == (1 if output.get("media_type") == "VIDEO" else 2)


@pytest.mark.parametrize("own_compositor", [False, True])
def test_a_file_saved_during_a_render_opens_as_it_was_before(own_compositor, scene, tmp_path):
    if own_compositor:
        add_darkening(scene, "layers")
    import_scan(SPLATS)
    make_see_through(add_card((1, 0, 0), 0, 9, 3), 0.5).is_holdout = True
    card(2, glass())
    bpy.data.orphans_purge(do_recursive=True)  # as saving does
    before, path = state(), str(tmp_path / "shot.blend")
    bpy.app.handlers.render_post.append(
        lambda *_: bpy.ops.wm.save_as_mainfile(filepath=path, copy=True)
    )
    bpy.ops.render.render()
    bpy.ops.wm.open_mainfile(filepath=path)
    assert state() == before


def test_a_render_that_fails_midway_saves_no_more_frames_and_leaves_the_scene(
    scene, tmp_path, capfd
):
    scan = import_scan(SPLATS)
    scan.data["tilesplat_version"] = 99
    for frame in 1, 2:
        scan.hide_render = frame == 1
        scan.keyframe_insert("hide_render", frame=frame)
    scene.render.filepath, scene.frame_end = f"{tmp_path}/#", 3
    scene.frame_set(1)
    before = state()
    with pytest.raises(RuntimeError, match="no scans"):
        bpy.ops.render.render(animation=True)
    assert "newer Tilesplat" in capfd.readouterr().err
    assert ([path.name for path in tmp_path.iterdir()], state()) == (["1.png"], before)


@pytest.mark.usefixtures("trained")
def test_a_viewport_render_has_the_scans_at_the_viewports_quality(scene, tmp_path):
    import_scan(SPLATS)
    scene.tilesplat.viewport.sh_degree = 0
    scene.render.filepath, scene.frame_end, scene.world.color = f"{tmp_path}/#", 2, (0, 0, 0)
    before = state()
    bpy.ops.render.tilesplat_viewport(animation=True)
    assert fidelity(read_picture(tmp_path / "2.png"), expected(SPLATS, sh_degree=0)) > 50
    assert state() == before


def test_a_render_that_fails_to_start_leaves_nothing_to_be_saved(scene, tmp_path):
    scene.render.image_settings.media_type, scene.render.filepath = "VIDEO", f"{tmp_path}/shot"
    scene.render.ffmpeg.codec, scene.render.resolution_x = "H264", 95  # which must be even
    import_scan(SPLATS)
    before = state()
    with pytest.raises(RuntimeError, match="divisible"):
        bpy.ops.render.render(animation=True)
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "shot.blend"), copy=True)
    assert state() == before


def test_a_file_with_no_render_result_gets_one_as_a_render_from_the_command_line_starts(scene):
    import_scan(SPLATS)
    bpy.data.batch_remove(list(bpy.data.images))
    before = state()
    for handler in *bpy.app.handlers.render_init, *bpy.app.handlers.render_cancel:
        handler(scene, None)
    assert [image.type for image in bpy.data.images] == ["RENDER_RESULT"]
    assert state() == before
