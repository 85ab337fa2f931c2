"""Make one scan of the selected ones, for an export."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from bpy.types import Object, PointCloud

from ...backend import Instance, SplatError, Splats
from ...backend.exporting import Writer, as_one_placed
from ...backend.model.axes import upright_turn
from ...backend.model.linked import NOT_EDITABLE, LinkedScan
from ...backend.model.siting import GLTF_HEADING, way_back
from ...backend.model.traits import USUAL_UP, Z_UP, MapPlace, Triple, merged_comments
from ..common.types import Context
from .attributes import read_attributes
from .borrowed import scans_borrowed_by
from .extras import UsersValues, to_extras, users_values
from .identify import is_scan, options_of
from .placed import PlacedScan, ScanKey, scans_in
from .record import FileRecord, joint_record


def gatherer_of_selected(
    context: Context, writer: Writer
) -> Callable[[], tuple[Splats, np.ndarray]]:
    """It gives the selected scans as they stand in the world, less the turn that stood them up.

    They are one scan and a matrix [4, 4]. Any thread may call it.
    """
    selected, values, notes = _selected_scans(context)
    selected.sort(key=lambda scan: -len(scan.instance.splats))  # the largest speaks for them all
    makers = {source: _makers_of(source) for source in dict.fromkeys(s.source for s in selected)}
    records = {source: joint_record(objects) for source, objects in makers.items()}
    to_file, up, place = _frame_of_the_file(selected, records, writer)
    instances = _with_extras(selected, values, records)

    antialiased = bool(instances[0].antialiased)
    if any(instance.antialiased != antialiased for instance in instances):
        notes.append("A file has one anti-aliasing flag, so all have the largest scan's")
    if len({record.site.anchor for record in records.values() if record.site}) > 1:
        notes.append("The scans are of different surveys, and all are put on the largest one's map")
    if not writer.keeps_sh and any(instance.splats.sh_degree for instance in instances):
        notes.append(f"A {writer.ending} file cannot hold view-dependent color")
    comments = merged_comments(record.comments for record in records.values())

    def gather() -> tuple[Splats, np.ndarray]:
        placed = as_one_placed(instances, to_file, writer.keeps_sh)
        splats = placed.splats.with_traits(
            antialiased=antialiased, up=up, notes=tuple(notes), comments=comments, place=place
        )
        return splats, placed.matrix

    return gather


def _frame_of_the_file(
    selected: list[PlacedScan], records: dict[Object, FileRecord], writer: Writer
) -> tuple[np.ndarray, Triple, MapPlace]:
    """The matrix [4, 4] from the world into it, its up, and its place on the map."""
    move = np.eye(4)
    place = MapPlace()
    for scan in selected:
        if site := records[scan.source].site:
            if writer.keeps_map_place:
                move, place = way_back(site, scan.instance.matrix), site.place
            else:  # tiles still fit each other in the world's coordinates
                place = MapPlace(offset=site.anchor, epsg=site.place.epsg)
            break
    usual = Z_UP if place.is_known else USUAL_UP
    owners = {scan.owner for scan in selected}
    ups = {tuple(options_of(owner).file_up) if is_scan(owner) else usual for owner in owners}
    up = ups.pop() if len(ups) == 1 else usual
    turn = upright_turn(up).T
    if writer.ending == ".glb" and not place.is_known:
        turn = turn @ GLTF_HEADING
    return turn @ move, up, place.turned(turn)


def _with_extras(
    selected: list[PlacedScan], values: dict[int, UsersValues], records: dict[Object, FileRecord]
) -> list[Instance]:
    """Copies of one scan still share their splats."""
    shared: dict[tuple[int, Object], Splats] = {}
    instances = []
    for scan in selected:
        own = values[id(scan.local)]
        key = id(scan.local), scan.source
        if own.columns and key not in shared:
            extras = to_extras(own, records[scan.source].columns)
            shared[key] = scan.instance.splats.replace(extras=extras)
        instances.append(
            replace(scan.instance, splats=shared[key]) if own.columns else scan.instance
        )
    return instances


def _selected_scans(context: Context) -> tuple[list[PlacedScan], dict[int, UsersValues], list[str]]:
    """With their other attributes, by the id of their `local`, and notes on any that are broken."""
    values = {}

    def read(_key: ScanKey, cloud: PointCloud, stored: PointCloud | None) -> Instance:
        local = read_attributes(cloud, stored)
        values[id(local)] = users_values(cloud, np.ones(len(local.splats), bool), stored)
        return local

    depsgraph = context.evaluated_depsgraph_get()
    selected, broken = scans_in(depsgraph, read, lambda owner: owner.select_get())
    if not selected:
        raise SplatError(". ".join(broken.values()) or "Select the scans to export")
    for scan in selected:
        if isinstance(scan.instance.splats, LinkedScan):
            raise SplatError(f"'{scan.owner.name}': {NOT_EDITABLE}")
    return selected, values, [f"{problem}, so it was left out" for problem in broken.values()]


def _makers_of(source: Object) -> list[Object]:
    """It, and the scans whose splats its nodes bring in."""
    return [source, *(scans_borrowed_by(source) if source.modifiers else [])]
