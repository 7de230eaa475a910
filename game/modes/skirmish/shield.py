"""A commander is shielded near its start, so it defends well and makes a poor battering ram."""

from ai.compiled import kernel
from game.modes.skirmish.kinds import COMMANDER
from game.modes.skirmish.world import Unit, World

HOME_RADIUS = 10.0
SHIELDED_DAMAGE = 0.3  # the share that gets through


@kernel
def is_shielded(world: World, unit: Unit) -> bool:
    owner = world.players[unit.owner]
    squared = (unit.x - owner.start_x) ** 2 + (unit.y - owner.start_y) ** 2
    return unit.kind == COMMANDER and squared < HOME_RADIUS**2
