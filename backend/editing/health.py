"""Find what slows or spoils a scan, and what removing it would gain."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from ..maths.sh import C0, coefficient_count
from ..model.splats import Splats

KINDS = {
    "floaters": "Floaters",
    "giants": "Giant splats",
    "faint": "Nearly invisible splats",
    "sh": "SH bands that add nothing",
}
_SAMPLES = 20_000
# Three steps of an 8-bit picture, at its very centre.
_FAINT = 3 / 255
# A giant's standard deviation is more than this share of the subject's radius.
_GIANT = 0.3
# A floater has fewer than this many neighbours within this many times the usual distance to them.
_LEAST_NEIGHBOURS, _USUAL_DISTANCES = 24, 7
# A sky is sparse too, but its splats touch, and so hang together or on to the rest. Two touch when
# they are closer than this many standard deviations.
_TOUCHING = 4
# A band adds nothing if it changes colours by less than this, as a root mean square: 54 dB.
_UNSEEN = 0.5 / 255


@dataclass(frozen=True)
class Finding:
    kind: str
    rows: np.ndarray  # [N] bool, the splats to remove; none for "sh"
    sh_degree: int  # what is left
    memory: float  # the share of it that would be saved
    blending: float  # the share of the splats' area, which the time to blend follows

    @property
    def count(self) -> int:
        return int(np.count_nonzero(self.rows))

    @property
    def title(self) -> str:
        amount = f"above degree {self.sh_degree}" if self.kind == "sh" else f"{self.count:,}"
        return f"{KINDS[self.kind]}: {amount}"

    @property
    def gain(self) -> str:
        blending = "" if self.kind == "sh" else f", {self.blending:.1%} of blending"
        return f"saves {self.memory:.1%} of memory{blending}"

    def removed_from(self, splats: Splats) -> Splats:
        fewer = splats.take(~self.rows)
        return fewer.replace(sh=fewer.sh[:, : coefficient_count(self.sh_degree)])


def check_scan(splats: Splats) -> list[Finding]:
    """A finding for each kind of fault that the scan has."""
    if not len(splats):
        return []
    x, y, z = abs(splats.scales.T).astype(np.float64)
    longest = np.maximum(np.maximum(x, y), z)
    areas = np.sqrt((x * y) ** 2 + (y * z) ** 2 + (z * x) ** 2)
    sample = np.random.default_rng(0).choice(len(splats), min(len(splats), _SAMPLES), replace=False)
    some = splats.positions[sample].astype(np.float64)
    radius = np.quantile(np.linalg.norm(some - np.median(some, axis=0), axis=1), 0.9)
    # Out to where it fades below one step of a picture.
    covers = areas * np.log((255 * splats.opacities).clip(min=1)) + 1e-300
    masks = {
        "floaters": _floaters(splats.positions, longest, sample),
        "giants": longest > _GIANT * max(radius, 10 * np.median(longest[sample])),
        "faint": splats.opacities < _FAINT,
    }
    findings = [
        Finding(
            kind,
            rows,
            splats.sh_degree,
            float(rows.mean()),
            float(covers[rows].sum() / covers.sum()),
        )
        for kind, rows in masks.items()
        if rows.any()
    ]
    degree = _needed_degree(
        splats.sh[sample], (areas * splats.opacities.clip(min=0))[sample] + 1e-300
    )
    if degree < splats.sh_degree:
        floats = [11 + 3 * coefficient_count(bands) for bands in (degree, splats.sh_degree)]
        findings.append(
            Finding("sh", np.zeros(len(splats), bool), degree, 1 - floats[0] / floats[1], 0)
        )
    return findings


def _floaters(positions: np.ndarray, longest: np.ndarray, sample: np.ndarray) -> np.ndarray:
    lonely = np.zeros(len(positions), bool)
    if len(positions) <= 2 * _LEAST_NEIGHBOURS:
        return lonely
    # Splats at one place count as one: a k-d tree cannot divide them, and would search them all.
    codes = positions.view(np.uint32).astype(np.uint64) @ np.array(
        [1, 0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], np.uint64
    )
    order = codes.argsort()
    distinct = np.sort(order[np.append(True, np.diff(codes[order]) != 0)])
    tree: Any = KDTree(positions[distinct], 32, compact_nodes=False, balanced_tree=False)
    usual = np.median(tree.query(positions[sample[:2000]], [_LEAST_NEIGHBOURS])[0])
    if not usual < np.inf:
        return lonely
    least = _USUAL_DISTANCES * usual
    # Most splats share a cell of this diagonal with enough others, and need no search.
    cells = (
        np.floor(positions * np.float32(3**0.5 / least)).clip(-(2**20), 2**20 - 1).astype(np.int64)
    )
    _, cell_of, crowds = np.unique(
        cells @ [1, 1 << 21, 1 << 42], return_inverse=True, return_counts=True
    )
    doubtful = np.flatnonzero(crowds[cell_of] < _LEAST_NEIGHBOURS)
    distances, neighbours = tree.query(positions[doubtful], _LEAST_NEIGHBOURS, workers=-1)
    is_sparse = distances[:, -1] > least
    sparse = doubtful[is_sparse]
    distances = distances[is_sparse]
    neighbours = distinct[neighbours[is_sparse]]
    starts, turns = np.nonzero(
        distances < _TOUCHING * np.sqrt(longest[sparse, None] * longest[neighbours])
    )
    nodes = np.full(len(positions), len(sparse))  # all that are not sparse are one node, the last
    nodes[sparse] = np.arange(len(sparse))
    links = np.ones(len(starts), bool), (starts, nodes[neighbours[starts, turns]])
    groups = connected_components(coo_array(links, shape=(len(sparse) + 1,) * 2), directed=False)[1]
    lonely[sparse] = (groups[:-1] != groups[-1]) & (
        np.bincount(groups)[groups[:-1]] < _LEAST_NEIGHBOURS
    )
    return lonely


def _needed_degree(sh: np.ndarray, weights: np.ndarray) -> int:
    """sh: [n, K, 3]. A coefficient c changes colour by C0 c, as a root mean square."""
    changes = C0**2 * np.average((sh.astype(np.float64) ** 2).mean(axis=2), 0, weights)  # [K]
    return next(d for d in range(4) if changes[coefficient_count(d) :].sum() < _UNSEEN**2)
