"""The one way in which people and bots act."""

from ai.compiled import kernel
from ai.records import Flag, Float
from game.sim.vectors import capped, unit


class Command:
    """All that a person or a bot can ask of a tank. It stands until it is replaced."""

    move_x: Float
    move_y: Float
    aim_x: Float  # a direction; none leaves the turret where it is
    aim_y: Float
    fire: Flag
    dash: Flag
    mine: Flag


@kernel
def clear_command(command: Command) -> None:
    command.move_x = command.move_y = command.aim_x = command.aim_y = 0.0
    command.fire = command.dash = command.mine = False


@kernel
def tidy_command(command: Command) -> None:
    """Every command passes through this before a tank obeys it."""
    command.move_x, command.move_y = capped(command.move_x, command.move_y, 1.0)
    command.aim_x, command.aim_y = unit(command.aim_x, command.aim_y)
