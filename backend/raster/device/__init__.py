"""What the gpu and cuda back ends share: one set of kernels, and the frame loop that runs them."""
