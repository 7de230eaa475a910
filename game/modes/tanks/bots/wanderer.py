"""The `random` bot, which has no plan for a tree to show."""

from ai.compiled import kernel
from game.modes.tanks.bots.steering import change_whim, head
from game.modes.tanks.world import Tank, World
from game.sim.dice import roll
from game.sim.vectors import offset_from


@kernel
def wanderer(world: World, tank: Tank) -> None:
    """Drives, aims and fires at random."""
    mind, command = world.minds[tank.slot], world.commands[tank.slot]
    change_whim(world, tank, 0.1)
    head(world, tank, mind.whim_x, mind.whim_y)
    turn = mind.whim_x * mind.whim_y
    command.aim_x, command.aim_y = offset_from(tank.turret_x, tank.turret_y, 1.0, turn)
    command.fire = roll(world.dice) < 0.3
    command.dash = roll(world.dice) < 0.02
    command.mine = roll(world.dice) < 0.01
