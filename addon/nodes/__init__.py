"""The Geometry Nodes groups that come with the add-on."""
