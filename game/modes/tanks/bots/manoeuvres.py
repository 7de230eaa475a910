"""Actions that move a tank. Those that return a bool can fail, and then leave the move alone."""

from ai.compiled import kernel
from game.modes.tanks.world import Tank, World
from game.sim.dice import roll, scatter
from game.sim.ground import Ground
from game.sim.rays import is_clear
from game.sim.routes import way_to
from game.sim.terrain import MOVEMENT, SIGHT, STEP_COLUMNS, STEP_ROWS, tile_at
from game.sim.vectors import length, offset_from, unit

_LOOKAHEAD = 1.1
_COVER_RANGE = 3


@kernel
def head(world: World, tank: Tank, dx: float, dy: float) -> None:
    """Drive this way at full speed."""
    command = world.commands[tank.slot]
    command.move_x, command.move_y = unit(dx, dy)


@kernel
def go_to(world: World, ground: Ground, tank: Tank, tile: int) -> None:
    """Follow the shortest route to a tile."""
    dx, dy = way_to(ground, tank.x, tank.y, tile)
    head(world, tank, dx, dy)


@kernel
def approach(world: World, ground: Ground, tank: Tank) -> None:
    go_to(world, ground, tank, world.tanks[tank.target].trail)


@kernel
def go_to_centre(world: World, ground: Ground, tank: Tank) -> None:
    go_to(world, ground, tank, tile_at(ground.tiles, world.bouts.ring_x, world.bouts.ring_y))


@kernel
def is_open(ground: Ground, tank: Tank, dx: float, dy: float) -> bool:
    """Whether it can drive a short way in this unit direction."""
    to_x, to_y = tank.x + dx * _LOOKAHEAD, tank.y + dy * _LOOKAHEAD
    return is_clear(ground.tiles, tank.x, tank.y, to_x, to_y, MOVEMENT)


@kernel
def circle_target(world: World, ground: Ground, tank: Tank, distance: float, fickle: float) -> None:
    """Circle at this distance, turning about at a wall, and by chance with probability `fickle`."""
    mind = world.minds[tank.slot]
    inward = min(max(0.8 * (tank.target_distance - distance), -1.5), 1.5)
    dx, dy = offset_from(tank.bearing_x, tank.bearing_y, 0.0, mind.handedness)
    if roll(world.dice) < fickle or not is_open(ground, tank, dx, dy):
        mind.handedness = -mind.handedness
    dx, dy = offset_from(tank.bearing_x, tank.bearing_y, inward, mind.handedness)
    head(world, tank, dx, dy)


@kernel
def fetch_repair(world: World, ground: Ground, tank: Tank, distance: float) -> bool:
    """Go for the nearest repair within this distance."""
    goal = -1
    for index in range(world.repair_count):
        repair = world.repairs[index]
        away = length(repair.x - tank.x, repair.y - tank.y)
        if away < distance:
            goal, distance = tile_at(ground.tiles, repair.x, repair.y), away
    if goal >= 0:
        go_to(world, ground, tank, goal)
    return goal >= 0


@kernel
def take_cover(world: World, ground: Ground, tank: Tank) -> bool:
    """Drive to the nearest spot that the target cannot see, if one is a short run away."""
    target = world.tanks[tank.target]
    for steps in range(1, _COVER_RANGE + 1):
        for way in range(8):
            x, y = tank.x + steps * STEP_COLUMNS[way], tank.y + steps * STEP_ROWS[way]
            reachable = is_clear(ground.tiles, tank.x, tank.y, x, y, MOVEMENT)
            if reachable and not is_clear(ground.tiles, x, y, target.x, target.y, SIGHT):
                head(world, tank, x - tank.x, y - tank.y)
                return True
    return False


@kernel
def change_whim(world: World, tank: Tank, chance: float) -> None:
    """With this probability, take up a new random direction."""
    mind = world.minds[tank.slot]
    if roll(world.dice) < chance:
        mind.whim_x, mind.whim_y = unit(scatter(world.dice), scatter(world.dice))


@kernel
def head_round(world: World, ground: Ground, tank: Tank, dx: float, dy: float, side: float) -> None:
    """Drive this way, veering as far as an obstacle demands: right if `side` is 1, left if -1."""
    dx, dy = unit(dx, dy)
    for _ in range(8):
        if is_open(ground, tank, dx, dy):
            break
        dx, dy = offset_from(dx, dy, 0.8, 0.6 * side)
    head(world, tank, dx, dy)
