"""The picture, straight from its rules: a float64 loop over splats, with no tiles.

It shares no code and no constant with the product.
"""

import math

import numpy as np
from numpy.polynomial import Legendre

from .kept_pictures import kept_on_disk


def rotation_matrices(quaternions):
    """[N, 3, 3], by turning each axis with v + 2 w (q x v) + 2 q x (q x v)."""
    unit = quaternions / np.linalg.norm(quaternions, axis=1, keepdims=True)
    w, q = unit[:, :1], unit[:, 1:]
    return np.stack([v + 2 * np.cross(q, np.cross(q, v) + w * v) for v in np.eye(3)], axis=2)


def covariances(splats):
    axes = rotation_matrices(splats.rotations.astype(float)) * splats.scales[:, None]
    return axes @ axes.transpose(0, 2, 1)


def harmonics(directions, degree):
    """[N, K]: real spherical harmonics with the Condon-Shortley phase, from their definition."""
    x, y, z = directions.T
    columns = []
    for band in range(degree + 1):
        for order in range(-band, band + 1):
            m = abs(order)
            ratio = math.factorial(band - m) / math.factorial(band + m)
            norm = math.sqrt((2 * band + 1) / (4 * math.pi) * ratio * (2 if m else 1))
            around = (x + 1j * y) ** m
            polar = (-1) ** m * Legendre.basis(band).deriv(m)(z)
            columns.append(norm * polar * (around.imag if order < 0 else around.real))
    return np.stack(columns, axis=1)


def in_camera(instance, camera, sh_degree):
    splats, matrix = instance.splats, camera.world_to_camera @ instance.matrix
    linear = matrix[:3, :3]
    centres = splats.positions @ linear.T + matrix[:3, 3]
    rays = np.tile([0.0, 0.0, 1.0], (len(splats), 1)) if camera.orthographic else centres
    directions = rays @ np.linalg.pinv(linear).T
    directions /= np.maximum(np.linalg.norm(directions, axis=1, keepdims=True), 1e-300)
    basis = harmonics(directions, min(sh_degree, splats.sh_degree))
    colours = np.maximum(0, 0.5 + np.einsum("nk,nkc->nc", basis, splats.sh[:, : basis.shape[1]]))
    shapes, filtered = (
        linear @ covariances(splats) @ linear.T,
        np.full(len(splats), instance.antialiased),
    )
    return centres, shapes, splats.opacities.astype(float), colours, filtered


@kept_on_disk
def draw(instances, camera, sh_degree=3, limit=None):
    """[H, W, 4] float64. limit: [H, W], the view depth of the nearest mesh."""
    parts = [in_camera(instance, camera, sh_degree) for instance in instances]
    centres, shapes, opacities, colours, filtered = (
        np.concatenate(each) for each in zip(*parts, strict=True)
    )
    order = np.argsort(centres[:, 2], kind="stable")
    depths = centres[order, 2]
    order = order[(camera.near <= depths) & (depths <= camera.far) & (opacities[order] >= 1 / 255)]
    centres, shapes, opacities, colours = (a[order] for a in (centres, shapes, opacities, colours))
    filtered = filtered[order]
    blur = np.where(filtered, 0.1, 0.3)[:, None]

    size = np.array([camera.width, camera.height])
    focal, principal = np.array([camera.fx, camera.fy]), np.array([camera.cx, camera.cy])
    z = np.ones((len(centres), 1)) if camera.orthographic else centres[:, 2:]
    pixels = focal * centres[:, :2] / z + principal
    jacobians = np.zeros((len(centres), 2, 3))
    jacobians[:, [0, 1], [0, 1]] = focal / z
    if not camera.orthographic:
        bounds = (-principal - 0.15 * size) / focal, (1.15 * size - principal) / focal
        jacobians[:, :, 2] = -focal * np.clip(centres[:, :2] / z, *bounds) / z
    sharp = jacobians @ shapes @ jacobians.transpose(0, 2, 1)
    flat = sharp + blur[..., None] * np.eye(2)
    dimming = np.sqrt(np.linalg.det(sharp).clip(min=0) / np.linalg.det(flat))
    opacities = np.where(filtered, opacities * dimming, opacities)
    conics = np.linalg.inv(flat)
    # Alpha is under 1/255 outside this window, so leaving the rest out changes nothing.
    reach = (
        np.sqrt(2 * np.log((255 * opacities).clip(min=1))[:, None] * flat[:, [0, 1], [0, 1]]) + 1
    )
    windows = np.hstack([(pixels - reach).clip(0, size), (pixels + reach).clip(0, size)])

    # The densest points along the rays lie on the plane through the centre that has this normal.
    blurred = shapes.copy()
    blurred[:, [0, 1], [0, 1]] += blur * (z / focal) ** 2
    blurred[:, 2, 2] += 1e-16
    sight = np.tile([0.0, 0.0, 1.0], (len(centres), 1)) if camera.orthographic else centres
    normals = np.linalg.solve(blurred, sight[..., None])[..., 0]

    colour, clear = np.zeros((camera.height, camera.width, 3)), np.ones(size[::-1])
    columns, rows = np.arange(camera.width) + 0.5, np.arange(camera.height)[:, None] + 0.5
    for index, (left, top, right, bottom) in enumerate(windows.astype(int).tolist()):
        if left == right or top == bottom:
            continue
        window = slice(top, bottom), slice(left, right)
        x, y = columns[left:right], rows[top:bottom]
        dx, dy = x - pixels[index, 0], y - pixels[index, 1]
        (a, b), (_, c) = conics[index].tolist()
        alpha = opacities[index] * np.exp(-0.5 * (a * dx * dx + c * dy * dy) - b * dx * dy)
        alpha = np.minimum(alpha, 0.99) * (alpha >= 1 / 255)
        if limit is not None:
            alpha *= _in_front(camera, x, y, centres[index], normals[index], limit[window])
        weight = alpha * clear[window]
        colour[window] += weight[..., None] * colours[index]
        clear[window] -= weight
    return np.dstack([colour, 1 - clear])


def _in_front(camera, x, y, centre, normal, limit):
    """Whether each pixel's ray meets the plane before the limit."""
    sideways = normal[0] * (x - camera.cx) / camera.fx + normal[1] * (y - camera.cy) / camera.fy
    if camera.orthographic:
        return (normal @ centre - sideways) / normal[2] < limit
    depth = normal @ centre / (sideways + normal[2])
    return np.isinf(limit) | ((depth > 0) & (depth < limit))


def psnr(picture, expected):
    error = np.mean((np.asarray(picture, float) - expected) ** 2)
    return math.inf if error == 0 else -10 * math.log10(error)
