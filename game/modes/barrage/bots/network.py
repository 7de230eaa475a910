"""A tank driven by a network. Its target is the closest enemy in sight."""

from ai.compiled import kernel
from ai.nets.network import Network, activate
from game.modes.barrage.bots.outlook import FURTHEST_HAZARD, STILL, WAYS, in_sight_at, risk, room
from game.modes.barrage.records import Siege
from game.modes.tanks.bots.gunnery import aim_beside, full_lead
from game.modes.tanks.perception import lock_on
from game.modes.tanks.world import Tank, World
from game.sim.ground import Ground
from game.sim.terrain import STEP_COLUMNS, STEP_ROWS
from game.sim.vectors import relative_to

_COMPASS = ("east", "south", "west", "north")
SENSORS = (
    *(f"incoming_{way}" for way in (*_COMPASS, "here")),
    *(f"wall_{way}" for way in _COMPASS),
    *("centre_east", "centre_south", "target_in_sight", "target_crossing", "on_target"),
)
OUTPUTS: tuple[str, ...] = (*_COMPASS, "aim", "fire")

_WALL, _CENTRE, _IN_SIGHT, _CROSSING, _ON_TARGET = map(
    SENSORS.index, ("wall_east", "centre_east", "target_in_sight", "target_crossing", "on_target")
)
_MOVE = len(SENSORS)
_AIM, _FIRE = _MOVE + OUTPUTS.index("aim"), _MOVE + OUTPUTS.index("fire")
_MARGIN = 0.4
_WIDEST_AIM = 0.4  # the sine of its angle from the target


@kernel
def follow_network(
    world: World, ground: Ground, siege: Siege, tank: Tank, network: Network
) -> None:
    """It drives the way of its highest output, if any is above 0."""
    cells, command = world.minds[tank.slot].cells, world.commands[tank.slot]
    lock_on(world, ground, tank, in_sight_at(world, siege, tank, 1.0))
    for way in range(STILL + 1):
        chance = risk(world, ground, siege, tank, way, FURTHEST_HAZARD, _MARGIN)
        cells[way] = chance / (1.0 + chance)
    for way in range(WAYS):
        cells[_WALL + way] = max(1.0 - room(ground, tank, way), 0.0)
    rows, columns = ground.tiles.shape
    cells[_CENTRE], cells[_CENTRE + 1] = 1.0 - 2.0 * tank.x / columns, 1.0 - 2.0 * tank.y / rows
    cells[_IN_SIGHT] = tank.target_in_sight
    cells[_CROSSING] = tank.target_in_sight * full_lead(world, tank) / _WIDEST_AIM
    ahead = relative_to(tank.bearing_x, tank.bearing_y, tank.turret_x, tank.turret_y)[0]
    cells[_ON_TARGET] = tank.target_in_sight * max(ahead, 0.0) ** 4
    activate(network, cells)
    keenest = 0.0
    for way in range(WAYS):
        if cells[_MOVE + way] > keenest:
            keenest = cells[_MOVE + way]
            command.move_x, command.move_y = STEP_COLUMNS[way], STEP_ROWS[way]
    if tank.target_in_sight:
        aim_beside(world, tank, _WIDEST_AIM * cells[_AIM])
    command.fire = cells[_FIRE] > 0.0
