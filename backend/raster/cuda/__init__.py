"""The cuda back end: the GPU kernels, compiled by NVRTC and run on the memory of PyTorch."""
