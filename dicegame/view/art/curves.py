"""Curves, as the points that a pen joins up."""

import math
from collections.abc import Iterable

Point = tuple[float, float]

STEPS = 20


def curve(start: Point, pull: Point, end: Point) -> list[Point]:
    """From start to end, bending towards `pull`."""

    def at(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t**2 * end[axis]

    return [(at(step / STEPS, 0), at(step / STEPS, 1)) for step in range(STEPS + 1)]


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """A point on a circle, clockwise from three o'clock."""
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def arc(x: float, y: float, radius: float, first: float, last: float) -> list[Point]:
    return [around(x, y, radius, first + (last - first) * n / STEPS) for n in range(STEPS + 1)]


def mirrored(points: Iterable[Point]) -> list[Point]:
    """The same on the other side of the paper."""
    return [(100 - x, y) for x, y in points]


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45) -> list[Point]:
    radii = [radius, radius * waist] * points
    return [around(x, y, r, 180 * n / points - 90) for n, r in enumerate(radii)]
