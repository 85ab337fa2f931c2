"""Fresh environments to install into. They need uv and the network."""

import subprocess
import sys

TIME_LIMIT = 600


def run(*command, **options):
    """All that it printed."""
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=TIME_LIMIT,
        **options,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def environment(folder, *requirements):
    """The folder of its programs."""
    run("uv", "venv", "--python", sys.executable, folder)
    run("uv", "pip", "install", "--python", folder, *requirements)
    return folder / ("Scripts" if sys.platform == "win32" else "bin")
