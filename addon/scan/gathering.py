"""Make one scan of the selected ones, for an export."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from bpy.types import Object, PointCloud

from ...backend import Instance, SplatError, Splats
from ...backend.exporting import Writer, as_one_placed, blank_frame
from ...backend.model.axes import upright_turn
from ...backend.model.linked import LinkedScan, StandIn
from ...backend.model.siting import GLTF_HEADING, way_back
from ...backend.model.traits import USUAL_UP, Z_UP, MapPlace, Triple, merged_comments
from ..common.types import Context
from .attributes import read_attributes
from .borrowed import scans_borrowed_by
from .extras import UsersValues, to_extras, users_values
from .identify import is_scan, options_of
from .placed import PlacedScan, ScanKey, object_and_owner, scans_in
from .record import FileRecord, joint_record

# For a frame of a sequence, whose splats have their file's extras already.
_NO_VALUES = UsersValues(0, {})


def gatherer_of_selected(
    context: Context, writer: Writer, owners: set[Object] | None = None
) -> Callable[[], tuple[Splats, np.ndarray]]:
    """It gives the selected scans as they stand in the world, less the turn that stood them up.

    They are one scan and a matrix [4, 4]. Any thread may call it.
    owners: for one frame of a range, those that were selected at its start. Such a frame may show
        nothing, but must leave nothing out.
    """
    selected, values, broken = _scans_of(context, owners or selected_owners(context))
    if broken and (owners or not selected):
        raise SplatError(". ".join(broken))
    if not (selected or owners):
        raise SplatError("The selected scans show nothing at this frame")
    if not selected:
        return lambda: (blank_frame(), np.eye(4))
    notes = [f"{problem}, so it was left out" for problem in broken]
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
        splats = blank_frame() if owners and not len(placed.splats) else placed.splats
        splats = splats.with_traits(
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
        own = values.get(id(scan.local), _NO_VALUES)
        key = id(scan.local), scan.source
        if own.columns and key not in shared:
            extras = to_extras(own, records[scan.source].columns)
            shared[key] = scan.instance.splats.replace(extras=extras)
        instances.append(
            replace(scan.instance, splats=shared[key]) if own.columns else scan.instance
        )
    return instances


def selected_owners(context: Context) -> set[Object]:
    """The selected objects that are scans, or that show some."""
    entries = context.evaluated_depsgraph_get().object_instances
    showing = {
        object_and_owner(each)[1] for each in entries if each.object and is_scan(each.object)
    }
    selected = (obj for obj in context.view_layer.objects if obj.select_get())
    owners = {obj for obj in selected if obj in showing or (is_scan(obj) and obj.visible_get())}
    if not owners:
        raise SplatError("Select the scans to export")
    return owners


def _scans_of(
    context: Context, owners: set[Object]
) -> tuple[list[PlacedScan], dict[int, UsersValues], list[str]]:
    """With their other attributes, by the id of their `local`, and why any others are broken."""
    values = {}

    def read(_key: ScanKey, cloud: PointCloud, stored: PointCloud | None) -> Instance:
        local = read_attributes(cloud, stored)
        if not isinstance(local.splats, StandIn):
            values[id(local)] = users_values(cloud, np.ones(len(local.splats), bool), stored)
        return local

    scans, broken = scans_in(context.evaluated_depsgraph_get(), read, owners.__contains__)
    for scan in scans:
        if isinstance(scan.instance.splats, LinkedScan):
            raise SplatError(f"'{scan.owner.name}': {LinkedScan.refusal}")
    return scans, values, list(broken.values())


def _makers_of(source: Object) -> list[Object]:
    """It, and the scans whose splats its nodes bring in."""
    return [source, *(scans_borrowed_by(source) if source.modifiers else [])]
