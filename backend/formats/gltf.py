"""glTF's KHR_gaussian_splatting, with its earlier drafts and with SPZ inside."""

from typing import Any

import numpy as np

from ..host.errors import SplatError
from ..maths.sh import MAX_DEGREE, dc_from_colour, stack_coefficients
from ..model.axes import GLTF_AXES, Y_UP_AXES
from ..model.splats import Splats
from ..model.training_pixel import training_pixel_from
from ..model.traits import Traits
from .coding import DEGREE_4_NOTE
from .comments import epsg_from, texts_in
from .gltf_file import GltfFile
from .json_file import expecting
from .limits import check_count, check_room
from .scan_file import ScanFile
from .spz import decode_spz
from .survey import placed_as_one

EXTENSION = "KHR_gaussian_splatting"
LINEAR, SRGB = "lin_rec709_display", "srgb_rec709_display"
_SPZ_EXTENSIONS = (
    f"{EXTENSION}_compression_spz_2",
    f"{EXTENSION}_compression_spz",
    "KHR_spz_gaussian_splats_compression",
)
# Nodes can repeat a mesh, and each primitive costs a fraction of a millisecond however small it is.
_MAX_PRIMITIVES = 100_000

type Primitive = dict[str, Any]


def sh_names(degree: int) -> list[str]:
    return [f"SH_DEGREE_{band}_COEF_{n}" for band in range(degree + 1) for n in range(2 * band + 1)]


def is_gltf(file: ScanFile) -> bool:
    if file.is_json:
        return isinstance(file.json, dict) and "asset" in file.json
    return file.start.startswith(b"glTF")


def read_gltf(source: ScanFile) -> Splats:
    with expecting("a glTF file, or it is cut short"):
        file = GltfFile(source)
        placed = []
        for index, (primitive, matrix) in enumerate(file.primitives()):
            if index == _MAX_PRIMITIVES:
                raise SplatError(f"it has more than the limit of {_MAX_PRIMITIVES:,} primitives")
            if _spz_view(primitive) is not None or "SCALE" in _attributes(primitive):
                placed.append((primitive, matrix))
        if not placed:
            raise SplatError("this glTF holds no splats. For meshes, use Blender's own glTF import")
        accessors = [p.get("indices", p["attributes"].get("POSITION")) for p, _ in placed]
        claimed = sum(file.json["accessors"][a]["count"] for a in accessors if a is not None)
        check_count(claimed)
        check_room(claimed, sum("SH_" in name for name in placed[0][0]["attributes"]) or 1)

        scales = {_attributes(p)["SCALE"] for p, _ in placed if _spz_view(p) is None}
        # A draft stored logarithms, with no marker. Only those can be negative.
        logarithmic = any(s.dtype.kind == "i" or (s < 0).any() for s in map(file.stored, scales))
        copies: dict[int, tuple[Primitive, list[np.ndarray]]] = {}
        for primitive, matrix in placed:
            copies.setdefault(id(primitive), (primitive, []))[1].append(matrix)
        parts = []
        total = 0
        for primitive, matrices in copies.values():
            parts.append((_splats(file, primitive, logarithmic), np.array(matrices)))
            check_count(total := total + len(parts[-1][0]) * len(matrices))
        asset = file.json["asset"]
        extras = asset["extras"] if isinstance(asset.get("extras"), dict) else {}
        epsg = epsg_from(extras.get("epsg"))
        splats = placed_as_one(parts, gltf_axes(is_survey="epsg" in extras))
    notes = splats.traits.notes
    if len({part.traits.linear for part, _ in parts}) > 1:
        notes = (*notes, "its parts differ in colour space; all are given the largest one's")
    return splats.with_traits(
        notes=notes,
        comments=(*texts_in(asset.get("copyright")), *texts_in(extras.get("comments"))),
        place=splats.traits.place._replace(epsg=epsg),
    )


def gltf_axes(is_survey: bool) -> str:
    """A map has east along +X and north along -Z, as in 3D Tiles. Any other scan faces +Z."""
    return Y_UP_AXES if is_survey else GLTF_AXES


def _attributes(primitive: Primitive) -> dict[str, int]:
    """The accessors by name, without the extension's prefix or a draft's underscore."""
    return {
        name.removeprefix(f"{EXTENSION}:").removeprefix("_"): accessor
        for name, accessor in primitive.get("attributes", {}).items()
    }


def _spz_view(primitive: Primitive) -> int | None:
    outer = primitive.get("extensions", {})
    extensions = outer | outer.get(EXTENSION, {}).get("extensions", {})
    return next(
        (extensions[name]["bufferView"] for name in _SPZ_EXTENSIONS if name in extensions), None
    )


def _splats(file: GltfFile, primitive: Primitive, logarithmic: bool) -> Splats:
    extension = primitive.get("extensions", {}).get(EXTENSION, {})
    if extension.get("kernel", "ellipse") != "ellipse":
        raise SplatError(
            f"its splats have the kernel '{extension['kernel']}', and only 'ellipse' is known"
        )
    linear = extension.get("colorSpace") == LINEAR
    if (view := _spz_view(primitive)) is not None:
        # It is in the node's axes, whatever SPZ says.
        return decode_spz(bytes(file.view(view))).with_traits(linear=linear)

    attributes = _attributes(primitive)
    rows = file.stored(primitive["indices"])[:, 0] if "indices" in primitive else slice(None)

    def read(name: str) -> np.ndarray:
        return file.floats(attributes[name])[rows]

    degrees = [d for d in range(1, MAX_DEGREE + 1) if attributes.keys() >= set(sh_names(d)[1:])]
    base, *rest = sh_names(max(degrees, default=0))
    dc = read(base) if base in attributes else dc_from_colour(read("COLOR_0")[:, :3])
    extras = extension.get("extras")
    extras = extras if isinstance(extras, dict) else {}
    traits = Traits(
        antialiased=extras.get("antialiased") is True,
        training_pixel=training_pixel_from(extras.get("training_pixel")),
        linear=linear,
        notes=(DEGREE_4_NOTE,) if "SH_DEGREE_4_COEF_0" in attributes else (),
    )
    return Splats(  # with copies, which do not keep the file mapped
        positions=read("POSITION").copy(),
        scales=np.exp(read("SCALE")) if logarithmic else read("SCALE").copy(),
        rotations=np.roll(read("ROTATION"), 1, axis=1),
        opacities=(
            read("OPACITY")[:, 0] if "OPACITY" in attributes else read("COLOR_0")[:, 3]
        ).copy(),
        sh=stack_coefficients([dc, *map(read, rest)]),
        traits=traits,
        copy=False,
    )
