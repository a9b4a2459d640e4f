"""Draws a million dots into an image in a few milliseconds."""

import math

import numpy as np
from numpy.typing import NDArray

from trainers.base.jit import kernel, step


@step
def _mixed(under: int, over: int, share: int) -> int:
    """Two 0xRRGGBB colours, with `share` / 256 of the second. Red and blue are mixed in one multiplication."""
    red_blue = ((under & 0xFF00FF) * (256 - share) + (over & 0xFF00FF) * share) >> 8
    green = ((under & 0x00FF00) * (256 - share) + (over & 0x00FF00) * share) >> 8
    return 0xFF000000 | (red_blue & 0xFF00FF) | (green & 0x00FF00)


@kernel
def draw_dots(
    canvas: NDArray[np.uint32],
    points: NDArray[np.float32],
    colours: NDArray[np.uint8],
    palette: NDArray[np.uint32],
    transform: tuple[float, float, float, float],
    radius: float,
    opacity: float,
) -> None:
    """`transform` is (scale x, scale y, origin x, origin y), in the canvas's pixels."""
    height, width = canvas.shape
    reach = radius + 0.5
    speck = int(256 * opacity * min(1.0, math.pi * radius * radius))
    for at in range(len(points)):
        x, y = points[at, 0] * transform[0] + transform[2], points[at, 1] * transform[1] + transform[3]
        if radius < 0.7:
            if 0 <= x < width and 0 <= y < height:
                row, column = np.uint32(y), np.uint32(x)
                canvas[row, column] = _mixed(canvas[row, column], palette[colours[at]], speck)
        elif -reach < x < width + reach and -reach < y < height + reach:
            colour = palette[colours[at]]
            for j in range(max(0, int(y - radius)), min(height, int(y + radius) + 1)):
                for i in range(max(0, int(x - radius)), min(width, int(x + radius) + 1)):
                    cover = reach - math.sqrt((i + 0.5 - x) ** 2 + (j + 0.5 - y) ** 2)
                    canvas[j, i] = _mixed(canvas[j, i], colour, int(256 * opacity * min(1.0, max(0.0, cover))))
