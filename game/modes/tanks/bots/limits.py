"""A person's limits, for any bot: slow reactions, an unsteady aim, and fewer orders a minute."""

from ai.compiled import kernel
from game.modes.tanks.brains import REMEMBERED_COMMANDS
from game.modes.tanks.world import Tank, World
from game.sim.dice import roll, scatter
from game.sim.vectors import offset_from

# At a skill of 0. Each falls in a straight line to nothing at a skill of 1.
_REACTION_DECISIONS = 4.0
_AIM_WOBBLE = 0.3
_INATTENTION = 0.6  # the share of decisions in which it does not change its move

_WOBBLE_PERSISTENCE = 0.7


@kernel
def limit(world: World, tank: Tank, skill: float) -> None:
    """Swap the command just decided for a blurred one that was decided a moment ago."""
    mind, command = world.minds[tank.slot], world.commands[tank.slot]
    handicap = 1.0 - skill
    if roll(world.dice) < _INATTENTION * handicap:
        last = mind.intents[mind.decisions % REMEMBERED_COMMANDS]
        command.move_x, command.move_y, command.dash = last.move_x, last.move_y, False
    mind.wobble = _WOBBLE_PERSISTENCE * mind.wobble + _AIM_WOBBLE * handicap * scatter(world.dice)
    command.aim_x, command.aim_y = offset_from(command.aim_x, command.aim_y, 1.0, mind.wobble)
    mind.decisions += 1
    mind.intents[mind.decisions % REMEMBERED_COMMANDS] = command
    delay = int(_REACTION_DECISIONS * handicap + roll(world.dice))
    world.commands[tank.slot] = mind.intents[(mind.decisions - delay) % REMEMBERED_COMMANDS]
