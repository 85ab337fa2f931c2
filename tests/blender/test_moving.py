"""Every way of moving splats in Blender turns them too."""

import bpy
import numpy as np
import pytest
from mathutils import Matrix
from scipy.spatial.transform import Rotation

from support import nodes
from support.blender import UPRIGHT, expected, fidelity, import_scan, render
from support.edits import exported, in_edit_mode, in_world, reopen, select_only, shape_errors
from support.scenes import affine, random_splats
from tilesplat.addon.scan.placed import placed_scans
from tilesplat.addon.scan.selection import set_selection

SPLATS = random_splats(3000, degree=1)
SPLATS = SPLATS.replace(scales=SPLATS.scales / 3)
ops = bpy.ops.object


def assert_follows(scan, maps, tolerance=1e-3, share=1.0, splats=SPLATS):
    """maps: in the scan's own axes."""
    _, got = in_world(exported(scan), np.eye(4))
    _, shapes = in_world(splats, np.eye(4))
    misses = shape_errors(got, maps @ shapes @ np.swapaxes(maps, -1, -2))
    assert np.quantile(misses, share) < tolerance


def drawn_splats():
    return placed_scans(bpy.context.evaluated_depsgraph_get())[0].instance.splats


@pytest.mark.usefixtures("trained")
def test_a_twist_in_nodes_renders_as_the_twisted_splats_do():
    nodes.twist(import_scan(SPLATS), rate=0.8)
    turns = Rotation.from_rotvec(SPLATS.positions[:, 1:2] * [0, 0.8, 0])
    maps = turns.as_matrix()
    moved = turns.apply(SPLATS.positions.copy())
    maps[:, :, 1] += 0.8 * np.cross([0, 1, 0], moved)
    assert_follows(bpy.context.object, maps, 0.2, 0.95)
    unturned = expected(SPLATS.replace(positions=moved))
    wanted = expected(exported(bpy.context.object))
    assert fidelity(render(), wanted) > 50 > 35 > fidelity(unturned, wanted)


def test_proportional_editing_bends_what_it_reaches_and_leaves_the_rest():
    scan = import_scan(SPLATS)
    scan.rotation_euler = 0, 0, 0
    before = drawn_splats()
    radii = np.linalg.norm(SPLATS.positions - SPLATS.positions[0], axis=1)
    options = {"use_proportional_edit": True, "proportional_size": 1.5, "value": (0.3, 0, 0)}
    in_edit_mode(scan, radii == 0, bpy.ops.transform.translate, **options)
    scan.matrix_world = UPRIGHT.T
    near = (1 - radii / 1.5).clip(min=0)
    slopes = -6 * near * (1 - near) / 1.5 / radii.clip(min=1e-9)  # of the Smooth falloff
    maps = np.tile(np.eye(3), (len(SPLATS), 1, 1))
    maps[:, 0] += 0.3 * slopes[:, None] * (SPLATS.positions - SPLATS.positions[0])
    assert_follows(scan, maps, 0.15, 0.97)
    is_beyond = radii > 1.5 + 0.2  # so that its neighbours stayed too
    assert np.array_equal(drawn_splats().rotations[is_beyond], before.rotations[is_beyond])


def test_apply_transform_and_a_transform_node_need_no_new_upload():
    scan = import_scan(SPLATS)
    before = drawn_splats()
    scan.scale = 1, 2, -3
    ops.transform_apply()
    assert drawn_splats() is before
    nodes.Tree(scan).step("GeometryNodeTransform", {"Rotation": (1, 2, 3)})
    assert drawn_splats() is before


def test_splats_that_nodes_scatter_keep_the_size_that_was_applied():
    scan = import_scan(SPLATS)
    scan.scale = 3, 3, 3
    ops.transform_apply()
    tree = nodes.Tree(scan)
    offset = tree.field("FunctionNodeRandomValue", {"Max": (9, 9, 9)}, data_type="FLOAT_VECTOR")
    tree.step("GeometryNodeSetPosition", {"Offset": offset})
    assert_follows(scan, 3 * np.eye(3))


@pytest.mark.parametrize("is_bent", [False, True])
def test_a_rotation_or_a_scale_that_nodes_store_stands(is_bent):
    scan = import_scan(SPLATS)
    tree = nodes.twist(scan, rate=1) if is_bent else nodes.Tree(scan)
    tree.step("GeometryNodeTransform", {"Rotation": (1, 2, 3), "Scale": (2, 2, 2)})
    tree.store("rotation", "QUATERNION", (0, 0, 0))
    tree.store("scale", "FLOAT_VECTOR", (0.1, 0.02, 0.03))
    _, shapes = in_world(exported(scan), np.eye(4))
    assert abs(shapes - np.diag([0.1, 0.02, 0.03]) ** 2).max() < 1e-7


def test_a_scale_that_nodes_store_is_in_the_axes_of_an_applied_transform():
    scan = import_scan(SPLATS)
    scan.scale = 3, 3, 3
    ops.transform_apply()
    tree = nodes.Tree(scan)
    scale = tree.field(
        "GeometryNodeInputNamedAttribute", {"Name": "scale"}, data_type="FLOAT_VECTOR"
    )
    half = tree.field("ShaderNodeVectorMath", {0: scale, "Scale": 0.5}, operation="SCALE")
    tree.store("scale", "FLOAT_VECTOR", half)
    assert_follows(scan, 1.5 * np.eye(3))
    ops.modifier_apply(modifier=tree.modifier.name)
    assert_follows(scan, 1.5 * np.eye(3))
    bend = nodes.twist(scan, rate=0.3)
    live = np.sort(exported(scan).scales)
    ops.modifier_apply(modifier=bend.modifier.name)
    assert np.sort(exported(scan).scales) == pytest.approx(live, rel=0.01)
    assert live == pytest.approx(1.5 * np.sort(SPLATS.scales), rel=1e-3)


@pytest.mark.parametrize("name", ["tilesplat:rest_position", "tilesplat:*"])
def test_a_scan_without_its_rest_positions_is_still_drawn(name):
    tree = nodes.Tree(import_scan(SPLATS))
    tree.step("GeometryNodeRemoveAttribute", {"Name": name, "Pattern Mode": "Wildcard"})
    assert_follows(bpy.context.object, np.eye(3))
    ops.modifier_apply(modifier=tree.modifier.name)
    assert_follows(bpy.context.object, np.eye(3))


@pytest.mark.parametrize("damage", ["point", "line", "plane", "nan", "reordered"])
@pytest.mark.parametrize("count", [1000, 3000])
def test_bad_positions_give_a_sound_picture(damage, count):
    scan = import_scan(SPLATS)
    values = SPLATS.positions.copy()
    if damage == "reordered":
        values[:count] = np.random.default_rng(0).permutation(values[:count])
    else:
        values[:count] *= {"point": 0, "line": (1, 0, 0), "plane": (1, 1, 0), "nan": np.nan}[damage]
    name = "tilesplat:rest_position" if damage == "reordered" else "position"
    scan.data.attributes[name].data.foreach_set("vector", values.ravel())
    scan.data.update_tag()
    (placed,) = placed_scans(bpy.context.evaluated_depsgraph_get())
    _, shapes = in_world(placed.instance.splats, placed.instance.matrix)
    first = count if damage == "nan" else 0
    _, before = in_world(SPLATS.take(slice(first, None)))
    assert (np.trace(shapes.T) <= 1.01 * np.trace(before.T)).all()
    assert shape_errors(shapes[count - first :], before[count - first :]).max(initial=0) < 1e-4


class Model:
    """For each scan, by name: where its splats are in the world, and their covariances."""

    def __init__(self, seed, folder):
        self.random = np.random.default_rng(seed)
        self.path = folder / "edited.blend"
        self.scans = {}
        self.history = []
        for _ in range(2):
            self.add()
        self.remember()

    def remember(self):
        bpy.ops.ed.undo_push()
        self.history.append(dict(self.scans))

    def pick(self):
        name = self.random.choice(sorted(self.scans))
        select_only(bpy.data.objects[name])
        return bpy.context.object

    def some_of(self, scan):
        """Those on one side of a plane."""
        heights = self.scans[scan.name][0] @ self.random.normal(size=3)
        return heights > np.quantile(heights, self.random.uniform(0.2, 0.8))

    def move(self, scan, matrix, rows=slice(None)):
        centres, shapes = (array.copy() for array in self.scans[scan.name])
        centres[rows] = centres[rows] @ matrix[:3, :3].T + matrix[:3, 3]
        shapes[rows] = matrix[:3, :3] @ shapes[rows] @ matrix[:3, :3].T
        self.scans[scan.name] = centres, shapes

    def keep(self, name, rows):
        return tuple(array[rows] for array in self.scans[name])

    def add(self):
        splats = random_splats(5000, self.random.integers(4), self.random.integers(3))
        self.scans[import_scan(splats).name] = in_world(splats)

    def transform_object(self):
        scan = self.pick()
        turn = Rotation.random(rng=self.random).as_matrix()
        matrix = affine(turn * self.random.uniform(0.6, 1.6), self.random.normal(size=3))
        scan.matrix_world = Matrix(matrix) @ scan.matrix_world
        self.move(scan, matrix)

    def stretch_and_apply(self):
        scan = self.pick()
        ops.transform_apply()
        scan.scale = self.random.uniform(0.7, 1.4, 3) * self.random.choice([1, -1])
        self.move(scan, affine(scan.scale[:]))
        ops.transform_apply()

    def set_origin(self):
        self.pick()
        bpy.context.scene.cursor.location = self.random.normal(size=3)
        ops.origin_set(type="ORIGIN_CURSOR")

    def edit_mode_move(self):
        scan = self.pick()
        rows, shift = self.some_of(scan), self.random.normal(size=3)
        if self.random.random() < 0.3:
            rows = np.arange(len(rows)) == self.random.integers(len(rows))
            shift /= 50
        in_edit_mode(scan, rows, bpy.ops.transform.translate, value=shift)
        self.move(scan, affine(move=shift), rows)

    def edit_mode_scale(self):
        scan = self.pick()
        rows, factors = self.some_of(scan), self.random.uniform(0.7, 1.4, 3)
        options = {"value": factors, "center_override": (0, 0, 0)}
        in_edit_mode(scan, rows, bpy.ops.transform.resize, **options)
        self.move(scan, affine(factors), rows)

    def edit_mode_delete(self):
        scan = self.pick()
        rows = self.random.random(len(scan.data.points)) < 0.1
        in_edit_mode(scan, rows, bpy.ops.pointcloud.delete)
        self.scans[scan.name] = self.keep(scan.name, ~rows)

    def join(self, operator=ops.join):
        if len(self.scans) < 2:
            self.add()
        first, second = self.random.choice(sorted(self.scans), 2, replace=False)
        select_only(bpy.data.objects[first], bpy.data.objects[second])
        operator()
        pairs = zip(self.scans[first], self.scans.pop(second), strict=True)
        self.scans[first] = tuple(map(np.concatenate, pairs))

    def join_scans(self):
        self.join(ops.tilesplat_join)

    def duplicate(self):
        name = self.pick().name
        ops.duplicate()
        self.scans[bpy.context.object.name] = self.scans[name]

    def separate(self):
        scan = self.pick()
        if len(scan.data.points) > 3000:
            set_selection(scan.data, rows := self.some_of(scan))
            ops.tilesplat_separate()
            self.scans[bpy.context.object.name] = self.keep(scan.name, rows)
            self.scans[scan.name] = self.keep(scan.name, ~rows)

    def scale_selected(self):
        scan = self.pick()
        set_selection(scan.data, rows := self.some_of(scan))
        factors = self.random.uniform(0.7, 1.4, 3)
        ops.tilesplat_resize(TRANSFORM_OT_resize={"value": factors})
        middle = self.scans[scan.name][0][rows].mean(axis=0)
        self.move(scan, affine(factors, middle - factors * middle), rows)

    def undo(self):
        if len(self.history) > 1:
            bpy.ops.ed.undo()
            self.history.pop()
            self.scans = dict(self.history[-1])

    def save_and_reopen(self):
        reopen(self.path)
        self.history.clear()

    EDITS = (
        *(transform_object, stretch_and_apply, set_origin, edit_mode_move, edit_mode_scale),
        *(edit_mode_delete, join, join_scans, duplicate, separate, scale_selected),
        *(undo, save_and_reopen),
    )


@pytest.mark.parametrize("seed", range(12))
def test_random_edits_leave_each_splat_where_and_as_a_plain_model_has_it(seed, tmp_path):
    model = Model(seed, tmp_path)
    done = []
    for edit in model.random.choice(Model.EDITS, 20):
        edit(model)
        done.append(edit.__name__)
        if edit is not Model.undo:
            model.remember()
        placed = placed_scans(bpy.context.evaluated_depsgraph_get())
        assert {scan.owner.name for scan in placed} == set(model.scans), done
        for scan in placed:
            centres, shapes = in_world(scan.instance.splats, scan.instance.matrix)
            wanted_centres, wanted_shapes = model.scans[scan.owner.name]
            assert abs(centres - wanted_centres).max() < 3e-4, done
            assert (shape_errors(shapes, wanted_shapes) > 0.02).mean() < 0.01, " ".join(done)
