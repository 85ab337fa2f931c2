"""The numbers that define the picture, and the record that every back end projects a splat to.

docs/rasterizer.md states the rules in full.
"""

import math

# Added to the projected covariance, in square pixels: the trainers' low-pass filter.
BLUR = 0.3
# The filter of a scan that was trained with anti-aliasing, which also dims a splat by as much as it
# widens it. No format stores its size; this is Mip-Splatting's, Brush's and splat-transform's.
ANTIALIASED_BLUR = 0.1
# Under the smooth filter, the blur has the width of a training pixel, up to that of one of the
# picture's own. Between these two shares of that, it goes over from the one to the other, so that
# a picture at about the trained size is the trained picture.
SCALED_UP_TO, TRAINED_FROM = 0.5, 0.7
RAMP_SLOPE = (1 - SCALED_UP_TO) / (TRAINED_FROM - SCALED_UP_TO)
# The smooth filter spreads a splat that would fall between its samples, by this many square
# samples. More would fatten outlines, where splats overlap; and less would sparkle.
SAMPLE_BLUR = 0.1
# The same in square pixels, where there is one sample in each or fewer. It may sparkle.
ROUGH_BLUR = 0.001
# More standard deviations than the blur of a splat of any opacity reaches.
BLUR_SIGMAS = 14
# In pixels. Widens a splat's reach by more than float32 can be off, so that no pixel is missed.
REACH_SLACK = 0.02
# In pixels. The same for a cluster's bounds, whose box need not be tight.
BOUNDS_SLACK = 1.0
# float32 rounds a distance by less than this share of its terms.
ROUNDING = 1e-5
# One step of an 8-bit picture. Trainers skip anything fainter, so drawing it would add haze.
MIN_ALPHA = 1 / 255
LOG2_MIN_ALPHA = math.log2(MIN_ALPHA)
# Trainers cap alpha so that their gradients stay finite.
MAX_ALPHA = 0.99
LOG2_MAX_ALPHA = math.log2(MAX_ALPHA)
# Below this transmittance, nothing behind a pixel can change its 8-bit value.
STOP_TRANSMITTANCE = 1e-4
# For the fast setting. It dims a pixel by at most this share, which nobody sees in a moving view.
FAST_STOP_TRANSMITTANCE = 0.015
# exp(-m^2 / 2) = 2^-(m * SIGMAS_TO_BASE_2)^2, and kernels have a fast exp2.
SIGMAS_TO_BASE_2 = math.sqrt(0.5 / math.log(2))

# Depths that differ by less than this share are one surface.
DEPTH_JUMP = 0.03
# Depth limits for one pixel. The GPU's blend keeps every layer in registers.
MAX_LAYERS = 4
# Splats in one frame, so that their indices fit in int32 with room for padding.
MAX_SPLATS = 1 << 30

# The columns of a projected splat's record. At an offset (dx, dy) from (X, Y), in pixels:
#   u = UX dx + UY dy,  v = VY dy,  alpha = 2^(LOG2_OPACITY - u^2 - v^2)
# This factored form of the inverse covariance cannot turn indefinite, as a conic does for a needle.
#   nearness = nearness of DEPTH + SLOPE_X dx + SLOPE_Y dy
# Nearness is 1 / depth, or -depth if orthographic: a plane's is linear across the screen. This one
# is the plane of the splat's densest points along the pixels' rays.
X, Y, UX, UY, BLUE, DEPTH, SLOPE_X, SLOPE_Y, VY, LOG2_OPACITY, RED, GREEN = range(12)
RECORD_SIZE = 12
