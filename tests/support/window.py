"""A real Blender on a screen of its own, driven by the keyboard and the mouse."""

import json
import os
import subprocess
import time
from pathlib import Path
from textwrap import dedent

import numpy as np
import pytest
from PIL import ImageGrab
from platformdirs import user_cache_path

from .scenes import ROOT

BLENDER_ROOT = os.environ.get("TILESPLAT_WINDOW_ROOT")
WIDTH, HEIGHT = 1280, 800
# Against a hang. The first frame compiles the kernels, and CI runs other suites meanwhile.
PATIENCE = 240
# Compiled kernels and shaders are kept from run to run.
CACHE = user_cache_path("tilesplat-tests") / "window"


def blender_command(folder, *arguments, display=""):
    """With this checkout as a read-only extension, no network, and `folder` as its home."""
    extension = folder / "user/extensions/user_default/tilesplat"
    extension.mkdir(parents=True, exist_ok=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    variables = {
        "PATH": "/usr/bin",
        "HOME": folder,
        "TMPDIR": folder,
        "BLENDER_USER_RESOURCES": folder / "user",
        "DISPLAY": display,
        "PYTHONUNBUFFERED": "1",
    }
    return [
        *("bwrap", "--bind", BLENDER_ROOT, "/", "--dev", "/dev", "--proc", "/proc"),
        *("--bind", "/tmp", "/tmp", "--bind", folder, folder, "--ro-bind", ROOT, extension),
        *("--bind", CACHE, folder / ".cache"),
        *("--unshare-net", "--die-with-parent", "--clearenv"),
        *(word for item in variables.items() for word in ("--setenv", *item)),
        *("blender", "--addons", "bl_ext.user_default.tilesplat", *arguments),
    ]


class Window:
    def __init__(self, folder):
        self.folder = folder
        self._log = folder / "blender.log"
        self._log_read = 0
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE
        )
        self._display = f":{int(self._server.stdout.readline())}"
        driver = folder / "driver.py"
        driver.write_text(Path(__file__).with_name("window_driver.py").read_text())
        command = blender_command(folder, "--python", driver, display=self._display)
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log)

    def start_new_file(self):
        self.run("start_new_file()")
        self.wait_until("has_new_file")

    def quit(self):
        """Returns Blender's exit status."""
        self.run("bpy.app.timers.register(lambda: bpy.ops.wm.quit_blender() and None)")
        return self.process.wait(60)

    def close(self):
        for process in self.process, self._server:
            process.terminate()
            process.wait()
        self._server.stdout.close()

    def run(self, source):
        """Run statements in Blender, in its 3D view. Returns the value of a last expression."""
        draft, reply = self.folder / "request.draft", self.folder / "reply"
        draft.write_text(dedent(source))
        draft.replace(self.folder / "request")
        self.wait_until(reply.exists)
        answer = json.loads(reply.read_text())
        reply.unlink()
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def wait_until(self, condition):
        """condition: a function, or an expression for Blender."""
        deadline = time.monotonic() + PATIENCE
        while not (self.run(condition) if isinstance(condition, str) else condition()):
            assert self.process.poll() is None, f"Blender has ended:\n{self.new_output()}"
            if time.monotonic() > deadline:
                ImageGrab.grab(xdisplay=self._display).save(screenshot := self.folder / "stuck.png")
                pytest.fail(f"Never true: {condition}. See {screenshot}\n{self.new_output()}")
            time.sleep(0.05)

    def input(self, *words):
        """xdotool's commands. Returns when Blender has had time to take the events."""
        variables = os.environ | {"DISPLAY": self._display}
        subprocess.run(["xdotool", *map(str, words)], env=variables, check=True)
        for _ in range(2):
            self.run("None")

    def click(self, x, y):
        self.input("mousemove", round(x), round(y))
        self.input("click", 1)

    def drag(self, button, *points):
        self.input("mousemove", *points[0])
        self.input("mousedown", button)
        for point in points[1:]:
            self.input("mousemove", *point)
        self.input("mouseup", button)

    def screen(self):
        """[H, W, 3], from 0 to 1."""
        return np.asarray(ImageGrab.grab(xdisplay=self._display).convert("RGB")) / 255

    def new_output(self):
        output = self._log.read_bytes()
        start, self._log_read = self._log_read, len(output)
        return output[start:].decode(errors="replace")
