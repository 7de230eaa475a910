"""Shortest routes on the grid: eight neighbours, no corner cut, float64 lengths."""

import math

from ai.compiled import entry, kernel
from ai.records import Grid, Slots
from game.sim.ground import Ground, Waypoint
from game.sim.terrain import MOVEMENT, STEP_COLUMNS, STEP_ROWS, Tile, centre_of, tile_at
from game.sim.vectors import Vector, unit

_DIAGONAL = math.sqrt(2.0)
_ROUNDING = 1e-7  # routes that differ by less are the same steps summed in another order


@kernel
def _draw_chart(tiles: Grid[Tile], points: Slots[Waypoint], goal: int) -> None:
    """Dijkstra's search outward from the goal.

    With only two step lengths, two queues stay sorted by themselves and no heap is needed.
    """
    rows, columns = tiles.shape
    for row in range(rows):
        for column in range(columns):
            point, tile = points[row * columns + column], tiles[row, column]
            point.distance, point.step_x, point.step_y = math.inf, 0, 0
            point.exits = tile.exits
    if tiles[goal // columns, goal % columns].blocks & MOVEMENT:
        return
    points[goal].distance = 0.0
    points[0].straight_queue = goal
    straight, straight_end, diagonal, diagonal_end = 0, 1, 0, 0
    while straight < straight_end or diagonal < diagonal_end:
        here = points[min(straight, straight_end - 1)].straight_queue
        rival = points[diagonal].diagonal_queue if diagonal < diagonal_end else here
        if straight == straight_end or points[rival].distance < points[here].distance:
            here = rival
            diagonal += 1
        else:
            straight += 1
        exits, so_far = points[here].exits, points[here].distance
        for way in range(8):
            there = here + (STEP_ROWS[way] * columns + STEP_COLUMNS[way]) * (exits >> way & 1)
            distance = so_far + (1.0 if way < 4 else _DIAGONAL)
            point = points[there]
            if distance < point.distance - _ROUNDING:
                point.distance = distance
                point.step_x, point.step_y = -STEP_COLUMNS[way], -STEP_ROWS[way]
                if way < 4:
                    points[straight_end].straight_queue = there
                    straight_end += 1
                else:
                    points[diagonal_end].diagonal_queue = there
                    diagonal_end += 1


@kernel
def _chart_to(ground: Ground, goal: int) -> int:
    """The row of waypoints that leads to a goal, drawn over the least recently used if need be."""
    charts = ground.charts
    at = 0
    while charts[at].goal != goal and at < len(charts) - 1:
        at += 1
    row = charts[at].row
    if charts[at].goal != goal:
        _draw_chart(ground.tiles, ground.waypoints[row], goal)
    for later in range(at, 0, -1):
        charts[later] = charts[later - 1]
    charts[0].goal, charts[0].row = goal, row
    return row


@kernel
def way_to(ground: Ground, x: float, y: float, goal: int) -> Vector:
    """The direction in which to drive from a point to follow the shortest route to a tile.

    Where no route exists, it is the straight line.
    """
    point = ground.waypoints[_chart_to(ground, goal)][tile_at(ground.tiles, x, y)]
    to_x, to_y = int(x) + 0.5 + point.step_x, int(y) + 0.5 + point.step_y
    if point.distance == math.inf:
        to_x, to_y = centre_of(ground.tiles, goal)
    return unit(to_x - x, to_y - y)


@kernel
def straightest_way(ground: Ground, x: float, y: float, goal: int) -> Vector:
    """As `way_to`, but of routes that are equally short, it takes the step nearest to a beeline.

    The chart's own choice among them leans to one side of the map.
    """
    points, here = ground.waypoints[_chart_to(ground, goal)], tile_at(ground.tiles, x, y)
    to_x, to_y = centre_of(ground.tiles, goal)
    beeline_x, beeline_y, most = to_x - x, to_y - y, -math.inf
    for way in range(8):
        across, down, step = STEP_COLUMNS[way], STEP_ROWS[way], 1.0 if way < 4 else _DIAGONAL
        if points[here].exits >> way & 1:
            distance = step + points[here + down * ground.tiles.shape[1] + across].distance
            gain = (across * beeline_x + down * beeline_y) / step
            if distance < points[here].distance + _ROUNDING and gain > most:
                to_x, to_y, most = int(x) + 0.5 + across, int(y) + 0.5 + down, gain
    return unit(to_x - x, to_y - y)


@kernel
def is_open_run(ground: Ground, x: float, y: float, goal: int) -> bool:
    """Whether the shortest route from a point to a tile is no longer than on an empty map."""
    goal_x, goal_y = centre_of(ground.tiles, goal)
    across, down = abs(goal_x - 0.5 - int(x)), abs(goal_y - 0.5 - int(y))
    least = max(across, down) + (_DIAGONAL - 1.0) * min(across, down)
    point = ground.waypoints[_chart_to(ground, goal)][tile_at(ground.tiles, x, y)]
    return point.distance < least + _ROUNDING


@kernel
def distance_by_road(ground: Ground, start: int, goal: int) -> float:
    """The length of the shortest route between two tiles; infinite where there is none."""
    return ground.waypoints[_chart_to(ground, goal)][start].distance


@entry
def route_length(ground: Ground, start: int, goal: int) -> float:
    """`distance_by_road`, for Python."""
    return distance_by_road(ground, start, goal)
