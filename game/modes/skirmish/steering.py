"""Finding the way: over the terrain by shared routes, and round buildings by eye."""

from ai.compiled import kernel
from game.modes.skirmish.clock import BEAT, BEAT_SECONDS
from game.modes.skirmish.world import NONE, Unit, World
from game.sim.ground import Ground
from game.sim.landmarks import way_toward
from game.sim.ticks import TICKS_PER_SECOND
from game.sim.vectors import Vector, length
from game.sim.vectors import unit as direction

# Where to steer, and at what speed. With a speed of 0, it stays.
Course = tuple[float, float, float]
STAY = (0.0, 0.0, 0.0)

_FEELER = 0.9
_SKIRTING_BEATS = 10
_PATIENCE = 4.0  # of a building's radius
_STALLED_SHARE = 0.3  # of the speed that it wanted


@kernel
def head_for(world: World, ground: Ground, unit: Unit, x: float, y: float, speed: float) -> None:
    """Steer for a point on open ground until the next beat."""
    distance = length(x - unit.x, y - unit.y) + 1e-9
    way_x, way_y = way_toward(ground, world.plots[int(y), int(x)], unit.x, unit.y, x, y)
    if distance > _FEELER:
        way_x, way_y = _skirt(world, unit, way_x, way_y, speed * BEAT_SECONDS)
    stride = min(speed / TICKS_PER_SECOND, distance / BEAT)
    unit.want_x, unit.want_y = way_x * stride, way_y * stride


@kernel
def _skirt(world: World, unit: Unit, way_x: float, way_y: float, stride: float) -> Vector:
    """Go round a building ahead. It keeps to one side, or it would dither, until that fails."""
    column = min(max(int(unit.x + way_x * _FEELER), 0), world.width - 1)
    row = min(max(int(unit.y + way_y * _FEELER), 0), world.height - 1)
    ahead = world.plots[row, column].occupant
    side = 1 if unit.skirting > 0 else -1
    if ahead == NONE:
        unit.skirting -= side * (unit.skirting != 0)
        return way_x, way_y
    to_x, to_y = direction(world.units[ahead].x - unit.x, world.units[ahead].y - unit.y)
    if ahead != unit.skirted or unit.skirting == 0:
        side = 1 if to_x * way_y - to_y * way_x >= 0.0 else -1
        unit.skirted_way = 0.0
    unit.skirted_way += stride
    if unit.skirted_way > _PATIENCE * world.units[ahead].radius + 2.0 * _FEELER:
        side, unit.skirted_way = -side, -unit.skirted_way
    unit.skirted, unit.skirting = ahead, side * _SKIRTING_BEATS
    return -to_y * side, to_x * side


@kernel
def take_breath(unit: Unit) -> None:
    """Count whether it got anywhere in the last beat, and stop unless it is steered again."""
    wanted = unit.want_x**2 + unit.want_y**2
    made = (unit.x - unit.last_x) ** 2 + (unit.y - unit.last_y) ** 2
    is_stalled = made < wanted * (_STALLED_SHARE * BEAT) ** 2
    unit.stalled = min(unit.stalled + 1, 10_000) if is_stalled else 0
    unit.last_x, unit.last_y, unit.want_x, unit.want_y = unit.x, unit.y, 0.0, 0.0
