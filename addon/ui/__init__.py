"""The sidebar's panels."""
