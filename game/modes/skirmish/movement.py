"""Moving every tick, under steering or under a driver's command."""

from ai.compiled import kernel
from ai.records import Grid
from game.modes.skirmish.events import Happening, note
from game.modes.skirmish.gunnery import fire
from game.modes.skirmish.world import Player, Unit, World
from game.sim.motion import slide
from game.sim.terrain import Tile
from game.sim.ticks import TICKS_PER_SECOND, seconds

DASH_TICKS = seconds(0.3)
DASH_COOLDOWN = seconds(3)
_DASH_GAIN = 2.5
_GRIP = 0.3
_AT_REST = 1e-4


@kernel
def move_all(world: World, tiles: Grid[Tile], player: Player) -> None:
    for at in range(player.movers.length):
        unit = world.units[player.movers.slots[at]]
        if unit.driven:
            _obey_driver(world, player, unit)
        unit.vx += (unit.want_x - unit.vx) * _GRIP
        unit.vy += (unit.want_y - unit.vy) * _GRIP
        if abs(unit.vx) + abs(unit.vy) + abs(unit.push_x) + abs(unit.push_y) > _AT_REST:
            slide(tiles, unit)
        else:
            unit.vx = unit.vy = 0.0


@kernel
def _obey_driver(world: World, player: Player, unit: Unit) -> None:
    command = world.commands[unit.slot]
    if command.dash and world.tick >= unit.dash_at + DASH_COOLDOWN:
        unit.dash_at = world.tick
        note(world.log, Happening.DASHED, unit, unit.x, unit.y, 0.0)
    speed = world.kinds[unit.kind].speed / TICKS_PER_SECOND
    speed *= _DASH_GAIN if world.tick < unit.dash_at + DASH_TICKS else 1.0
    unit.want_x, unit.want_y = command.move_x * speed, command.move_y * speed
    if command.aim_x != 0.0 or command.aim_y != 0.0:
        unit.aim_x, unit.aim_y = command.aim_x, command.aim_y
    if command.fire and world.tick >= unit.ready_at:
        fire(world, unit, player.wheel_reach)
