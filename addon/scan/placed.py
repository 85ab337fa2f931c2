"""Find the scans of an evaluated scene."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary, ref

import numpy as np
from bpy.types import Depsgraph, DepsgraphObjectInstance, Object, PointCloud

from ...backend import Crop, Grade, Instance, SplatError, Splats
from ...backend.editing.inheriting import Origin, inherit
from ...backend.model.lighting import Lighting
from ...backend.model.linked import require_editable
from ...backend.sequence.scan import SequenceScan
from ..common.types import untyped
from .attributes import read_attributes, rest_of_splats
from .binding import require_sound_bindings
from .borrowed import scans_borrowed_by
from .crops import crops_of
from .evaluation import Evaluation
from .identify import cloud_of, is_scan, is_sequence, options_of, original_of
from .scan_options import LIGHTING, LOOK
from .sequences import splats_now


class ScanKey(NamedTuple):
    """Tells a placed scan from the others, and is the same at another time of the same frame."""

    owner_uid: int
    object_uid: int
    persistent_id: tuple[int, ...]


class PlacedScan(NamedTuple):
    """One copy of a scan in an evaluated scene."""

    owner: Object  # the original object that shows or hides it: itself, or what instances it
    instance: Instance  # in the world, with its grade and its crops
    local: Instance  # its data, in the object's space
    key: ScanKey
    is_holdout: bool
    is_indirect: bool  # its collection is set to Indirect Only
    source: Object  # the original scan
    owner_matrix: np.ndarray  # [4, 4], into the world
    lighting: Lighting
    # Of a scan that was trimmed to a shot: gives the splats that it was trimmed from.
    read_whole: Callable[[], Splats] | None

    @property
    def whole(self) -> Instance:
        """For all but the camera's own rays. A trimmed scan's is read only now."""
        return (
            replace(self.instance, splats=self.read_whole()) if self.read_whole else self.instance
        )


class _Shared(NamedTuple):
    """What all the copies have in common that one owner makes of one object's data."""

    key: tuple[int, int]
    local: Instance
    adjusted: Instance
    crops: list[Crop]
    scan_matrix: np.ndarray  # [4, 4], of the scan that those belong to
    is_holdout: bool
    is_indirect: bool
    owner_matrix: np.ndarray
    lighting: Lighting
    read_whole: Callable[[], Splats] | None


class SceneScans(NamedTuple):
    placed: list[PlacedScan]
    broken: dict[Object, str]  # by owner: why it cannot be drawn, in words that name it


# Gives an evaluated point cloud's data, as read_attributes() does. A caller may have a cache.
type Reader = Callable[[ScanKey, PointCloud, PointCloud | None], Instance]
# For borrowed splats: the scans that they last came from, and what those made of them.
# It is None where that is no change, because an entry that held its own key would never go.
_inherited: WeakKeyDictionary[Splats, tuple[object, Splats | None]] = WeakKeyDictionary()


def object_and_owner(entry: DepsgraphObjectInstance) -> tuple[Object, Object]:
    """The evaluated object, and the original that shows or hides it: see PlacedScan."""
    obj = entry.object
    assert obj
    return obj, original_of(entry.parent or obj if entry.is_instance else obj)


def _read_afresh(_key: ScanKey, cloud: PointCloud, stored: PointCloud | None) -> Instance:
    return read_attributes(cloud, stored)


def scans_in(
    depsgraph: Depsgraph,
    read: Reader = _read_afresh,
    is_wanted: Callable[[Object], bool] = lambda _: True,
    source: Object | None = None,
) -> SceneScans:
    """What the viewport and F12 both draw. is_wanted: is asked of each owner.

    source: only the copies of this scan.
    """
    placer = _Placer(depsgraph, read)
    found = SceneScans([], {})
    for entry in depsgraph.object_instances:
        if not (entry.show_self and entry.object and is_scan(entry.object)):
            continue
        obj, owner = object_and_owner(entry)
        if owner in found.broken or not is_wanted(owner) or source not in (None, original_of(obj)):
            continue
        try:
            if scan := placer.place(entry, obj, owner):
                found.placed.append(scan)
        except SplatError as error:
            is_named = f"'{owner.name}'" in str(error)
            found.broken[owner] = str(error) if is_named else f"'{owner.name}': {error}"
    return found


def placed_scans(depsgraph: Depsgraph, read: Reader = _read_afresh) -> list[PlacedScan]:
    """For a picture that would be wrong without any one of them."""
    placed, broken = scans_in(depsgraph, read)
    if broken:
        raise SplatError(". ".join(broken.values()))
    return placed


class _Placer:
    def __init__(self, depsgraph: Depsgraph, read: Reader) -> None:
        self._depsgraph = depsgraph
        self._reader = read
        self._evaluation = Evaluation(depsgraph)
        # By the addresses of the evaluated and the stored data, which linked duplicates share.
        self._data: dict[tuple[int, int], Instance] = {}
        # By the object and the address of the evaluated data, which its instances share.
        self._locals: dict[tuple[Object, int], tuple[Instance, Instance] | None] = {}
        self._shared: dict[tuple[Object, Object, int], _Shared | None] = {}
        self._lightings: dict[Object, Lighting] = {}

    def place(
        self, entry: DepsgraphObjectInstance, obj: Object, owner: Object
    ) -> PlacedScan | None:
        """None for a sequence that shows nothing now.

        A forest has thousands of copies, so this does only what differs among them.
        """
        original = original_of(obj)
        cloud = cloud_of(obj)
        persistent_id = tuple(untyped(entry.persistent_id))
        shared_key = owner, original, cloud.as_pointer()
        if shared_key not in self._shared:
            key = ScanKey(owner.session_uid, original.session_uid, persistent_id)
            self._shared[shared_key] = self._shared_by(key, owner, original, cloud)
        shared = self._shared[shared_key]
        if shared is None:
            return None
        to_world = np.array([row[:] for row in untyped(entry.matrix_world)])
        instance = _moved(shared.adjusted, to_world)
        if crops := shared.crops:
            if owner != original:  # it takes its crops along
                back_to_scan = shared.scan_matrix @ np.linalg.pinv(to_world)
                crops = [crop.through(back_to_scan) for crop in crops]
            instance = replace(instance, crops=tuple(crops))
        return PlacedScan(
            owner=owner,
            instance=instance,
            local=shared.local,
            key=ScanKey(*shared.key, persistent_id),
            is_holdout=shared.is_holdout,
            is_indirect=shared.is_indirect,
            source=original,
            owner_matrix=shared.owner_matrix,
            lighting=shared.lighting,
            read_whole=shared.read_whole,
        )

    def _shared_by(
        self, key: ScanKey, owner: Object, original: Object, cloud: PointCloud
    ) -> _Shared | None:
        data_key = original, cloud.as_pointer()
        if data_key not in self._locals:
            self._locals[data_key] = self._data_and_adjusted(key, original, cloud)
        if (data := self._locals[data_key]) is None:
            return None
        local, adjusted = data
        scan = original.evaluated_get(self._depsgraph)
        shown = owner.evaluated_get(self._depsgraph)
        layer = self._depsgraph.view_layer_eval
        crops = crops_of(scan, self._evaluation)
        return _Shared(
            key=key[:2],
            local=local,
            adjusted=adjusted,
            crops=crops,
            scan_matrix=self._evaluation.world_matrix(scan) if crops else np.eye(4),
            is_holdout=scan.is_holdout or shown.is_holdout or shown.holdout_get(view_layer=layer),
            is_indirect=shown.indirect_only_get(view_layer=layer),
            owner_matrix=np.array(shown.matrix_world),
            lighting=self._lighting_of(original).exposed(adjusted.grade.exposure),
            read_whole=self._whole_reader(key, scan),
        )

    def _whole_reader(self, key: ScanKey, scan: Object) -> Callable[[], Splats] | None:
        """scan: evaluated. One that modifiers change is no longer a part of the whole."""
        whole = options_of(scan).whole
        if whole is None or scan.modifiers:
            return None
        stored = untyped(whole.original)
        read = self._reader
        return cache(lambda: read(key._replace(object_uid=stored.session_uid), stored, None).splats)

    def _lighting_of(self, obj: Object) -> Lighting:
        """One that only borrows splats, and has no settings of its own, takes the lender's."""
        if obj not in self._lightings:
            options = options_of(obj.evaluated_get(self._depsgraph))
            lighting = Lighting(*(self._evaluation.value(options, name) for name in LIGHTING))
            if lighting == Lighting() and not is_scan(obj):
                lighting = next(map(self._lighting_of, scans_borrowed_by(obj)), lighting)
            self._lightings[obj] = lighting.effective()
        return self._lightings[obj]

    def _read(self, key: ScanKey, cloud: PointCloud, stored: PointCloud | None) -> Instance:
        addresses = cloud.as_pointer(), stored.as_pointer() if stored else 0
        if addresses not in self._data:
            self._data[addresses] = self._reader(key, cloud, stored)
        return self._data[addresses]

    def _data_and_adjusted(
        self, key: ScanKey, original: Object, cloud: PointCloud
    ) -> tuple[Instance, Instance] | None:
        """Both in the object's space. The second has its look, and what it inherits."""
        lenders = scans_borrowed_by(original) if original.modifiers else []
        maker = original if is_scan(original) or len(lenders) != 1 else lenders[0]
        stored = cloud_of(maker) if original.modifiers and is_scan(maker) else None
        for scan in original, *lenders:
            require_sound_bindings(scan, self._depsgraph)
        local = self._read(key, cloud, stored)
        adjusted = self._with_look(local, original)
        if lenders:
            adjusted = self._as_borrowed(key, local, adjusted, cloud, original, lenders)
        if not isinstance(local.splats, SequenceScan):
            return local, adjusted
        player = next(filter(is_sequence, (original, *lenders)), original)
        splats = splats_now(local.splats, player.evaluated_get(self._depsgraph), self._evaluation)
        if splats is None:
            return None
        return replace(local, splats=splats), replace(adjusted, splats=splats)

    def _as_borrowed(
        self,
        key: ScanKey,
        local: Instance,
        adjusted: Instance,
        cloud: PointCloud,
        original: Object,
        lenders: list[Object],
    ) -> Instance:
        """`adjusted`, with the crops and the looks of the scans that nodes brought in."""
        is_own = is_scan(original)
        lent = [self._as_lent(key, lender) for lender in lenders]
        has_own_settings = is_own or adjusted.grade != Grade() or options_of(original).crops
        if not is_own:
            scale = adjusted.training_scale * lent[0].training_scale
            adjusted = replace(adjusted, antialiased=lent[0].antialiased, training_scale=scale)
        if len(lent) == 1 and not has_own_settings:
            adjusted = replace(adjusted, grade=lent[0].grade)
            if local.splats is lent[0].splats:  # moved as a whole, so the crops can stay live
                return _moved(lent[0], local.matrix @ np.linalg.pinv(lent[0].matrix))
            lent = [replace(lent[0], grade=Grade())]
        splats = self._inheriting(local, cloud, original, dict(zip(lenders, lent, strict=True)))
        return replace(adjusted, splats=splats)

    def _as_lent(self, key: ScanKey, lender: Object) -> Instance:
        """In the world, with its look and its crops."""
        scan = lender.evaluated_get(self._depsgraph)
        stored = cloud_of(lender) if lender.modifiers else None
        key = key._replace(object_uid=lender.session_uid)
        local = self._read(key, self._cloud_lent_by(lender), stored)
        instance = _moved(self._with_look(local, lender), self._evaluation.world_matrix(scan))
        return replace(instance, crops=tuple(crops_of(scan, self._evaluation)))

    def _cloud_lent_by(self, lender: Object) -> PointCloud:
        """Its stored points, if its own nodes leave nothing but instances of them."""
        evaluated = lender.evaluated_get(self._depsgraph)
        return cloud_of(evaluated if is_scan(evaluated) else lender)

    def _inheriting(
        self, local: Instance, cloud: PointCloud, host: Object, lent: dict[Object, Instance]
    ) -> Splats:
        """With the lenders' crops and looks put into the splats that came from each."""
        splats = local.splats
        if all(each.grade == Grade() and not each.crops for each in lent.values()):
            return splats
        require_editable(splats)
        # Object Info leaves splats where they were in the world, and Collection Info in the host.
        places = [local.matrix]
        if len(lent) + is_scan(host) > 1:
            places.append(self._evaluation.world_matrix(host) @ local.matrix)
        facts = [(ref(i.splats), i.grade, i.crops, i.matrix.tobytes()) for i in lent.values()]
        facts = facts, np.array(places).tobytes()
        last_facts, result = _inherited.get(splats, (None, None))
        if last_facts != facts:
            origins = [
                Origin(lender.name, each, rest_of_splats(self._cloud_lent_by(lender), each.splats))
                for lender, each in lent.items()
            ]
            own_origin = None
            if is_scan(host):
                own = _moved(read_attributes(cloud_of(host)), self._evaluation.world_matrix(host))
                own_origin = Origin(host.name, own, rest_of_splats(cloud_of(host), own.splats))
            result = inherit(splats, rest_of_splats(cloud, splats), places, origins, own_origin)
            _inherited[splats] = facts, None if result is splats else result
        return splats if result is None else result

    def _with_look(self, local: Instance, obj: Object) -> Instance:
        options = options_of(obj.evaluated_get(self._depsgraph))
        grade = Grade(*(self._evaluation.value(options, name) for name in LOOK))
        return replace(
            local,
            grade=grade,
            antialiased=options.antialiased,
            training_scale=options.training_scale,
        )


def _moved(instance: Instance, matrix: np.ndarray) -> Instance:
    """With its crops. matrix: [4, 4]."""
    back = np.linalg.pinv(matrix) if instance.crops else matrix
    crops = tuple(crop.through(back) for crop in instance.crops)
    return replace(instance, matrix=matrix @ instance.matrix, crops=crops)
