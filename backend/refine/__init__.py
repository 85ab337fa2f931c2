"""Train a smaller scan against the pictures of a whole one."""
