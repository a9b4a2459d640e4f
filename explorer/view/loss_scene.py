"""A learning curve as a Scene."""

from collections.abc import Sequence

import numpy as np

from explorer.view.camera import Box, bounds_of
from explorer.view.scene import Scene
from trainers.model import Loss


def loss_scene(losses: Sequence[Loss], epochs: int, title: str, message: str = "") -> Scene:
    curve = np.array(losses, np.float32).reshape(-1, 2)
    seen = bounds_of(curve) if len(curve) else Box(0, 0.3, 0, 4)
    margin = max(0.05, 0.08 * seen.height)
    return Scene(
        curve=curve,
        chart=Box(0, seen.y0 - margin, epochs, seen.y1 + margin),
        title=title,
        message=message,
        caption="The negative-sampling loss, on a fixed sample of examples from the whole text. Lower is better.",
        x_label="Passes over the text",
        y_label="Loss per prediction",
    )
