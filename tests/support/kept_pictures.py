"""The reference takes ten seconds for a real scan, and many suites ask it for the same picture."""

import hashlib
import inspect
from dataclasses import astuple
from functools import wraps
from io import BytesIO
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from tilesplat.backend.host.cache import read_cached, write_cached

FOLDER = user_cache_path("tilesplat-tests") / "reference"
# With fewer splats, drawing takes under a second.
LEAST_SPLATS = 50_000


def kept_on_disk(draw):
    """The key is the source of draw's file, and every number that it is given."""
    source = Path(inspect.getfile(draw)).read_bytes()

    @wraps(draw)
    def draw_or_recall(instances, camera, sh_degree=3, limit=None):
        if sum(len(instance.splats) for instance in instances) < LEAST_SPLATS:
            return draw(instances, camera, sh_degree, limit)
        inputs = [*astuple(camera), sh_degree, () if limit is None else limit]
        for instance in instances:
            splats = instance.splats
            inputs += splats.positions, splats.scales, splats.rotations, splats.opacities, splats.sh
            inputs += instance.matrix, instance.antialiased
        digest = hashlib.sha256(source)
        for array in map(np.asarray, inputs):
            digest.update(repr((array.dtype, array.shape)).encode() + array.tobytes())
        file = FOLDER / digest.hexdigest()
        if stored := read_cached(file):
            return np.load(BytesIO(stored))
        picture = draw(instances, camera, sh_degree, limit)
        np.save(stream := BytesIO(), picture)
        write_cached(file, stream.getvalue())
        return picture

    return draw_or_recall
