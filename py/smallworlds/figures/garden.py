"""The garden of forking paths: the tree of all outcome sequences, ring by ring."""

import numpy as np

from smallworlds.figures.chart import Panel, Scale
from smallworlds.figures.look import FAINT, INK, LAND, POSTERIOR
from smallworlds.figures.marks import Dots, Lines, Mark, create_segments

MAX_PATH_COUNT = 1100  # beyond this the outer ring is finer than the pixels


def get_max_ring_count(sides: int) -> int:
    return int(np.log(MAX_PATH_COUNT) / np.log(sides))


def create_garden_panel(
    tosses: str,
    water_sides: int,
    sides: int,
    growth: float = 1,
    names: tuple[str, str] = ("Water", "Land"),
) -> Panel:
    """One ring for each toss. While `growth` is under 1, the last ring is partly extended."""
    ring_count = len(tosses)
    depth = ring_count - 1 + growth
    paths: list[Mark] = []
    nodes: list[Mark] = []
    x, y, is_consistent = np.zeros(1), np.zeros(1), np.ones(1, dtype=bool)
    for ring, toss in enumerate(tosses, start=1):
        node_count = sides**ring
        from_x, from_y = x.repeat(sides), y.repeat(sides)
        angle = 2 * np.pi * _get_node_angles(node_count, sides, ring)
        radius = (min(ring, depth) / max(depth, 1)) ** 0.9
        progress = growth if ring == ring_count else 1
        x = from_x + (radius * np.sin(angle) - from_x) * progress
        y = from_y + (radius * np.cos(angle) - from_y) * progress
        is_water = np.arange(node_count) % sides < water_sides
        is_consistent = is_consistent.repeat(sides) & (is_water == (toss == "W"))
        lines = create_segments(from_x, from_y, x, y)
        weight = min(2.2, max(0.6, 5 / node_count**0.3))
        paths.insert(0, Lines(lines[~is_consistent], FAINT._replace(weight=weight / 2), alpha=0.3))
        paths.append(Lines(lines[is_consistent], INK._replace(weight=weight)))
        size = min(20, max(2, 620 * radius / node_count), 34 / max(depth, 1) + 3)
        for is_selected, style, name in (
            (is_water, POSTERIOR, names[0]),
            (~is_water, LAND, names[1]),
        ):
            excluded, included = is_selected & ~is_consistent, is_selected & is_consistent
            nodes.append(Dots(x[excluded], y[excluded], style, size=size, alpha=0.25, scaled=True))
            nodes.append(Dots(x[included], y[included], style, name, size, scaled=True))
    start = Dots(np.zeros(1), np.zeros(1), INK, size=8)
    scale = Scale(-1.1, 1.1, style="hidden")
    return Panel(scale, scale, [*paths, *nodes, start])


def _get_node_angles(node_count: int, sides: int, ring: int) -> np.ndarray:
    """Return each node's angle in turns. Siblings are slightly closer, so subtrees stand apart."""
    angles, index = np.full(node_count, 0.5), np.arange(node_count)
    spacing = 1.0
    for level in range(1, ring + 1):
        child = index // sides ** (ring - level) % sides
        spacing *= (1 if level == 1 else 0.94) / sides
        angles += (child - (sides - 1) / 2) * spacing
    return angles
