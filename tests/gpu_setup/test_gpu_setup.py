"""Install CUDA, with the real pip and a folder of small wheels. One stands in for torch."""

import ctypes
import os
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from support.links import symlink
from tilesplat.backend import Cancelled, SplatError, Watcher
from tilesplat.backend.gpu_setup import install as installer
from tilesplat.backend.gpu_setup.cards import Card, InstallPlan, find_card, plan_for
from tilesplat.backend.gpu_setup.facts import cuda_facts
from tilesplat.backend.gpu_setup.folders import scratch_folder, sweep
from tilesplat.backend.gpu_setup.install import install, remove
from tilesplat.backend.host import gpu_packages as location
from tilesplat.backend.host.diagnostics import diagnostics
from tilesplat.backend.host.gpu_packages import installed_packages

# The CPU draws this plan's test picture, so it passes with any packages.
PLAN = InstallPlan("Card", "PyTorch", "cpu", ("torch==1.0",), None, 1e4, 1e4)


def write_wheel(folder, name, source="", needs=()):
    folder.mkdir(exist_ok=True)
    info = f"{name}-1.0.dist-info"
    lines = [
        "Metadata-Version: 2.1",
        f"Name: {name}",
        "Version: 1.0",
        *(f"Requires-Dist: {n}" for n in needs),
    ]
    with zipfile.ZipFile(folder / f"{name}-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}/__init__.py", source)
        wheel.writestr(f"{info}/METADATA", "\n".join(lines))
        wheel.writestr(
            f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any"
        )
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture(scope="module")
def blenders_packages(tmp_path_factory):
    """All that is installed here but torch."""
    import numpy

    folder = tmp_path_factory.mktemp("site")
    for each in (here := Path(numpy.__file__).parents[1]).iterdir():
        if not each.name.startswith("torch"):
            symlink(folder / each.name, each)
    return [str(folder) if each == str(here) else each for each in sys.path]


@pytest.fixture
def wheels(monkeypatch, tmp_path, blenders_packages):
    """On a machine that has no torch, in a folder whose name a shell would not like."""
    monkeypatch.setenv("TILESPLAT_GPU", str(tmp_path / "gpü '; $(x)"))
    monkeypatch.setattr(sys, "path", blenders_packages.copy())
    monkeypatch.delitem(sys.modules, "torch", raising=False)
    for name in [
        name for name in os.environ if name.upper().startswith("PIP_") or "PROXY" in name.upper()
    ]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_RETRIES", "1")
    write_wheel(folder := tmp_path / "wheels", "torch", needs=["small"])
    write_wheel(folder, "small")
    return folder


def leftovers():
    return sorted(location.gpu_folder().glob("*/"))


def fails(match, *arguments):
    with pytest.raises(SplatError, match=match) as caught:
        install(*arguments)
    assert "\n" not in str(caught.value)
    assert (installed_packages(), leftovers()) == (None, [])


@pytest.mark.slow
def test_install_and_remove(wheels):
    tasks = []
    watcher = Watcher(lambda: tasks.append(watcher.task))
    assert "same picture as the CPU" in install(PLAN, watcher, wheels)
    assert list(dict.fromkeys(tasks)) == ["Downloading", "Installing", "Drawing a test picture"]
    location.expose_packages()
    assert sys.path[-1] == str(packages := installed_packages())
    assert {each.name for each in packages.iterdir()} >= {"torch", "small"}
    remove()
    assert (installed_packages(), leftovers(), str(packages) in sys.path) == (None, [], False)


@pytest.mark.slow
def test_a_torch_that_raises_fails_the_test_and_trying_again_works(wheels):
    write_wheel(wheels, "torch", "raise OSError('cublas is missing')")
    fails("does without it.*cublas is missing", PLAN._replace(backend="torch"), Watcher(), wheels)
    assert "cublas is missing" in diagnostics(cuda_facts())
    install(PLAN, Watcher(), wheels)
    with pytest.raises(SplatError, match=r"cublas is missing.*Remove it"):
        location.import_torch()


def test_nothing_is_built_from_source(wheels, tmp_path):
    (wheels / "small-1.0-py3-none-any.whl").unlink()
    (source := tmp_path / "small-1.0").mkdir()
    (source / "setup.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    shutil.make_archive(wheels / "small-1.0", "gztar", tmp_path, "small-1.0")
    fails("No ready-made PyTorch", PLAN, Watcher(), wheels)
    assert not (tmp_path / "ran").exists()


def test_a_damaged_download(wheels):
    (wheels / "small-1.0-py3-none-any.whl").write_bytes(b"PK half")
    fails("damaged. Try again", PLAN, Watcher(), wheels)


@pytest.mark.parametrize("through_proxy", [False, True])
def test_no_network_or_a_dead_proxy(through_proxy, wheels, monkeypatch):
    with socket.socket() as closed:  # bound, so that it is ours, and not listening
        closed.bind(("127.0.0.1", 0))
        address = f"http://me:secret@127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("PIP_INDEX_URL", address)
        if through_proxy:
            monkeypatch.setenv("http_proxy", address)
        fails("The proxy" if through_proxy else "Check the connection", PLAN, Watcher())
    assert "secret" not in diagnostics({"Proxy": address, **cuda_facts()})


def test_a_full_disk_is_found_before_anything_is_downloaded(wheels):
    fails(r"is full\. Free 1000000 GB", PLAN._replace(installed_bytes=1e15), Watcher(), wheels)


@pytest.mark.parametrize("during", ["Downloading", "Drawing a test picture"])
def test_cancelling_leaves_nothing(during, wheels):
    watcher = Watcher(lambda: watcher.task == during)
    with pytest.raises(Cancelled):
        install(PLAN, watcher, wheels)
    assert (installed_packages(), leftovers()) == (None, [])


@pytest.mark.slow
def test_what_a_killed_install_left_is_never_loaded_and_goes_with_the_next(wheels):
    with subprocess.Popen([sys.executable, "-c", ""]) as dead:
        pass
    (half := location.gpu_folder() / f"packages-{dead.pid}-abc" / "torch").mkdir(parents=True)
    with pytest.raises(SplatError, match="Install CUDA"):
        location.import_torch()
    install(PLAN, Watcher(), wheels)
    assert (leftovers(), half.exists()) == ([installed_packages()], False)


def fake_install(folder, name):
    (folder / name / "torch").mkdir(parents=True)
    (folder / location.pointer_file().name).write_text(name)


def test_what_locked_libraries_left_goes_at_the_next_start(wheels, monkeypatch):
    fake_install(location.gpu_folder(), f"packages-{os.getpid()}-abc")
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "rmtree", lambda *_, **__: None)
        remove()
    assert (installed_packages(), len(leftovers())) == (None, 1)
    sweep()
    assert leftovers() == []


def test_torchs_longest_path_fits_on_windows_for_the_longest_user_name(monkeypatch):
    monkeypatch.delenv("TILESPLAT_GPU", raising=False)
    local = PureWindowsPath("C:/Users", "n" * 20, "AppData/Local")
    monkeypatch.setattr(location, "user_data_path", lambda name, appauthor: local / name)
    monkeypatch.setattr(os, "getpid", lambda: 999_999)
    while_unpacking = scratch_folder() / "pip-target-12345678/lib/python"
    longest = 150  # in Linux's wheel of torch 2.14.1, it has 119 characters
    assert len(str(while_unpacking / ("x" * longest))) < 260


def test_a_mac_is_not_offered_pytorch():
    with pytest.raises(SplatError, match="no download"):
        plan_for(None, "darwin")


def test_another_add_ons_torch_is_named(wheels, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", SimpleNamespace(__file__="/other/torch/__init__.py"))
    fails(r"Another PyTorch.*other.torch.*restart", PLAN, Watcher(), wheels)


def test_progress_adds_up_over_the_files(wheels, monkeypatch):
    lines = (
        "Progress 0 of 4000",
        "Progress 4000 of 4000",
        "Progress 0 of 9",
        "Progress 1000 of 6000",
    )
    shares, watcher = [], Watcher()

    def pip(_arguments, _variables, _watcher, follow):
        for line in lines:
            follow(line)
            shares.append(watcher.progress)
        return 1, ["OSError: [Errno 28] No space left on device"]

    monkeypatch.setattr(installer, "_run", pip)
    fails("is full", PLAN, watcher)
    assert shares == [0, 0.4, 0.4, 0.5]


@pytest.mark.parametrize(
    ("capability", "cuda", "system", "wanted"),
    [
        ((8, 6), (13, 0), "linux", "torch==2.14.1 cuda-bindings==13.*"),
        ((12, 0), (13, 1), "win32", "torch==2.14.1+cu130 cuda-bindings==13.*"),
        ((8, 9), (12, 4), "win32", "torch==2.14.1+cu126 cuda-bindings==12.*"),
        ((6, 1), (13, 0), "linux", "torch==2.14.1+cu126 cuda-bindings==12.*"),
    ],
)
def test_the_build_suits_the_card_and_its_driver(capability, cuda, system, wanted):
    plan = plan_for(Card("Card", capability, cuda), system)
    assert " ".join(plan.requirements[:2]) == wanted
    assert (plan.extra_index or "").endswith(plan.requirements[0].partition("+")[2])
    assert "3.0 GB" in plan.summary


@pytest.mark.parametrize(
    ("card", "message"),
    [
        (None, "No NVIDIA card"),
        (Card("K80", (3, 7), (11, 4)), "K80 is too old"),
        (Card("RTX 3060", (8, 6), (11, 8)), "Update it to 525"),
        (Card("RTX 5090", (12, 0), (12, 8)), "Update it to 580"),
    ],
)
def test_a_card_that_cannot_be_used(card, message):
    with pytest.raises(SplatError, match=message):
        plan_for(card, "win32")


def test_the_driver_is_asked_with_cudas_own_numbers(monkeypatch):
    from cuda.bindings.driver import CUdevice_attribute as Attribute

    capability = {
        Attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: 8,
        Attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: 9,
    }
    driver = SimpleNamespace(
        cuInit=lambda _: 0,
        cuDriverGetVersion=lambda out: setattr(out._obj, "value", 12040),
        cuDeviceGet=lambda *_: 0,
        cuDeviceGetName=lambda name, *_: setattr(name, "value", b"RTX 4090"),
        cuDeviceGetAttribute=lambda out, which, _: setattr(out._obj, "value", capability[which]),
    )
    monkeypatch.setattr(ctypes, "CDLL", lambda _: driver)
    assert find_card() == Card("RTX 4090", (8, 9), (12, 4))
