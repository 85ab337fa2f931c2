"""The gpu back end: the GPU kernels, run by wgpu on Vulkan or Metal in a child process."""
