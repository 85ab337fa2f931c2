import sys
from functools import cache

import pytest

from support.installing import run
from support.scenes import ROOT


@pytest.fixture(scope="session")
def zip_for(tmp_path_factory):
    """Builds a system's zip, once."""

    @cache
    def build(platform, *options):
        folder = tmp_path_factory.mktemp("dist")
        run(sys.executable, ROOT / "tools/build_extension.py", platform, "-o", folder, *options)
        (path,) = folder.iterdir()
        return path

    return build
