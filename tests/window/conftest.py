from contextlib import ExitStack, closing

import pytest

from support.window import BLENDER_ROOT, Window


def pytest_configure(config):
    meaning = "changes more than a new file undoes, so the next test starts a new Blender"
    config.addinivalue_line("markers", f"spoils_blender: {meaning}")


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """Blender's."""
    if not BLENDER_ROOT:
        pytest.skip("TILESPLAT_WINDOW_ROOT is not set: see tools/build_window_root.py")
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="session")
def idle_windows():
    """The Blender that the last test left fit for the next, if it did."""
    windows = []
    yield windows
    for window in windows:
        with closing(window):
            assert_quits_cleanly(window)


def assert_no_traceback(window):
    output = window.new_output()
    assert "Traceback" not in output, output


def assert_quits_cleanly(window):
    assert window.quit() == 0
    assert_no_traceback(window)


@pytest.fixture
def window(home, idle_windows, request):
    """A Blender with its default scene. It must print no traceback, and in the end quit cleanly."""
    failures = request.session.testsfailed
    window = idle_windows.pop() if idle_windows else Window(home)
    with ExitStack() as cleanup:
        cleanup.callback(window.close)
        window.input("mousemove", 500, 400)
        yield window
        has_failed = request.session.testsfailed > failures
        if has_failed or request.node.get_closest_marker("spoils_blender"):
            assert_quits_cleanly(window)
            return
        window.start_new_file()
        assert_no_traceback(window)
        for scan in home.glob("*.ply"):  # the next test's would seem to be frames of one sequence
            scan.unlink()
        cleanup.pop_all()
        idle_windows.append(window)
