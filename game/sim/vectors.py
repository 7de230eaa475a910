"""Plane geometry on pairs of floats. y points down, so the right of (x, y) is (-y, x)."""

import math

from ai.compiled import kernel

Vector = tuple[float, float]


@kernel
def length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)


@kernel
def unit(x: float, y: float) -> Vector:
    """The same direction at length 1. No direction stays no direction."""
    scale = 1.0 / math.sqrt(x * x + y * y + 1e-300)
    return x * scale, y * scale


@kernel
def capped(x: float, y: float, limit: float) -> Vector:
    """The same direction, no longer than `limit`."""
    squared = x * x + y * y
    if squared <= limit * limit:
        return x, y
    scale = limit / math.sqrt(squared)
    return x * scale, y * scale


@kernel
def relative_to(x: float, y: float, facing_x: float, facing_y: float) -> Vector:
    """How far a vector points ahead of a unit direction, and how far to its right."""
    return x * facing_x + y * facing_y, y * facing_x - x * facing_y


@kernel
def offset_from(facing_x: float, facing_y: float, ahead: float, right: float) -> Vector:
    """The vector that goes `ahead` along a direction and `right` across it."""
    return facing_x * ahead - facing_y * right, facing_y * ahead + facing_x * right
