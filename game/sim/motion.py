"""Bodies slide along walls and push each other apart."""

import math

import numpy as np

from ai.compiled import inlined, kernel
from ai.records import Grid, Slots
from game.sim.body import AnyBody, Body
from game.sim.neighbours import PAGE_SIZE, Page, box_round, first, inside, rest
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
from game.sim.vectors import length

# Shorter than any radius, so that a body's centre never enters a wall.
_LONGEST_STRIDE = 0.25
_HARDEST_PUSH = 0.12
PUSH_TICKS = 2  # `push_apart` is due this often, and each shove is spread over as many moves
_CORNERS = np.array([NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST])


@inlined
def _keep_off_walls(tiles: Grid[Tile], body: Body) -> None:
    column, row = int(body.x), int(body.y)
    exits = tiles[row, column].exits
    if exits == ALL_EXITS:
        return
    radius, walls = body.radius, ~exits
    # Arithmetic on the bits, because a processor cannot guess which walls are there.
    x = max(body.x, column + radius * (walls >> WEST & 1))
    x = min(x, column + 1.0 - radius * (walls >> EAST & 1))
    y = max(body.y, row + radius * (walls >> NORTH & 1))
    y = min(y, row + 1.0 - radius * (walls >> SOUTH & 1))
    east, south = int(x - column > 0.5), int(y - row > 0.5)
    from_x, from_y = x - (column + east), y - (row + south)
    squared = from_x * from_x + from_y * from_y
    if squared < radius * radius * (walls >> _CORNERS[2 * south + east] & 1):
        excess = radius / math.sqrt(squared) - 1.0
        x, y = x + from_x * excess, y + from_y * excess
    body.x, body.y = x, y


@inlined
def slide(tiles: Grid[Tile], body: Body) -> None:
    """Move a body by its velocity and its shove. It keeps the speed that walls leave it."""
    push_x = min(max(body.push_x * (1 / PUSH_TICKS), -_HARDEST_PUSH), _HARDEST_PUSH)
    push_y = min(max(body.push_y * (1 / PUSH_TICKS), -_HARDEST_PUSH), _HARDEST_PUSH)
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
def push_apart(pages: Slots[Page], bodies: Slots[AnyBody], count: int) -> None:
    """Give every two overlapping bodies opposite shoves. None moves yet, so order is no edge."""
    for index in range(count):
        bodies[index].push_x = bodies[index].push_y = 0.0
    for number in range(len(pages)):
        later = pages[number].living
        while later:
            body = bodies[number * PAGE_SIZE + first(later)]
            later = rest(later)
            box = box_round(pages[number], body.x, body.y, body.radius)
            for other_number in range(number, len(pages)):
                others = inside(pages[other_number], box)
                if other_number == number:
                    others &= later
                while others:
                    _shove(body, bodies[other_number * PAGE_SIZE + first(others)])
                    others = rest(others)


@inlined
def _shove(body: Body, other: Body) -> None:
    # The nudge gives two bodies on the very same spot a direction in which to part.
    dx, dy = other.x - body.x + 1e-6, other.y - body.y
    # In squares, which is the overlap itself for a light touch, and needs no root.
    squared, contact = dx * dx + dy * dy, (body.radius + other.radius) ** 2
    force = max(0.0, contact - squared) / (2.0 * squared * (body.give + other.give) + 1e-18)
    body.push_x -= dx * force * body.give
    body.push_y -= dy * force * body.give
    other.push_x += dx * force * other.give
    other.push_y += dy * force * other.give
