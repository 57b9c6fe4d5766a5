"""Classic 3 x 3 kernels. They are read-only: to edit one, start from its `.copy()`.

The edge filters answer positively where the left (or the top) is the brighter side.
"""

import math
from collections.abc import Mapping
from numbers import Real
from types import MappingProxyType

import numpy as np
from numpy.typing import ArrayLike

from .arguments import Array, as_floats


def _kernel(rows: ArrayLike, divisor: int = 1) -> Array:
    kernel = np.array(rows) if divisor == 1 else np.array(rows) / divisor
    kernel.flags.writeable = False
    return kernel


identity = _kernel([[0, 0, 0], [0, 1, 0], [0, 0, 0]])

vertical = _kernel([[1, 0, -1], [1, 0, -1], [1, 0, -1]])
horizontal = vertical.T
diagonal = _kernel([[0, 1, 1], [-1, 0, 1], [-1, -1, 0]])  # edges that run like \
antidiagonal = _kernel([[1, 1, 0], [1, 0, -1], [0, -1, -1]])  # edges that run like /

prewitt_vertical, prewitt_horizontal = vertical, horizontal
sobel_vertical = _kernel([[1, 0, -1], [2, 0, -2], [1, 0, -1]])
sobel_horizontal = sobel_vertical.T
scharr_vertical = _kernel([[3, 0, -3], [10, 0, -10], [3, 0, -3]])
scharr_horizontal = scharr_vertical.T

laplacian = _kernel([[0, -1, 0], [-1, 4, -1], [0, -1, 0]])
blur = _kernel([[1, 1, 1], [1, 1, 1], [1, 1, 1]], divisor=9)
gaussian = _kernel([[1, 2, 1], [2, 4, 2], [1, 2, 1]], divisor=16)
sharpen = _kernel([[0, -1, 0], [-1, 5, -1], [0, -1, 0]])
emboss = _kernel([[-2, -1, 0], [-1, 1, 1], [0, 1, 2]])

# For menus. Prewitt's filters are the first two, so they are not listed again.
BY_NAME: Mapping[str, Array] = MappingProxyType(
    {
        "vertical edges": vertical,
        "horizontal edges": horizontal,
        "diagonal edges": diagonal,
        "antidiagonal edges": antidiagonal,
        "Sobel vertical": sobel_vertical,
        "Sobel horizontal": sobel_horizontal,
        "Scharr vertical": scharr_vertical,
        "Scharr horizontal": scharr_horizontal,
        "Laplacian": laplacian,
        "blur": blur,
        "Gaussian blur": gaussian,
        "sharpen": sharpen,
        "emboss": emboss,
        "identity": identity,
    }
)


def edge_at(degrees: float, kernel: ArrayLike = vertical) -> Array:
    """A vertical edge filter turned clockwise: 0 gives `vertical` and 90 gives `horizontal`.

    Every angle between is a blend of those two. Pass `sobel_vertical` to turn that one instead.
    """
    if not isinstance(degrees, Real):
        raise TypeError(f"degrees should be a number, such as 45, but it is {degrees!r:.60}.")
    kernel, angle = as_floats(kernel, "kernel"), math.radians(degrees)
    if kernel.ndim != 2 or kernel.shape[0] != kernel.shape[1]:
        raise ValueError(f"Only a square kernel can be turned; this one has shape {kernel.shape}.")
    turned = math.cos(angle) * kernel + math.sin(angle) * kernel.T
    return turned.round(12) + 0.0  # so that a right angle shows 0, not 6e-17 or -0
