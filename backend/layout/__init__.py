"""How a scan is packed for the kernels, and the numbers that define the picture."""
