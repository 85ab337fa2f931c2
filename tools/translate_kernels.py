"""Translate the Slang kernels to WGSL and CUDA C++, with the layouts that they share with Python.

Run it after changing either. The text is committed, so that a user needs no compiler.
"""

# The package is this repository's root, where pyright does not look for it by its name.
# pyright: reportMissingImports=false

import argparse
import ctypes
import json
import re
import shutil
import sys
import tempfile
from importlib import metadata
from pathlib import Path
from typing import Any

from tilesplat.backend.layout import packing, rules
from tilesplat.backend.model import adjustments
from tilesplat.backend.raster import display
from tilesplat.backend.raster.device import layout
from tilesplat.backend.raster.view import Triple, View

FOLDER = Path(layout.__file__).parent
NOTICE = "// Written by tools/translate_kernels.py. Do not edit.\n"
CONSTANTS = {
    layout: [name for name in vars(layout) if name.isupper()],
    display: [name for name in vars(display) if name.isupper()],
    packing: [
        *("CHUNK", "CLUSTER", "BOUNDS_SIZE", "CROWD_STEPS"),
        *("POSITION", "SHAPE", "LOG_OPACITY", "SOURCE", "COLOUR", "SH_STEP", "SH"),
        "SH_STEP_MANTISSA_BITS",
    ],
    rules: [
        "SCALED_UP_TO",
        "RAMP_SLOPE",
        "LOG2_MIN_ALPHA",
        "MAX_ALPHA",
        "SIGMAS_TO_BASE_2",
        "BOUNDS_SLACK",
        "ROUNDING",
        "REACH_SLACK",
        "MAX_LAYERS",
    ],
    adjustments: ["IS_SPHERE", "KEEPS_INSIDE", "HARDNESS", "CROP_SIZE"],
}
# Every thread that projects a splat reads these, and so they are read four words at a time.
QUAD_STRUCTS = View, layout.Placement
TABLE_STRUCTS = *QUAD_STRUCTS, layout.Page, layout.Part, layout.Cluster
STRUCTS = layout.FrameConstants, layout.Threshold, *TABLE_STRUCTS
# Not float3, which WGSL pads and CUDA does not.
TYPES: dict[Any, str] = {int: "uint", float: "float", Triple: "Triple"}
_ENTRY_POINT = re.compile(r"numthreads\((\w+), 1, 1\)\]\nvoid (\w+)\((.*?)\) \{", re.DOTALL)
# Slang leaves out the buffers that a kernel does not use, and gives `turn` one with no name.
_BINDING = re.compile(r"@binding\((\d+)\).* entryPointParams_(?:(\w+)_)?0 :")


def layout_text() -> str:
    lines = [NOTICE]
    for module, names in CONSTANTS.items():
        for name in names:
            value = getattr(module, name)
            literal = f"{value}u" if isinstance(value, int) else repr(value)
            lines.append(f"static const {TYPES[type(value)]} {name} = {literal};")
    lines += ["", "struct Triple { float x, y, z; };"]
    for struct in STRUCTS:
        fields = [f"    {TYPES[kind]} {name};" for name, kind in struct.__annotations__.items()]
        lines += ["", f"struct {struct.__name__} {{", *fields, "};"]
        lines += reader_of(struct) if struct in TABLE_STRUCTS else []
    return "\n".join(lines) + "\n"


def reader_of(struct: type) -> list[str]:
    """Its size in a buffer's items, and a function that reads one from among other things."""
    name = struct.__name__
    is_in_quads = struct in QUAD_STRUCTS
    assignments = []
    for field, kind in struct.__annotations__.items():
        for part in (".x", ".y", ".z") if kind is Triple else ("",):
            index = len(assignments)
            word = f"quad_{index // 4}[{index % 4}]" if is_in_quads else f"words[at + {index}]"
            assignments.append(
                f"    item.{field}{part} = {word if kind is int else f'asfloat({word})'};"
            )
    item, unit, size = "uint", "WORDS", len(assignments)
    loads = []
    if is_in_quads:
        item, unit, size = "uint4", "QUADS", -(-size // 4)
        loads = [f"    uint4 quad_{index} = words[at + {index}];" for index in range(size)]
    return [
        f"static const uint {name.upper()}_{unit} = {size}u;",
        f"{name} read_{name.lower()}(StructuredBuffer<{item}> words, uint at) {{",
        *(*loads, f"    {name} item;", *assignments, "    return item;", "}"),
    ]


class Compiler:
    """The slangpy wheel has no slangc, but its library takes the same arguments."""

    def __init__(self) -> None:
        files = metadata.files("slangpy") or []
        library = next(file for file in files if "slang-compiler" in file.name)
        self._slang = slang = ctypes.CDLL(str(library.locate()))
        slang.spCreateSession.restype = slang.spCreateCompileRequest.restype = ctypes.c_void_p
        slang.spGetDiagnosticOutput.restype = slang.spGetEntryPointSource.restype = ctypes.c_char_p
        self._session = ctypes.c_void_p(slang.spCreateSession(None))

    def translate(self, source: Path, entry_point: str, target: str) -> str:
        slang = self._slang
        words = [str(source), "-entry", entry_point, "-target", target]
        words += ["-line-directive-mode", "none", "-o", "-"]  # without -o, there is no CUDA text
        arguments = (ctypes.c_char_p * len(words))(*map(str.encode, words))
        request = ctypes.c_void_p(slang.spCreateCompileRequest(self._session))
        status = slang.spProcessCommandLineArguments(request, arguments, len(words))
        if status < 0 or slang.spCompile(request) < 0:
            raise SystemExit(slang.spGetDiagnosticOutput(request).decode())
        return slang.spGetEntryPointSource(request, 0).decode()


def without_prelude(cuda: str) -> str:
    """raster/cuda/prelude.cu takes the place of Slang's own, which ends in a directive."""
    return cuda.rpartition("#endif\n")[2]


def generate(folder: Path) -> dict[str, str]:
    """The text of each generated file. folder: empty, to work in."""
    shutil.copytree(FOLDER / "shaders", folder / "shaders")
    files = {"layout.slang": layout_text()}
    (folder / "generated").mkdir()
    (folder / "generated" / "layout.slang").write_text(files["layout.slang"], "utf-8")
    compiler = Compiler()
    kernels = {}
    constants = vars(packing) | vars(layout)
    for source in sorted((folder / "shaders").glob("*.slang")):
        for threads, name, parameters in _ENTRY_POINT.findall(source.read_text("utf-8")):
            wgsl = compiler.translate(source, name, "wgsl")
            files[f"{name}.wgsl"] = NOTICE + wgsl
            files[f"{name}.cu"] = NOTICE + without_prelude(compiler.translate(source, name, "cuda"))
            names = re.findall(r"(?:uniform uint|>) (\w+)", parameters)
            kernels[name] = {
                "threads": constants[threads],
                "parameters": names,
                "bindings": {buffer or "turn": int(at) for at, buffer in _BINDING.findall(wgsl)},
            }
    return files | {"kernels.json": json.dumps(kernels, indent=1) + "\n"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the text is not current")
    checks = parser.parse_args().check
    with tempfile.TemporaryDirectory() as folder:
        wanted = generate(Path(folder))
    target = FOLDER / "generated"
    found = {file.name: file.read_text("utf-8") for file in target.iterdir()}
    outdated = sorted(name for name in wanted | found if wanted.get(name) != found.get(name))
    if checks and outdated:
        print(f"Run tools/translate_kernels.py to update {', '.join(outdated)}", file=sys.stderr)
        return 1
    for name in outdated:
        if name in wanted:
            (target / name).write_text(wanted[name], "utf-8", newline="\n")
        else:
            (target / name).unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
