"""What any part needs of the machine: errors, progress and cancelling, caches and memory."""
