import pytest

from support.window import BLENDER_ROOT, Window


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """Blender's. It keeps the compiled kernels from test to test."""
    if not BLENDER_ROOT:
        pytest.skip("TILESPLAT_WINDOW_ROOT is not set: see tools/build_window_root.py")
    return tmp_path_factory.mktemp("home")


@pytest.fixture
def window(home):
    """A new Blender with its default scene. It must quit cleanly, and print no traceback."""
    window = Window(home)
    try:
        window.input("mousemove", 500, 400)
        yield window
        window.run("bpy.app.timers.register(lambda: bpy.ops.wm.quit_blender() and None)")
        assert window.process.wait(60) == 0
        output = window.new_output()
        assert "Traceback" not in output, output
    finally:
        window.close()
