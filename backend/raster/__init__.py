"""The back ends, a folder for each, and what they share."""
