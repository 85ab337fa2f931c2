"""Install CUDA, and `blender -c tilesplat_gpu`. The zip for Blender's extension site lacks it."""
