"""Comparing the view with the server's preview."""

import numpy as np

from tests.harness.images import pixels, png


def noise(width, height, seed):
    """Every texel has a colour of its own, and some are clear."""
    rows = np.random.default_rng(seed).integers(0, 256, (height, width, 4))
    rows[..., 3] = np.where(rows[..., 3] < 40, 0, 255)
    return png(rows)


def differing(person, world, zoom, tolerance=0, middle=(0, 0)):
    """How many pixels of the view, which shows that point of the world in its middle, differ from the server's."""
    shown = person.picture()
    height, width = shown.shape[:2]
    x, y = middle[0] - (width // 2) / zoom, middle[1] - (height // 2) / zoom
    drawn = pixels(world.ada.preview(world.scene, x=x, y=y, width=width, height=height, zoom=zoom).content)
    return int((np.abs(shown.astype(int) - drawn) > tolerance).any(axis=2).sum())
