"""The debug view's colour for each level of a tree."""

from ..model.adjustments import Grade

# In linear light, from the scan's own splats up. The last stands for all coarser levels too.
LEVEL_COLOURS = (
    (1.0, 1.0, 1.0),
    (0.05, 0.2, 1.0),
    (0.02, 0.8, 0.8),
    (0.1, 0.8, 0.02),
    (1.0, 0.85, 0.02),
    (1.0, 0.25, 0.0),
    (0.9, 0.01, 0.01),
    (0.7, 0.02, 0.8),
)
# Of the colour, what shows even on a black splat.
_GLOW = 0.15


def level_grade(level: int) -> Grade:
    red, green, blue = colour = LEVEL_COLOURS[min(level, len(LEVEL_COLOURS) - 1)]
    return Grade(tint=colour, saturation=0, glow=(_GLOW * red, _GLOW * green, _GLOW * blue))
