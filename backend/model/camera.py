"""A camera, in COLMAP's convention: X right, Y down, looking along +Z."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ..host.errors import SplatError

# What INRIA's and gsplat's trainers clip at.
DEFAULT_NEAR = 0.01
# Blender's own limit on a render's width and height.
MAX_SIDE = 65536
# OpenGL and Blender cameras look along -Z with Y up.
FLIP_Y_AND_Z = np.diag([1.0, -1.0, -1.0, 1.0])
# The projection is linearised no farther than this share of the frame outside its edges.
FRAME_MARGIN = 0.15

# Some rows and columns of a picture. Each slice has a start and a stop.
type Window = tuple[slice, slice]


@dataclass(frozen=True, eq=False)
class Camera:
    """A point (x, y, z) of the camera's space lands on the pixel (fx x / z + cx, fy y / z + cy).

    The first pixel's centre is (0.5, 0.5). An orthographic camera does not divide by z.
    world_to_camera: [4, 4].
    pixel_size: how many pixels of the final picture one of this camera's spans: see coarser().
    tangent_bounds: replaces clamped_tangents, for a part of a larger frame: see cropped().
    spherical: for a narrow part of a panorama. Depths are distances, and each splat is projected
        about its own direction, so the picture does not depend on where the camera points.
    equirectangular: longitude and minus latitude take the place of x / z and y / z.
    fisheye: for such a lens, its terms: see fisheye.py. Radii are in focal lengths.
    distortion: the most pixels by which the real lens's picture differs from this camera's.
    """

    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float
    world_to_camera: np.ndarray
    near: float = DEFAULT_NEAR
    far: float = math.inf
    orthographic: bool = False
    name: str = ""
    pixel_size: float = 1
    tangent_bounds: tuple[float, float, float, float] | None = None
    spherical: bool = False
    equirectangular: bool = False
    fisheye: tuple[float, ...] = ()
    distortion: float = 0

    def __post_init__(self) -> None:
        matrix = np.array(self.world_to_camera, np.float64)
        matrix.flags.writeable = False
        object.__setattr__(self, "world_to_camera", matrix)
        if not (0 < self.width <= MAX_SIDE and 0 < self.height <= MAX_SIDE):
            size = f"{self.width} x {self.height}"
            raise SplatError(f"A picture is 1 to {MAX_SIDE:,} pixels on each side, not {size}")
        numbers = [self.fx, self.fy, self.cx, self.cy, *matrix.flat]
        if matrix.shape != (4, 4) or not np.isfinite(numbers).all() or min(self.fx, self.fy) <= 0:
            raise SplatError("A camera needs positive focal lengths and a finite 4 x 4 pose")
        if not (self.near < self.far and (self.orthographic or self.near > 0)):
            raise SplatError("A camera's near plane must lie in front of it, before its far plane")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Camera) and all(
            np.array_equal(getattr(self, field.name), getattr(other, field.name))
            for field in fields(self)
        )

    def __hash__(self) -> int:
        return hash((self.width, self.height, self.fx, self.fy))

    @property
    def is_panoramic(self) -> bool:
        return self.equirectangular or bool(self.fisheye)

    @property
    def clamped_tangents(self) -> tuple[float, float, float, float]:
        """The least and greatest x / z, and then y / z, at which the projection is linearised."""
        return self.tangent_bounds or (
            (-FRAME_MARGIN * self.width - self.cx) / self.fx,
            ((1 + FRAME_MARGIN) * self.width - self.cx) / self.fx,
            (-FRAME_MARGIN * self.height - self.cy) / self.fy,
            ((1 + FRAME_MARGIN) * self.height - self.cy) / self.fy,
        )

    def cropped(self, window: Window) -> Self:
        """A camera that draws only that part of this one's picture."""
        rows, columns = window
        return replace(
            self,
            width=columns.stop - columns.start,
            height=rows.stop - rows.start,
            cx=self.cx - columns.start,
            cy=self.cy - rows.start,
            tangent_bounds=self.clamped_tangents,
        )

    def points_at(self, x: np.ndarray, y: np.ndarray, depths: np.ndarray) -> np.ndarray:
        """The points [..., 3] in the world at these places in the picture, and view depths."""
        scale = 1 if self.orthographic else depths
        seen = (x - self.cx) / self.fx * scale, (y - self.cy) / self.fy * scale, depths
        return transformed(np.stack(np.broadcast_arrays(*seen), -1), self.camera_to_world)

    def places_of(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The x and y in the picture of points [..., 3] in the world."""
        x, y, depths = np.moveaxis(transformed(points, self.world_to_camera), -1, 0)
        scale = 1 if self.orthographic else depths.clip(min=self.near)
        return self.fx * x / scale + self.cx, self.fy * y / scale + self.cy

    @property
    def camera_to_world(self) -> np.ndarray:
        return np.linalg.inv(self.world_to_camera)

    def seeing(self, to_world: np.ndarray) -> Self:
        """The same camera, for points that a matrix [4, 4] takes into its world."""
        return replace(self, world_to_camera=self.world_to_camera @ to_world)

    def coarser(self, step: int) -> Self:
        """A camera that samples this one's picture once in each square of `step` pixels.

        Splats keep their size in the final picture, so the mean brightness stays the same.
        """
        lens = {name: getattr(self, name) / step for name in ("fx", "fy", "cx", "cy")}
        size = {"width": -(-self.width // step), "height": -(-self.height // step)}
        return replace(self, **lens, **size, pixel_size=self.pixel_size * step)

    def finer(self, samples: int) -> Self:
        """A camera that samples each pixel of this one's so many times along each side."""
        sizes = "width", "height", "fx", "fy", "cx", "cy"
        lens = {name: getattr(self, name) * samples for name in sizes}
        return replace(self, **lens, pixel_size=self.pixel_size / samples)

    @classmethod
    def look_at(
        cls,
        eye: ArrayLike,
        target: ArrayLike,
        width: int,
        height: int,
        fov_y: float = 50.0,
        up: ArrayLike = (0, -1, 0),
    ) -> Self:
        """A perspective camera. fov_y is in degrees; the default up is that of most scans."""
        forward = np.subtract(target, eye, dtype=np.float64)
        right = np.cross(forward, np.asarray(up))
        axes = np.array([right, np.cross(forward, right), forward])  # [3, 3], a row each
        lengths = np.linalg.norm(axes, axis=1, keepdims=True)
        if not lengths.all():
            raise SplatError("A camera cannot look at its own position, or along its up vector")
        focal = height / 2 / math.tan(math.radians(fov_y) / 2)
        pose = pose_from_axes(axes / lengths, eye)
        return cls(width, height, focal, focal, width / 2, height / 2, pose)

    @classmethod
    def from_opengl(cls, view: ArrayLike, projection: ArrayLike, width: int, height: int) -> Self:
        """From Blender's world-to-view and view-to-clip matrices, each [4, 4]."""
        p = np.array(projection, np.float64).tolist()
        orthographic = p[3][2] == 0
        if orthographic:
            shift_x = p[0][3]
            shift_y = p[1][3]
            near, far = (p[2][3] + 1) / p[2][2], (p[2][3] - 1) / p[2][2]
        else:
            shift_x, shift_y = -p[0][2], -p[1][2]
            # In float32, a very distant far plane rounds to an infinite one.
            near = p[2][3] / (p[2][2] - 1)
            far = p[2][3] / (p[2][2] + 1) if p[2][2] < -1 else math.inf
        return cls(
            width,
            height,
            fx=p[0][0] * width / 2,
            fy=p[1][1] * height / 2,
            cx=(1 + shift_x) * width / 2,
            cy=(1 - shift_y) * height / 2,
            world_to_camera=FLIP_Y_AND_Z @ np.array(view, np.float64),
            near=near,
            far=far,
            orthographic=orthographic,
        )


def eyes_of(cameras: Sequence[Camera]) -> np.ndarray:
    """[N, 3], where they stand."""
    poses = np.array([camera.world_to_camera for camera in cameras])
    return -(np.linalg.pinv(poses[:, :3, :3]) @ poses[:, :3, 3:])[..., 0]


def transformed(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Points [..., 3] through an affine matrix [4, 4]."""
    return points @ matrix[:3, :3].T + matrix[:3, 3]


def pose_from_axes(axes: np.ndarray, eye: ArrayLike) -> np.ndarray:
    """World to camera [4, 4], from the rows right, down and forward [3, 3] and a position [3]."""
    pose = np.eye(4)
    pose[:3, :3] = axes
    pose[:3, 3] = -axes @ np.asarray(eye, np.float64)
    return pose
