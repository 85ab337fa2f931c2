"""What the add-on shows, and what it leaves behind."""

import re
import threading

import bpy
import pytest

import tilesplat
from support.blender import import_scan, render
from support.scenes import random_splats
from tilesplat.addon import registration
from tilesplat.addon.computer.diagnostics import all_diagnostics
from tilesplat.addon.gpu_setup import task
from tilesplat.addon.render import main_thread
from tilesplat.addon.render.engine import TilesplatEngine
from tilesplat.addon.scan.importer import TILESPLAT_FH_scan
from tilesplat.backend.formats import SUFFIXES
from tilesplat.backend.gpu_setup import cards, install

CLASSES = [each for part in registration._PARTS for each in part.CLASSES]


def our_handlers():
    lists = [getattr(bpy.app.handlers, name) for name in dir(bpy.app.handlers)]
    return [
        f for each in lists if isinstance(each, list) for f in each if "tilesplat" in f.__module__
    ]


def our_keys():
    keymaps = bpy.context.window_manager.keyconfigs.addon.keymaps
    return [item for each in keymaps for item in each.keymap_items if "tilesplat" in item.idname]


@pytest.fixture
def endless_install(monkeypatch, tmp_path):
    def wait(plan, watcher):
        while True:
            watcher.check()

    monkeypatch.setenv("TILESPLAT_GPU", str(tmp_path))
    monkeypatch.setattr(install, "install", wait)
    monkeypatch.setattr(cards, "find_card", lambda: cards.Card("RTX", (8, 6), (13, 0)))


@pytest.mark.usefixtures("endless_install")
def test_disabling_it_in_the_middle_of_work_removes_every_handler_timer_and_thread(scene):
    import_scan(random_splats(3000))
    scene.tilesplat.render.lod, scene.tilesplat.render.budget = "BUDGET", 500
    before = render()
    task.start(cards.plan_for_this_machine())
    assert our_handlers() and our_keys() and threading.active_count() > 2
    tilesplat.unregister()
    try:
        assert (our_handlers(), our_keys(), threading.active_count()) == ([], [], 1)
        assert not any(map(bpy.app.timers.is_registered, [task.follow, main_thread._serve]))
        assert not any("bl_rna" in vars(each) for each in [*CLASSES, TilesplatEngine])
    finally:
        tilesplat.register()
    assert (render() == before).all()


@pytest.mark.usefixtures("endless_install")
def test_install_cuda_respects_the_online_setting_and_can_be_cancelled():
    system = bpy.context.preferences.system
    system.use_online_access = False
    with pytest.raises(RuntimeError, match="Allow Online Access"):
        bpy.ops.preferences.tilesplat_install_cuda()
    assert "Allow Online Access" in all_diagnostics()
    system.use_online_access = True
    bpy.ops.preferences.tilesplat_install_cuda()
    assert task.follow()
    bpy.ops.preferences.tilesplat_cancel_gpu()
    while task.follow():
        pass
    assert (task.STATE.message, task.STATE.watcher) == ("Cancelled. Nothing was installed", None)


def described_things():
    """Every operator, and every property and choice that the interface shows."""
    for cls in CLASSES:
        if issubclass(cls, bpy.types.Operator):
            group, name = cls.bl_idname.split(".")
            yield (rna := getattr(getattr(bpy.ops, group), name).get_rna_type())
        elif issubclass(cls, bpy.types.PropertyGroup):
            rna = cls.bl_rna
        else:
            continue
        for setting in rna.properties:
            is_group = setting.type in {"POINTER", "COLLECTION"}
            if setting.is_runtime and not (setting.is_hidden or is_group):
                yield setting
                yield from getattr(setting, "enum_items", ())


def test_every_control_has_a_tooltip_in_blenders_own_spelling():
    for control in described_things():
        assert control.description, control
        assert not re.search("(?i)colour|grey|centre", control.name + control.description), control


def test_every_format_can_be_dropped():
    assert tuple(TILESPLAT_FH_scan.bl_file_extensions.split(";")) == SUFFIXES


def test_the_sample_scan_renders(scene):
    bpy.ops.object.tilesplat_add_sample()
    assert render()[..., :3].std() > 0.05
