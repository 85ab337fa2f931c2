"""Print a scan's count, SH degree, format and bounds, and what slows or spoils it."""

import json
from argparse import ArgumentParser, Namespace

import numpy as np

from ..backend import read_splats
from ..backend.model.axes import upright_turn


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> None:
    from ..backend.editing.health import check_scan  # late, because SciPy takes a while to load

    splats = read_splats(options.file)
    findings = check_scan(splats)
    centres = splats.positions + np.array(splats.traits.place.shift)
    bounds = (
        {"min": centres.min(0).tolist(), "max": centres.max(0).tolist()} if len(splats) else None
    )
    facts = {
        "count": len(splats),
        "sh_degree": splats.sh_degree,
        "format": splats.traits.source.format,
        "bounds": bounds,
        "antialiased": splats.antialiased,
        "dropped": splats.dropped,
    }
    if splats.traits.place.is_known:
        place = splats.traits.place.turned(upright_turn(splats.traits.up))
        facts |= {"map_origin": place.origin.tolist(), "epsg": place.epsg}
    if options.json:
        names = "count", "sh_degree", "memory", "blending"
        checks = {
            finding.kind: {name: getattr(finding, name) for name in names} for finding in findings
        }
        print(json.dumps(facts | {"findings": checks}))
        return
    corners = [", ".join(_rounded(value) for value in corner) for corner in (bounds or {}).values()]
    for name, value in (facts | {"bounds": " to ".join(f"({c})" for c in corners)}).items():
        print(f"{name:12} {value}")
    for finding in findings:
        print(f"{'finding':12} {finding.title}; removing that {finding.gain}")


def _rounded(value: float) -> str:
    """Map coordinates keep their metres."""
    return f"{value:.4g}" if abs(value) < 1000 else f"{value:.1f}"
