"""Under default settings, a scan looks the same at any distance."""

import json
from dataclasses import replace

import bpy
import gpu
import numpy as np
import pytest

from support import reference
from support.blender import (
    UPRIGHT,
    add_card,
    assign,
    fidelity,
    import_scan,
    linear,
    render,
    set_camera,
    tiled_card,
    use_engine,
)
from support.distance import (
    BUSH,
    PIXEL,
    TRAINED_SIZE,
    assert_is_scaled_down,
    light_and_cover,
    view,
)
from support.edits import exported, in_edit_mode, reopen, select_only
from support.offscreen import GREY, View
from support.scenes import affine, plain_splats
from support.writers import write_ply
from tilesplat.addon.scan.placed import placed_scans
from tilesplat.addon.viewport import hooks as viewport
from tilesplat.backend import Instance
from tilesplat.backend.preview import preview

ESTIMATE = np.median(np.sort(BUSH.scales)[:, 1]) / 2
ATTRIBUTE = "tilesplat:training_pixel"


def shoot(camera):
    """Premultiplied."""
    set_camera(camera, UPRIGHT)
    bpy.context.scene.render.film_transparent = True
    picture = render()
    return np.dstack([picture[..., :3] * picture[..., 3:], picture[..., 3]])


def drawn_sizes():
    """The training pixel of each splat, in the world."""
    instances = [each.instance for each in placed_scans(bpy.context.evaluated_depsgraph_get())]
    scales = [np.cbrt(np.linalg.det(each.matrix)) * each.training_scale for each in instances]
    sizes = (each.splats.each_training_pixel[:, 0] for each in instances)
    return np.concatenate([scale * own for scale, own in zip(scales, sizes, strict=True)])


def import_cameras(folder):
    camera = view(TRAINED_SIZE)
    frames = [
        {
            "file_path": f"{index}.png",
            "transform_matrix": (view(1, turn).camera_to_world @ np.diag([1, -1, -1, 1])).tolist(),
        }
        for index, turn in enumerate((0, 1.6, 3.1, 4.7))
    ]
    size = {"w": TRAINED_SIZE, "h": TRAINED_SIZE, "fl_x": camera.fx}
    (path := folder / "transforms.json").write_text(json.dumps({**size, "frames": frames}))
    bpy.ops.import_scene.tilesplat_cameras(filepath=str(path))


@pytest.fixture
def truth():
    return reference.draw([Instance(BUSH)], view(TRAINED_SIZE))


def test_a_render_is_the_trained_picture_scaled_down_and_its_cameras_say_what_that_is(
    truth, scene, tmp_path
):
    import_scan(BUSH)
    assert scene.tilesplat.filter == "SMOOTH"
    # Its splats are a pixel wide, so the estimate is half of the true one, and draws it thin.
    assert 0.8 < min(light_and_cover(shoot(view(32)), truth)) < 1
    import_cameras(tmp_path)
    for size in 64, 16:
        assert_is_scaled_down(shoot(view(size)), truth, 38, share=0.02, blocks=4)
    scene.cycles.pixel_filter_type = "BOX"
    assert reference.psnr(shoot(view(TRAINED_SIZE)), truth) > 50
    scene.tilesplat.filter = "TRAINED"
    assert min(light_and_cover(shoot(view(16)), truth)) > 2


def test_the_user_corrects_it(truth):
    import_scan(BUSH).tilesplat.training_scale = PIXEL / ESTIMATE
    assert_is_scaled_down(shoot(view(32)), truth, 38, share=0.02, blocks=4)
    assert exported(bpy.context.object).training_pixel.size == pytest.approx(PIXEL, rel=1e-3)


@pytest.mark.parametrize(
    ("engine", "shape", "width"),
    [
        ("CYCLES", "BLACKMAN_HARRIS", 1.5),
        ("CYCLES", "BLACKMAN_HARRIS", 4),
        ("CYCLES", "GAUSSIAN", 3),
        ("CYCLES", "BOX", 3),
        ("BLENDER_EEVEE", "BOX", 2),
    ],
)
def test_a_scans_edge_is_as_sharp_as_a_meshes(engine, shape, width, scene):
    def spread():
        """The variance of the slope of alpha, across a slanted edge."""
        slopes = np.diff(render()[8:-8, 38:58, 3], axis=1).clip(min=0)
        places = np.arange(slopes.shape[1])
        means = slopes @ places / slopes.sum(axis=1)
        return np.mean((slopes * (places - means[:, None]) ** 2).sum(axis=1) / slopes.sum(axis=1))

    use_engine(engine, 256 if engine == "CYCLES" else 16)
    assign(scene.cycles, pixel_filter_type=shape, filter_width=width)
    assign(scene.render, filter_size=width, film_transparent=True)
    (card := add_card((1, 1, 1), 0, 2, depth=4)).rotation_euler.y = 0.06
    of_mesh = spread()
    bpy.data.objects.remove(card)
    # Upright needles, a tenth of a pixel wide.
    places = [(x, 0, 0) for x in np.arange(0, 0.5, 0.002)]
    scan = import_scan(plain_splats(places, (0.003, 50, 0.003), opacities=1))
    scan.rotation_euler.y = 0.06
    assert spread() == pytest.approx(of_mesh, rel=0.12)


def test_a_mesh_stands_on_a_bright_rug_without_stairs(scene):
    scene.view_settings.view_transform = "AgX"
    import_scan(tiled_card((0.95, 0.95, 0.95), 3, depth=4))
    add_card((0.02, 0.02, 0.02), -9, 9, depth=4, half_height=2).rotation_euler = 0.7, 0, 0.07
    shown = linear(render()[20:44, 4:-4, 1])
    bright = ((shown - shown.min()) / np.ptp(shown)).sum(axis=0)
    columns = np.arange(len(bright))
    assert np.ptp(bright) > 4
    assert (bright - np.polyval(np.polyfit(columns, bright, 1), columns)).std() < 0.05


def test_a_still_view_is_a_render_and_a_moving_one_has_its_light(monkeypatch):
    gpu.init()
    window = View(monkeypatch)
    import_scan(BUSH)
    camera = replace(view(64).seeing(UPRIGHT.T), near=0.1, far=100)
    rendered = shoot(view(64))
    wanted = rendered[..., :3] + (1 - rendered[..., 3:]) * GREY
    try:
        assert fidelity(window.draw(camera), wanted) > 50
        monkeypatch.setattr(preview, "SETTLE", 99)
        for _ in range(200):
            moving = window.redraw(replace(camera, far=101))
        assert 20 < fidelity(moving, wanted) < 45
        assert (moving - GREY).mean() == pytest.approx((wanted - GREY).mean(), rel=0.1)
    finally:
        viewport._session.close()


def test_it_follows_no_edit_and_copies_and_files_keep_it(tmp_path):
    scan = import_scan(BUSH)
    in_edit_mode(scan, BUSH.scales[:, 1] < PIXEL, bpy.ops.pointcloud.delete)
    bpy.ops.object.tilesplat_add_crop(shape="SPHERE")
    select_only(scan)
    bpy.ops.object.tilesplat_apply_crops()
    bpy.ops.object.duplicate()
    bpy.ops.object.tilesplat_simplify(count=100)
    reopen(tmp_path / "saved.blend")
    assert drawn_sizes() == pytest.approx(ESTIMATE, rel=1e-4)
    assert exported(bpy.context.object).training_pixel.size == pytest.approx(ESTIMATE, rel=1e-4)


@pytest.mark.parametrize(
    "join", [bpy.ops.object.tilesplat_join, bpy.ops.object.join], ids=["ours", "Blender's"]
)
def test_each_part_of_a_join_keeps_its_look(join):
    first = import_scan(BUSH)
    first.location.x = -0.5
    second = import_scan(BUSH.replace(scales=BUSH.scales * 6))
    assign(second, location=(0.6, 0, 0), scale=(0.5, 0.5, 0.5))
    bpy.context.view_layer.update()
    before = shoot(view(48))
    select_only(second, first)
    join()
    assert np.sort(drawn_sizes()) == pytest.approx(
        np.repeat([ESTIMATE, 3 * ESTIMATE], len(BUSH)), rel=0.01
    )
    assert reference.psnr(shoot(view(48)), before) > 50


def test_a_join_takes_each_parts_correction():
    scans = import_scan(BUSH), import_scan(BUSH)
    for scan, scale in zip(scans, (2, 4), strict=True):
        scan.tilesplat.training_scale = scale
    select_only(*scans)
    bpy.ops.object.tilesplat_join()
    assert np.sort(drawn_sizes())[[0, -1]] == pytest.approx((2 * ESTIMATE, 4 * ESTIMATE), rel=1e-4)


@pytest.mark.parametrize("is_sequence", [False, True])
def test_a_sequence_has_one_and_an_older_file_gets_it_as_it_is_opened(is_sequence, scene, tmp_path):
    for number in 1, 2:
        write_ply(tmp_path / f"bush{number}.ply", BUSH.replace(scales=BUSH.scales * number))
    bpy.ops.import_scene.tilesplat(filepath=str(tmp_path / "bush1.ply"), sequence=is_sequence)
    scene.frame_set(2)
    assert drawn_sizes() == pytest.approx(ESTIMATE, rel=1e-4)
    attributes = bpy.context.object.data.attributes
    attributes.remove(attributes[ATTRIBUTE])
    reopen(tmp_path / "old.blend")
    assert bpy.context.object.data.attributes[ATTRIBUTE].data[9].vector[0] == pytest.approx(
        ESTIMATE, rel=1e-4
    )
    assert drawn_sizes() == pytest.approx(ESTIMATE, rel=1e-4)


def test_instances_and_a_linked_scan_look_as_the_scan_does(tmp_path):
    scan = import_scan(BUSH)
    wanted = shoot(view(32))
    bpy.data.objects.remove(scan)
    small = BUSH.replace(positions=BUSH.positions / 10, scales=BUSH.scales / 10)
    path = write_ply(tmp_path / "small.ply", small)
    bpy.ops.import_scene.tilesplat(filepath=str(path), storage="LINK")
    scan, collection = bpy.context.object, bpy.data.collections.new("Bush")
    scan.users_collection[0].objects.unlink(scan)
    collection.objects.link(scan)
    bpy.ops.object.collection_instance_add(collection="Bush")
    bpy.context.object.matrix_world = affine([10] * 3)
    assert reference.psnr(shoot(view(32)), wanted) > 60


def test_a_relit_scan_keeps_its_cover():
    scan = import_scan(BUSH)
    cover = shoot(view(32))[..., 3]
    scan.tilesplat.lighting = "SCENE"
    assert np.allclose(shoot(view(32))[..., 3], cover, atol=2e-3)
