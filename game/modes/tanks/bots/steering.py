"""Ways of setting a tank's move, which the leaves and the other pilots share."""

from ai.compiled import kernel
from game.modes.tanks.world import Tank, World
from game.sim.dice import roll, scatter
from game.sim.ground import Ground
from game.sim.rays import is_clear
from game.sim.routes import way_to
from game.sim.terrain import MOVEMENT
from game.sim.vectors import offset_from, unit

_LOOKAHEAD = 1.1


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
def is_open(ground: Ground, tank: Tank, dx: float, dy: float) -> bool:
    """Whether it can drive a short way in this unit direction."""
    to_x, to_y = tank.x + dx * _LOOKAHEAD, tank.y + dy * _LOOKAHEAD
    return is_clear(ground.tiles, tank.x, tank.y, to_x, to_y, MOVEMENT)


@kernel
def head_round(world: World, ground: Ground, tank: Tank, dx: float, dy: float, side: float) -> None:
    """Drive this way, veering as far as an obstacle demands: right if `side` is 1, left if -1."""
    dx, dy = unit(dx, dy)
    for _ in range(8):
        if is_open(ground, tank, dx, dy):
            break
        dx, dy = offset_from(dx, dy, 0.8, 0.6 * side)
    head(world, tank, dx, dy)


@kernel
def change_whim(world: World, tank: Tank, chance: float) -> None:
    """With this probability, take up a new random direction."""
    mind = world.minds[tank.slot]
    if roll(world.dice) < chance:
        mind.whim_x, mind.whim_y = unit(scatter(world.dice), scatter(world.dice))
