"""From one frame's renders to the passes of one view of one view layer, band by band."""

from collections.abc import Collection, Iterator
from functools import partial

import numpy as np

from ...backend import Watcher
from ...backend.merge import merge
from ...backend.merge.edges import BLURRED_REACHES
from ...backend.merge.lines import with_lines
from ...backend.merge.passes import RULES, Scans, passes_with_scans, splat_passes
from ...backend.merge.probe import CONTEXT, probe_sheet
from ...backend.merge.surface import Surface
from ...backend.merge.veil import merge_veiled
from ...backend.meshing.sheet import Sheet, joined
from ...backend.shot import Take
from ..scan.colour import view_transform
from .lens import render_region
from .pass_node import PASSES
from .plates import Plates, Renders
from .rig import LINES
from .skin_plates import relighting_in
from .snapshot import Snapshot
from .sources import Source
from .survey import Trait

# In rows, how far the filters of a merge read: for edges alone, and for veils and passes.
_EDGE_MARGIN, _MARGIN = 2, 12

type Passes = dict[str, np.ndarray]


def probe_of(renders: Renders, own: Source, snapshot: Snapshot) -> Sheet:
    may_skip = renders.scene.render.engine == "CYCLES"  # EEVEE traces rays on the screen
    sheets = []
    for band in snapshot.take(own.view, Watcher()).bands(_MARGIN + CONTEXT):
        reach = Plates(renders, own, band.take, snapshot.mist).reach
        sheets.append(probe_sheet(band, reach, may_skip))
    return joined(sheets)


def composed(
    renders: Renders,
    own: Source,
    snapshot: Snapshot | None,
    wanted: Collection[str],
    watcher: Watcher,
) -> Iterator[tuple[slice, Passes]]:
    """Each band's rows in the frame, and its Combined and wanted passes."""
    names = [name for name in RULES if name in wanted and renders.has(own, name)]
    has_splat_passes = any(name in wanted for name in PASSES)
    if not (snapshot and snapshot.labels):
        yield _without_scans(renders, own, names, has_splat_passes)
        return
    take = snapshot.take(own.view, watcher)
    needs = renders.rig.needs
    reads_far = names or needs.probe or needs.mirrors or needs.lighting.has_skins
    margin = _MARGIN if reads_far else _EDGE_MARGIN
    if take.shot.is_blurred:
        margin += BLURRED_REACHES[-1] + BLURRED_REACHES[-2]
    for band in take.bands(margin + renders.rig.line_reach):
        passes = _with_scans(renders, own, snapshot, band.take, names, has_splat_passes)
        yield band.rows, {name: pixels[band.core] for name, pixels in passes.items()}


def _with_scans(
    renders: Renders,
    own: Source,
    snapshot: Snapshot,
    take: Take,
    names: list[str],
    has_splat_passes: bool,
) -> Passes:
    plates = Plates(renders, own, take, snapshot.mist)
    view = view_transform(snapshot.colour).exposed(snapshot.film_exposure)
    draw = partial(take.samples, with_depth=has_splat_passes)
    veil = plates.veil(snapshot.film_exposure)
    relighting = relighting_in(plates, take, snapshot, renders.rig.needs, veil)
    if veil:
        blend = merge_veiled(plates.picture, plates.reach, veil, view, draw, relighting)
    else:
        blend = merge(plates.solid._replace(rgba=plates.picture), view, draw, relighting)
    passes = {"Combined": blend.picture}
    if renders.rig.draws_lines(own.layer):
        lines = plates.pixels(LINES)
        reach = renders.rig.line_reach
        passes["Combined"] = with_lines(blend.picture, lines, plates.own_depth, reach, take)
    if has_splat_passes:
        passes.update(zip(PASSES, splat_passes(plates.own_depth, blend), strict=True))
    if names:
        mesh_depth = np.minimum(plates.own_depth, plates.solid.depth)
        surface = Surface(take, plates.reach, mesh_depth, blend, Trait.VOLUME in renders.rig.survey)
        scans = Scans(surface, snapshot.labels, plates.mist(), plates.pixels("Combined"))
        passes |= passes_with_scans({name: plates.pixels(name) for name in names}, scans)
    return passes


def _without_scans(
    renders: Renders, own: Source, names: list[str], has_splat_passes: bool
) -> tuple[slice, Passes]:
    region = render_region(renders.scene.render)
    read = partial(renders.read, own, window=region)
    passes = {name: read(name) for name in ("Combined", *names)}
    depth = read("Depth")[..., 0]
    if renders.rig.draws_lines(own.layer):
        passes["Combined"] = with_lines(passes["Combined"], read(LINES), depth, 0, None)
    if has_splat_passes:
        passes.update(zip(PASSES, splat_passes(depth, None), strict=True))
    return region[0], passes
