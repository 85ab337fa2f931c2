import os
import sys

import bpy
import pytest

import tilesplat
from support.blender import empty_scene


@pytest.fixture(scope="session", autouse=True)
def add_on():
    tilesplat.register()


@pytest.fixture(autouse=True)
def scene(add_on):
    """Black, with a camera and nothing else. Fails the test on an exception in a handler."""
    escaped, hook = [], sys.excepthook
    sys.excepthook = lambda *error: (hook(*error), escaped.append(error[1]))
    bpy.ops.wm.read_homefile(use_factory_startup=True)
    yield empty_scene()
    sys.excepthook = hook
    assert not escaped


@pytest.fixture
def trained(scene):
    """For a test against the float64 reference, which draws as the trainer does."""
    scene.tilesplat.filter = "TRAINED"


@pytest.hookimpl(wrapper=True)
def pytest_sessionfinish(session):
    result = yield
    session.config.add_cleanup(lambda: leave(session.exitstatus))
    return result


def leave(status):
    """The bpy module can hang in a normal exit."""
    sys.stdout.flush()
    os._exit(status)
