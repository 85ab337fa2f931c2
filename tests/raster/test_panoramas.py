"""Every back end's panorama, against its definition: see docs/rasterizer.md."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from support import reference
from support.scenes import affine, axis_camera, plain_splats, random_splats
from tilesplat.backend import Camera, Instance, Renderer, Settings, Watcher
from tilesplat.backend.shot import Moment, Panorama, Shot, Take

pytestmark = pytest.mark.slow
WIDTH, HEIGHT = 160, 80
WHOLE = Panorama("equirectangular", WIDTH, HEIGHT, (-np.pi, -np.pi / 2), (2 * np.pi, np.pi))


def drawn(instance, renderer, turn=(0, 0, 0), limit=None):
    pose = affine(Rotation.from_rotvec(turn).as_matrix())
    shot = Shot([Moment(0, Camera(WIDTH, HEIGHT, 1, 1, 0, 0, pose), [instance])], panorama=WHOLE)
    limits = None if limit is None else np.full((1, HEIGHT, WIDTH), limit, np.float32)
    return Take(shot, renderer, Settings(), Watcher()).sharp(limits).layers[0]


def by_definition(instance, turn, limit=np.inf):
    """Each splat lies on the plane that faces the camera, and they blend by their distance."""
    longitude, latitude = np.meshgrid(
        (np.arange(WIDTH) + 0.5) / WIDTH * 2 * np.pi - np.pi,
        (np.arange(HEIGHT) + 0.5) / HEIGHT * np.pi - np.pi / 2,
    )
    rings = np.cos(latitude)
    rays = np.dstack([rings * np.sin(longitude), np.sin(latitude), rings * np.cos(longitude)])
    rays = rays @ Rotation.from_rotvec(turn).as_matrix()
    centres, shapes, opacities, colours, _ = reference.in_camera(instance, axis_camera(), 3)
    distances = np.linalg.norm(centres, axis=1)
    picture = np.zeros((HEIGHT, WIDTH, 4))
    for index in np.argsort(distances)[: (distances < limit).sum()]:
        ahead = centres[index] / distances[index]
        axes = np.linalg.svd(ahead[None])[2][1:]  # [2, 3], across that plane
        flat = axes @ shapes[index] @ axes.T / distances[index] ** 2
        flat += 0.3 * (2 * np.pi / WIDTH) ** 2 * np.eye(2)
        offsets = rays @ axes.T / (rays @ ahead).clip(min=1e-9)[..., None]
        squares = np.einsum("hwi,ij,hwj->hw", offsets, np.linalg.inv(flat), offsets)
        alpha = np.minimum(opacities[index] * np.exp(-squares / 2), 0.99) * (rays @ ahead > 0)
        weight = alpha * (alpha >= 1 / 255) * (1 - picture[..., 3])
        picture += weight[..., None] * [*colours[index], 1]
    return picture


def shell(count, size, distances):
    heights, turns = np.linspace(-1, 1, count), np.arange(count) * np.pi * (3 - 5**0.5)
    rings = np.sqrt(1 - heights**2)
    ways = np.column_stack([rings * np.cos(turns), rings * np.sin(turns), heights])
    return plain_splats(ways * np.c_[distances], size, 0.5 + 0.45 * ways, 0.8)


def test_large_splats_are_projected_about_their_own_directions(backend):
    cloud = random_splats(150, spread=3)
    cloud = cloud.take(np.linalg.norm(cloud.positions, axis=1) > 2)
    large = cloud.replace(scales=0.15 + cloud.scales)
    instance, turn = Instance(large, affine((1, -1.3, 0.9), (0.1, 0, 0.2))), (0.4, -0.9, 0.2)
    error = abs(drawn(instance, Renderer(backend), turn) - by_definition(instance, turn))
    assert error.max() < 12 / 255
    assert error.mean() < 0.7 / 255


def test_a_mesh_hides_splats_by_their_distance(backend):
    instance = Instance(shell(60, 0.3, np.resize([3, 5], 60)))
    picture = drawn(instance, Renderer(backend), limit=4)
    assert abs(picture - by_definition(instance, (0, 0, 0), limit=4)).max() < 8 / 255


@pytest.mark.parametrize("columns", [7, 20])
def test_turning_only_slides_it_even_when_all_distances_tie(backend, columns):
    instance, renderer = Instance(shell(400, 0.5, np.full(400, 3.7))), Renderer(backend)
    turned = drawn(instance, renderer, (0, columns * 2 * np.pi / WIDTH, 0))
    assert abs(drawn(instance, renderer) - np.roll(turned, -columns, axis=1)).max() < 3 / 255
