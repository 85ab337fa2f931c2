"""Run Windows' Python under Wine, with Blender's Windows bpy, software Vulkan and no network.

It has this checkout and its packages, but for PyTorch. With -I it has bpy alone, as a fresh Blender
does. The first call fills the folder, and needs root, mmdebstrap, micromamba and uv.
"""

import argparse
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from debian_root import build_debian_root
from wheel_pins import PLATFORMS, PYTHON, ROOT, bundled_requirements, pins_of

_DEBIAN_PACKAGES = "wine", "wine64", "xvfb", "xauth", "libvulkan1", "mesa-vulkan-drivers"
_TEST_PACKAGES = "hypothesis", "packaging", "pytest", "pyyaml"
# Wine's own programs are here.
_SEARCH_PATH = "/usr/bin:/usr/lib/x86_64-linux-gnu/wine"
# It has a space, and letters that no one code page has.
_USER = "Zoë 山田"


def set_up(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    build_debian_root(folder / "root", _DEBIAN_PACKAGES)
    conda = ["--yes", "--quiet", "--override-channels", "--channel=conda-forge"]
    conda += ["--platform=win-64", f"--prefix={folder / 'python'}", f"python={PYTHON}"]
    subprocess.run(["micromamba", "create", *conda], check=True)
    install = ["uv", "pip", "install", "--quiet", "--only-binary=:all:"]
    install += [
        f"--python-platform={PLATFORMS['windows-x64'].for_uv}",
        f"--python-version={PYTHON}",
    ]
    subprocess.run([*install, f"--target={folder}/python/Lib/site-packages", "bpy"], check=True)
    wanted = [f"--constraints={pins_of('windows-x64')}", *bundled_requirements(), *_TEST_PACKAGES]
    subprocess.run([*install, f"--target={folder / 'packages'}", *wanted], check=True)
    (folder / "packages" / "tilesplat").mkdir()  # the checkout is mounted here
    subprocess.run(
        _in_root(folder, ["sh", "-c", "wineboot --init && wineserver --wait"]), check=True
    )


def _in_root(folder: Path, command: Sequence[str]) -> list[str]:
    """Each call has a screen and a wineserver of its own, which end with it."""
    variables = {
        "PATH": _SEARCH_PATH,
        "HOME": folder,
        "USER": _USER,
        "LC_ALL": "C.UTF-8",
        "XDG_RUNTIME_DIR": "/run",
        "WINEPREFIX": folder / "prefix",
        "WINEDEBUG": "-all",
        "WINEPATH": windows_path(folder / "python" / "Library" / "bin"),
        "PYTHONPATH": windows_path(folder / "packages"),
        # No prompts for .NET, a browser or a debugger. numpy needs Microsoft's own C library.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b",
    }
    shared = ["/tmp", folder, ROOT.parent, Path.cwd()]
    return [
        *("bwrap", "--bind", str(folder / "root"), "/", "--dev", "/dev", "--proc", "/proc"),
        *("--ro-bind", "/sys", "/sys"),
        *(word for path in map(str, shared) for word in ("--bind", path, path)),
        *("--bind", str(ROOT), str(folder / "packages" / "tilesplat")),
        *("--tmpfs", "/tmp/.X11-unix", "--perms", "700", "--tmpfs", "/run"),
        *("--unshare-net", "--unshare-pid", "--die-with-parent", "--clearenv"),
        *(word for name, value in variables.items() for word in ("--setenv", name, str(value))),
        # Without a screen, Wine has no Vulkan.
        *("xvfb-run", "--server-args=-nolock -noreset", *command),
    ]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for Wine and Python: 3 GB")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="Python's own")
    options = parser.parse_args()
    folder = options.folder.absolute()
    if not (folder / "prefix" / "system.reg").exists():
        set_up(folder)
    python = str(folder / "python" / "python.exe")
    return subprocess.call(_in_root(folder, ["wine", python, *options.arguments]))


if __name__ == "__main__":
    sys.exit(main())
