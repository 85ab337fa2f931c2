"""One frame of the 6M field on the cuda back end, for `ncu --profile-from-start=off`."""

import torch
from common import SIZES
from fields import SCENES

from tilesplat.backend import Renderer

if __name__ == "__main__":
    splats, view = SCENES["6M"]()
    renderer, camera = Renderer("cuda"), view(*SIZES["1080p"])
    renderer.add(splats)
    renderer.render(camera)  # compiles, uploads, and finds the room that the frame needs
    with torch.cuda.profiler.profile():
        frame = renderer.render(camera)
    assert frame.stats.backend == "cuda", renderer.notice
