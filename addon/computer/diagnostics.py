"""The text of Copy Diagnostics."""

from collections.abc import Callable
from pathlib import Path

import bpy

from ..common.packages import package_problem
from ..viewport.hooks import problems

# Install CUDA adds its own, where the zip has it.
fact_finders: list[Callable[[], dict[str, object]]] = []


def all_diagnostics() -> str:
    if problem := package_problem():
        home = str(Path.home())
        return f"Blender: {bpy.app.version_string}\nPackages: {problem.replace(home, '~')}"
    from ...backend.host.diagnostics import diagnostics

    facts: dict[str, object] = {"Blender": bpy.app.version_string, "Views": problems()}
    for find_facts in fact_finders:
        facts |= find_facts()
    return diagnostics(facts)
