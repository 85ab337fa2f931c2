"""The folder of an add-on that brings its own copy of one of our packages."""

BROKEN = "raise OSError('its DLL is for another Python\\nand more lines')"


def write_package(parent, name, source, version=None):
    """Returns the folder to put first on Python's path. version: for its metadata, if any."""
    folder = parent / "Zoë's other add-on"
    (folder / name).mkdir(parents=True)
    (folder / name / "__init__.py").write_text(source, "utf-8")
    if version:
        (info := folder / f"{name}-{version}.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n", "utf-8")
    return folder
