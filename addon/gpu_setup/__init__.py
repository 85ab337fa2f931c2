"""Install CUDA: in the preferences, and as `blender -c tilesplat_gpu`."""
