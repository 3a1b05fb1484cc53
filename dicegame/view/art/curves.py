"""Functions that return curves as lists of points, for a pen to join up."""

import math
from collections.abc import Iterable

Point = tuple[float, float]

STEPS = 20


def curve(start: Point, control: Point, end: Point) -> list[Point]:
    """Returns the points of a curve from `start` to `end` that bends towards `control`."""

    def at(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t**2 * end[axis]

    return [(at(step / STEPS, 0), at(step / STEPS, 1)) for step in range(STEPS + 1)]


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """Returns a point on a circle. The angle runs clockwise from three o'clock."""
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def arc(x: float, y: float, radius: float, first: float, last: float) -> list[Point]:
    return [around(x, y, radius, first + (last - first) * n / STEPS) for n in range(STEPS + 1)]


def mirrored(points: Iterable[Point]) -> list[Point]:
    """Returns the points reflected left to right."""
    return [(100 - x, y) for x, y in points]


def star(x: float, y: float, radius: float, points: int = 5, inner: float = 0.45) -> list[Point]:
    radii = [radius, radius * inner] * points
    return [around(x, y, r, 180 * n / points - 90) for n, r in enumerate(radii)]
