"""Bodies slide along walls and push each other apart."""

import math

from ai.compiled import kernel
from ai.records import Grid, Slots
from game.sim.body import AnyBody, Body
from game.sim.neighbours import PAGE_SIZE, Page, first, near, rest
from game.sim.terrain import (
    ALL_EXITS,
    EAST,
    NORTH,
    NORTH_EAST,
    NORTH_WEST,
    SOUTH,
    SOUTH_EAST,
    SOUTH_WEST,
    WEST,
    Tile,
)
from game.sim.vectors import capped, length

# Shorter than any radius, so that a body's centre never enters a wall.
_LONGEST_STRIDE = 0.25
_HARDEST_PUSH = 0.2


@kernel
def _keep_off_walls(tiles: Grid[Tile], body: Body) -> None:
    column, row = int(body.x), int(body.y)
    exits = tiles[row, column].exits
    if exits == ALL_EXITS:
        return
    radius = body.radius
    x = max(body.x, column + (0.0 if exits >> WEST & 1 else radius))
    x = min(x, column + 1.0 - (0.0 if exits >> EAST & 1 else radius))
    y = max(body.y, row + (0.0 if exits >> NORTH & 1 else radius))
    y = min(y, row + 1.0 - (0.0 if exits >> SOUTH & 1 else radius))
    east, south = x - column > 0.5, y - row > 0.5
    corner = (SOUTH_EAST if east else SOUTH_WEST) if south else (NORTH_EAST if east else NORTH_WEST)
    from_x, from_y = x - (column + east), y - (row + south)
    squared = from_x * from_x + from_y * from_y
    if (squared < radius * radius) & (exits >> corner & 1 == 0):
        excess = radius / math.sqrt(squared) - 1.0
        x, y = x + from_x * excess, y + from_y * excess
    body.x, body.y = x, y


@kernel
def slide(tiles: Grid[Tile], body: Body) -> None:
    """Move a body by its velocity and its shove. It keeps the speed that walls leave it."""
    push_x, push_y = capped(body.push_x, body.push_y, _HARDEST_PUSH)
    body.push_x = body.push_y = 0.0
    start_x, start_y = body.x, body.y
    dx, dy = body.vx + push_x, body.vy + push_y
    strides = 1
    if dx * dx + dy * dy > _LONGEST_STRIDE**2:
        strides = int(length(dx, dy) / _LONGEST_STRIDE) + 1
        dx, dy = dx / strides, dy / strides
    for _ in range(strides):
        body.x += dx
        body.y += dy
        _keep_off_walls(tiles, body)
    body.vx = min(max(body.x - start_x - push_x, min(body.vx, 0.0)), max(body.vx, 0.0))
    body.vy = min(max(body.y - start_y - push_y, min(body.vy, 0.0)), max(body.vy, 0.0))


@kernel
def push_apart(pages: Slots[Page], bodies: Slots[AnyBody]) -> None:
    """Give every two overlapping bodies opposite shoves. None moves yet, so order is no edge."""
    for number in range(len(pages)):
        later = pages[number].living
        while later:
            body = bodies[number * PAGE_SIZE + first(later)]
            later = rest(later)
            for other_number in range(number, len(pages)):
                others = near(pages[other_number], body.x, body.y, body.radius)
                if other_number == number:
                    others &= later
                while others:
                    _shove(body, bodies[other_number * PAGE_SIZE + first(others)])
                    others = rest(others)


@kernel
def _shove(body: Body, other: Body) -> None:
    # The nudge gives two bodies on the very same spot a direction in which to part.
    dx, dy = other.x - body.x + 1e-9, other.y - body.y
    distance = length(dx, dy)
    overlap = max(0.0, body.radius + other.radius - distance)
    force = overlap / (distance * (body.give + other.give) + 1e-18)
    body.push_x -= dx * force * body.give
    body.push_y -= dy * force * body.give
    other.push_x += dx * force * other.give
    other.push_y += dy * force * other.give
