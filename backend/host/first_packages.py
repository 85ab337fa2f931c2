"""Check the packages that `backend` imports as it loads, before any of its modules does."""

from .packages import FIRST, require_packages, require_versions

require_packages(*FIRST)
require_versions(*FIRST)
