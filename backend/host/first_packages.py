"""Check the packages that `backend` imports as it loads, before any of its modules does."""

from .packages import PILLOW, PLATFORMDIRS, PLYFILE, PSUTIL, ZSTANDARD, require_packages

require_packages(PILLOW, PLATFORMDIRS, PLYFILE, PSUTIL, ZSTANDARD)
