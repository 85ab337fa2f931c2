"""The torch back end: the readable twin of each kernel, in tensor operations alone."""
