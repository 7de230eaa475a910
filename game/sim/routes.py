"""Shortest routes on the grid: eight neighbours, no corner cut, float64 lengths."""

import math

from ai.compiled import entry, kernel
from game.sim.ground import Ground
from game.sim.terrain import MOVEMENT, STEP_COLUMNS, STEP_ROWS, centre_of, tile_at
from game.sim.vectors import Vector, unit

_DIAGONAL = math.sqrt(2.0)


@kernel
def draw_chart(ground: Ground, chart: int, goal: int) -> None:
    """Dijkstra's search outward from the goal.

    With only two step lengths, two queues stay sorted by themselves and no heap is needed.
    """
    tiles, points = ground.tiles, ground.waypoints
    columns = tiles.shape[1]
    for tile in range(points.shape[1]):
        points[chart, tile].distance = math.inf
        points[chart, tile].next_tile = tile
    ground.charts[chart].goal = goal
    if tiles[goal // columns, goal % columns].blocks & MOVEMENT:
        return
    points[chart, goal].distance = 0.0
    points[chart, 0].straight_queue = goal
    straight, straight_end, diagonal, diagonal_end = 0, 1, 0, 0
    while straight < straight_end or diagonal < diagonal_end:
        tile = points[chart, min(straight, straight_end - 1)].straight_queue
        rival = points[chart, diagonal].diagonal_queue if diagonal < diagonal_end else tile
        if straight == straight_end or points[chart, rival].distance < points[chart, tile].distance:
            tile = rival
            diagonal += 1
        else:
            straight += 1
        exits = tiles[tile // columns, tile % columns].exits
        for way in range(8):
            if not exits >> way & 1:
                continue
            neighbour = tile + STEP_ROWS[way] * columns + STEP_COLUMNS[way]
            distance = points[chart, tile].distance + (1.0 if way < 4 else _DIAGONAL)
            if distance < points[chart, neighbour].distance - 1e-7:
                points[chart, neighbour].distance = distance
                points[chart, neighbour].next_tile = tile
                if way < 4:
                    points[chart, straight_end].straight_queue = neighbour
                    straight_end += 1
                else:
                    points[chart, diagonal_end].diagonal_queue = neighbour
                    diagonal_end += 1


@kernel
def chart_to(ground: Ground, goal: int) -> int:
    """The chart that leads to a goal tile, drawn over the least recently used if there is none."""
    charts = ground.charts
    found, oldest, latest = -1, 0, 0.0
    for chart in range(len(charts)):
        if charts[chart].goal == goal:
            found = chart
        if charts[chart].last_used < charts[oldest].last_used:
            oldest = chart
        latest = max(latest, charts[chart].last_used)
    if found < 0:
        found = oldest
        draw_chart(ground, found, goal)
    charts[found].last_used = latest + 1.0
    return found


@kernel
def way_to(ground: Ground, x: float, y: float, goal: int) -> Vector:
    """The direction in which to drive from a point to follow the shortest route to a tile.

    Where no route exists, it is the straight line.
    """
    point = ground.waypoints[chart_to(ground, goal), tile_at(ground.tiles, x, y)]
    to_x, to_y = centre_of(ground.tiles, point.next_tile if point.distance < math.inf else goal)
    return unit(to_x - x, to_y - y)


@entry
def route_length(ground: Ground, start: int, goal: int) -> float:
    """The length of the shortest route between two tiles; infinite where there is none."""
    return ground.waypoints[chart_to(ground, goal), start].distance
