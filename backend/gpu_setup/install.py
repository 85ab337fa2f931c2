"""Run pip into a new folder, test what it installed, and only then put that to use."""

import os
import re
import secrets
import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from urllib.request import getproxies

from ..host.errors import FileLocked, SplatError
from ..host.following import run_following
from ..host.gpu_packages import foreign_torch, gpu_folder, installed_packages, pointer_file
from ..host.python_process import python_command
from ..host.replacing import replacing
from ..host.watcher import Watcher
from .cards import InstallPlan
from .folders import scratch_folder, sweep

_FULL_DISK = "The disk of {folder} is full. Free {room:.0f} GB there, and try again"
_PROXY = "The proxy did not pass the download on. Check HTTPS_PROXY, and try again"
_NO_NETWORK = "The download failed. Check the connection, and try again"
# What pip's output may hold, in order of precedence, and what that means.
_CAUSES = {
    r"No space left|Errno 28|not enough space|WinError 112|Disk quota": _FULL_DISK,
    r"ProxyError|407 Proxy|proxy-connection": _PROXY,
    r"SSLError|CERTIFICATE_VERIFY": (
        "The download's certificate is not trusted, as behind some proxies. Set PIP_CERT to the "
        "proxy's certificate, and try again"
    ),
    r"Connection ?(Error|broken|reset|refused)|Timeout|timed out|[Ii]ncomplete": _NO_NETWORK,
    r"No module named pip": "This Blender has no pip. Install pip, or use Blender's own download",
    r"No matching distribution": "No ready-made {build} was found for this system",
    r"is invalid|BadZipFile|DO NOT MATCH THE HASHES": "A download was damaged. Try again",
}


def install(plan: InstallPlan, watcher: Watcher, wheels: Path | None = None) -> str:
    """Returns the test's result. wheels: a folder to install from, with no network."""
    if other := foreign_torch():
        raise SplatError(
            f"Another PyTorch is in use, from {other}, and Blender can load only one. If CUDA "
            "does not work with it, disable the add-on that brings it, and restart Blender"
        )
    folder = gpu_folder()
    packages = folder / f"packages-{os.getpid()}-{secrets.token_hex(3)}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        sweep()
        if shutil.disk_usage(folder).free < _room(plan):
            raise SplatError(_FULL_DISK.format(folder=folder, room=_room(plan) / 1e9))
        _run_pip(plan, packages, wheels, watcher)
        result = _run_trial(plan, packages, watcher)
        with replacing(pointer_file()) as pointer:
            pointer.write(packages.name.encode())
    except FileLocked:
        raise
    except OSError as error:
        raise SplatError(
            f"{folder} cannot be written ({error.strerror}). Fix that, and try again"
        ) from error
    finally:
        if installed_packages() != packages:
            shutil.rmtree(packages, ignore_errors=True)
    sweep()
    return result


def remove() -> None:
    """Delete the install. What Windows keeps because it is loaded goes at the next start."""
    packages = installed_packages()
    pointer_file().unlink(missing_ok=True)
    if packages:
        shutil.rmtree(packages, ignore_errors=True)
        with suppress(ValueError):
            sys.path.remove(str(packages))
    sweep()


def log_file() -> Path:
    return gpu_folder() / "last-failure.log"


def _room(plan: InstallPlan) -> float:
    return plan.download_bytes + plan.installed_bytes


def _run_pip(plan: InstallPlan, packages: Path, wheels: Path | None, watcher: Watcher) -> None:
    options = ["--target", str(packages), "--only-binary=:all:", "--no-user", "--no-cache-dir"]
    options += ["--no-input", "--no-compile", "--disable-pip-version-check", "--progress-bar=raw"]
    if wheels:
        options += ["--no-index", "--find-links", str(wheels.absolute())]
    elif plan.extra_index:
        options += ["--extra-index-url", plan.extra_index]
    finished = current = 0

    def follow(line: str) -> bool:
        nonlocal finished, current
        if found := re.match(r"Progress (\d+) of", line):
            finished = finished + current * (int(found[1]) < current)
            current = int(found[1])
            watcher.report("Downloading", min((finished + current) / plan.download_bytes, 0.99))
        elif line.startswith("Installing collected"):
            watcher.report("Installing")
        return found is not None

    watcher.report("Downloading", 0)
    (scratch := scratch_folder()).mkdir(exist_ok=True)
    variables = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(scratch)) | {
        "PIP_REQUIRE_VIRTUALENV": "0"
    }
    pip = [sys.executable, "-u", "-X", "utf8", "-P", "-m", "pip"]
    try:
        status, lines = _run(
            [*pip, "install", *options, *plan.requirements], variables, watcher, follow
        )
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    if status:
        causes = (text for signs, text in _CAUSES.items() if re.search(signs, "\n".join(lines)))
        if cause := next(causes, None):
            if cause == _NO_NETWORK and getproxies().keys() & {"http", "https", "all"}:
                cause = _PROXY
            raise SplatError(
                cause.format(folder=packages.parent, room=_room(plan) / 1e9, build=plan.build)
            )
        raise SplatError(
            f"The install stopped ({lines[-1]}). Try again, or report it with Copy Diagnostics"
        )


def _run_trial(plan: InstallPlan, packages: Path, watcher: Watcher) -> str:
    watcher.report("Drawing a test picture")
    others = [entry for entry in sys.path if not Path(entry).is_relative_to(gpu_folder())]
    command = python_command("gpu_setup.trial", plan.backend, path=[*others, str(packages)])
    # With no folder of installs, it cannot pass on the strength of an earlier one.
    status, lines = _run(command, {"TILESPLAT_GPU": str(packages)}, watcher, lambda _: False)
    if status:
        raise SplatError(
            f"CUDA failed its test, so Tilesplat does without it. {lines[-1]}. "
            "Update the graphics driver and try again, or report it with Copy Diagnostics"
        )
    return lines[-1]


def _run(
    command: Sequence[str],
    variables: dict[str, str],
    watcher: Watcher,
    follow: Callable[[str], bool],
) -> tuple[int, list[str]]:
    """Python's exit status, and the last of what it printed."""
    status, lines = run_following(command, os.environ | variables, watcher, follow)
    if status:
        with suppress(OSError):
            log_file().write_text("\n".join(lines), "utf-8")
    return status, lines or [f"it ended with status {status}"]
