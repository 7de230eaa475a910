"""A tank driven by a network."""

from ai.compiled import kernel
from ai.nets.network import Network, activate
from game.modes.tanks.sensors import SENSOR_COUNT, sense
from game.modes.tanks.world import Tank, World
from game.sim.ground import Ground
from game.sim.vectors import offset_from

OUTPUTS = ("advance", "strafe", "turn", "fire", "dash", "mine")
_ADVANCE, _STRAFE, _TURN, _FIRE, _DASH, _MINE = range(SENSOR_COUNT, SENSOR_COUNT + len(OUTPUTS))
_WIDEST_TURN = 0.4  # the tangent of the angle


@kernel
def follow_network(world: World, ground: Ground, tank: Tank, network: Network) -> None:
    cells, command = world.minds[tank.slot].cells, world.commands[tank.slot]
    sense(world, ground, tank, cells)
    activate(network, cells)
    x, y = tank.turret_x, tank.turret_y
    command.move_x, command.move_y = offset_from(x, y, cells[_ADVANCE], cells[_STRAFE])
    command.aim_x, command.aim_y = offset_from(x, y, 1.0, _WIDEST_TURN * cells[_TURN])
    command.fire = cells[_FIRE] > 0.0
    command.dash = cells[_DASH] > 0.0
    command.mine = cells[_MINE] > 0.0
