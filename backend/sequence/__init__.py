"""Numbered files that play as one scan."""
