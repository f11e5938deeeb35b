"""Contours of a function on a grid, as `Lines` marks."""

from collections.abc import Sequence

import numpy as np

from smallworlds.figures.look import LineStyle
from smallworlds.figures.marks import Array, Lines


def get_mass_levels(density: Array, masses: Sequence[float]) -> list[float]:
    """Return the levels above which `density`, on an even grid, holds each of `masses`."""
    descending = np.sort(density, axis=None)[::-1]
    cumulative = descending.cumsum() / descending.sum()
    return [float(np.interp(mass, cumulative, descending)) for mass in masses]


def create_contour_mark(
    x: Array, y: Array, z: Array, level: float, style: LineStyle, name: str = "", alpha: float = 1
) -> Lines:
    """The contour z[row, column] = `level`, where rows follow `y` and columns follow `x`.

    Each grid cell is split into two triangles, so a contour crosses exactly two edges or none.
    matplotlib's own contouring would add contourpy to the download.
    """
    vertices = np.stack([*np.meshgrid(x, y), z - level], axis=-1)
    corners = vertices[:-1, :-1], vertices[:-1, 1:], vertices[1:, 1:], vertices[1:, :-1]
    triangles = [np.stack([corners[0], corner, corners[2]], axis=2) for corner in corners[1::2]]
    starts = np.concatenate(triangles).reshape(-1, 3, 3)
    ends = np.roll(starts, -1, axis=1)
    is_crossed = (starts[..., 2] > 0) != (ends[..., 2] > 0)
    starts, ends = starts[is_crossed], ends[is_crossed]
    fractions = starts[:, 2:] / (starts[:, 2:] - ends[:, 2:])
    points = starts[:, :2] + fractions * (ends[:, :2] - starts[:, :2])
    return Lines(points.reshape(-1, 2, 2), style, name, alpha)
