"""Tilesplat: Gaussian splat scans as ordinary Blender objects."""


def register() -> None:
    from . import addon  # late, so that tilesplat.backend works without Blender

    addon.restore_wheels()
    addon.register()


def unregister() -> None:
    from . import addon

    addon.unregister()
