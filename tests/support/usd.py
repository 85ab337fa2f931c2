"""USD's endings, where its library is here. A GPU server has neither Blender nor usd-core."""

from importlib.util import find_spec

HAS_USD = bool(find_spec("bpy") or find_spec("pxr"))
USD_ENDINGS = (".usd", ".usda", ".usdc", ".usdz") if HAS_USD else ()
