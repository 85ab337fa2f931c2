"""The backward pass, against finite differences of the float64 reference and against torch."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from support import reference
from support.scenes import outside_camera, random_splats
from tilesplat.backend import Instance
from tilesplat.backend.refine.backward import BackwardPass
from tilesplat.backend.refine.projection_gradients import AREA
from tilesplat.backend.refine.trainable import TrainableScan, in_rows, parameters_of
from tilesplat.backend.refine.twin import draw_differentiably

FIELDS = {
    "position": slice(0, 3),
    "scale": slice(3, 6),
    "rotation": slice(6, 10),
    "opacity": slice(10, 11),
    "sh": slice(11, None),
}
CAMERAS = {
    "outside": outside_camera(43, 37),
    "close": replace(outside_camera(43, 37), fx=150, fy=120, cx=30),
    "orthographic": replace(outside_camera(43, 37), fx=15, fy=17, orthographic=True),
}


def cpu_gradients(splats, camera, target, antialiased=False, threads=None):
    """[N, C]."""
    scan = TrainableScan(parameters_of(splats))
    with BackwardPass(Instance(splats, antialiased=antialiased), threads) as backward:
        found = backward.gradients(scan, camera, target)
    chunks = np.zeros_like(scan.parameters)
    own = np.where(found.findings[:, AREA, None] > 0, found.parameters, 0)
    chunks.reshape(-1, 4, *chunks.shape[1:])[found.clusters] = own.reshape(-1, 4, *own.shape[1:])
    return in_rows(chunks, len(splats))


class Exact(SimpleNamespace):
    """Splats in float64."""

    def __len__(self):
        return len(self.positions)


def loss(rows, camera, target, antialiased):
    sh = rows[:, FIELDS["sh"]].reshape(len(rows), -1, 3)
    splats = Exact(
        positions=rows[:, FIELDS["position"]],
        scales=np.exp(rows[:, FIELDS["scale"]]),
        rotations=rows[:, FIELDS["rotation"]],
        opacities=1 / (1 + np.exp(-rows[:, 10])),
        sh=sh,
        sh_degree=round(sh.shape[1] ** 0.5) - 1,
    )
    instance = SimpleNamespace(splats=splats, matrix=np.eye(4), antialiased=antialiased)
    return ((reference.draw([instance], camera) - target) ** 2).sum() / 2


def scene(count, degree, camera):
    """With splats that are opaque, that are black in a channel, and that lie beside the frame."""
    splats = random_splats(count, degree, seed=degree)
    sh = splats.sh.copy()
    sh[::5, 0, 1] = -4
    opacities = np.where(np.arange(count) % 4, splats.opacities, 0.999)
    splats = splats.replace(scales=2 * splats.scales, sh=sh, opacities=opacities)
    return splats, np.random.default_rng(1).random((camera.height, camera.width, 4))


@pytest.mark.parametrize(
    ("view", "degree", "antialiased"),
    [
        ("outside", 3, False),
        ("outside", 1, True),
        ("close", 2, False),
        ("orthographic", 3, True),
        ("close", 0, True),
    ],
)
def test_each_fields_gradient_is_the_references_slope(view, degree, antialiased):
    camera = CAMERAS[view]
    splats, target = scene(70, degree, camera)
    found = cpu_gradients(splats, camera, target, antialiased)
    rows = parameters_of(splats).astype(float)
    random = np.random.default_rng(2)
    for name, columns in FIELDS.items():
        for _ in range(4):
            # So small a step that no pixel crosses the alpha of 1/255, where the picture jumps.
            step = np.zeros_like(rows)
            step[:, columns] = 1e-9 * random.normal(size=step[:, columns].shape)
            ahead, back = (loss(rows + s * step, camera, target, antialiased) for s in (1, -1))
            size = 1e-9 * float(np.linalg.norm(found[:, columns]))
            assert size > 0
            assert (found * step).sum() == pytest.approx((ahead - back) / 2, abs=4e-3 * size), name


def test_threads_change_only_the_rounding_and_a_second_run_no_bit():
    camera = outside_camera(200, 150)
    splats, target = scene(30_000, 1, camera)
    splats = splats.replace(scales=splats.scales / 8)
    one, three, again = (cpu_gradients(splats, camera, target, threads=n) for n in (1, 3, 3))
    assert np.array_equal(three, again)
    assert np.linalg.norm(one - three) < 1e-4 * np.linalg.norm(one)


@pytest.mark.parametrize(
    ("view", "antialiased"), [("outside", False), ("close", True), ("orthographic", False)]
)
def test_torch_draws_the_reference_and_has_the_cpus_gradient_for_every_splat(view, antialiased):
    camera = CAMERAS[view]
    splats, target = scene(300, 3, camera)
    placement = Instance(splats, antialiased=antialiased)
    parameters = torch.tensor(parameters_of(splats), requires_grad=True)
    picture = draw_differentiably(parameters, placement, camera)
    assert reference.psnr(picture.detach(), reference.draw([placement], camera)) > 60
    (((picture - torch.tensor(target)) ** 2).sum() / 2).backward()
    found = cpu_gradients(splats, camera, target, antialiased)
    for name, columns in FIELDS.items():
        wanted = parameters.grad[:, columns].numpy()
        assert abs(found[:, columns] - wanted).max() < 3e-3 * abs(wanted).max(), name
