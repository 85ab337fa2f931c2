"""Find the packages. pyproject.toml cannot, because the repository's root is itself a package."""

from setuptools import find_packages, setup

FOUND = find_packages(include=["addon*", "backend*", "cli*"])

setup(
    package_dir={"tilesplat": "."},
    packages=["tilesplat", *(f"tilesplat.{name}" for name in FOUND)],
    package_data={"": ["*.cu", "generated/*"]},
)
