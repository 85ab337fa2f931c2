"""Cycles writes no depth for a holdout, so a side scene renders holdouts as solid objects."""

from collections.abc import Iterator

import bpy
from bpy.types import LayerCollection, Scene, ViewLayer

from ..scan.identify import is_scan
from .journal import Journal


def move_holdouts_to_collections(scene: Scene, journal: Journal) -> None:
    """An object's own switch holds in every scene. A collection's can be set for each."""
    holdouts = {obj for obj in scene.objects if obj.is_holdout and not is_scan(obj)}
    if not holdouts:
        return
    for layer in scene.view_layers:
        collection = journal.temporary(bpy.data.collections.new(".Tilesplat holdouts"))
        in_layer = {obj for part in _rendered(layer) for obj in part.collection.objects}
        for obj in holdouts & in_layer:
            collection.objects.link(obj)
        scene.collection.children.link(collection)
        for other_layer in scene.view_layers:
            use = other_layer.layer_collection.children[collection.name]
            use.exclude = other_layer != layer
            use.holdout = True
    for obj in holdouts:
        journal.assign(obj, is_holdout=False)


def has_holdout_collection(scene: Scene) -> bool:
    return any(part.holdout for layer in scene.view_layers for part in _rendered(layer))


def make_holdouts_solid(side: Scene) -> None:
    for layer in side.view_layers:
        for part in _rendered(layer):
            part.holdout = False


def _rendered(layer: ViewLayer) -> Iterator[LayerCollection]:
    """The collections that a view layer renders."""
    waiting = [layer.layer_collection]
    for part in waiting:  # grows as children are found
        if part and not part.collection.hide_render:
            if not part.exclude:
                yield part
            waiting += part.children
