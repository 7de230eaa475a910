"""Factories turn out units, and schools and barracks rank them up."""

from ai.compiled import kernel
from game.modes.skirmish.births import bring_forth
from game.modes.skirmish.clock import BEAT
from game.modes.skirmish.events import Happening, note
from game.modes.skirmish.kinds import BARRACKS, FACTORY, RAIDER, SCHOOL, WORKER
from game.modes.skirmish.orders import dequeue, draft, enqueue, give_order
from game.modes.skirmish.world import MAX_RANK, NONE, Player, Task, Unit, World
from game.sim.ticks import seconds

TRAINING_RADIUS = 8.0
_TRAINING_BEATS = seconds(3) // BEAT  # for each rank


@kernel
def turn_out(world: World, player: Player) -> None:
    for at in range(player.buildings.length):
        building = world.units[player.buildings.slots[at]]
        if building.kind == FACTORY and world.lines[building.slot].progress >= 1.0:
            _release(world, player, building)
        elif building.kind >= SCHOOL and building.progress >= 1.0:
            _train(world, player, building)


@kernel
def _release(world: World, player: Player, factory: Unit) -> None:
    """Into the lane, on the side of the rally point. At the cap, it waits inside."""
    line = world.lines[factory.slot]
    dx, dy, kind = line.rally_x - factory.x, line.rally_y - factory.y + 1e-9, line.queue[0]
    scale = (factory.radius + 0.5) / max(abs(dx), abs(dy))
    slot = bring_forth(world, player, kind, factory.x + dx * scale, factory.y + dy * scale)
    if slot == NONE and not line.waiting:
        note(world.log, Happening.AT_CAP, factory, factory.x, factory.y, 0.0)
    line.waiting = slot == NONE
    if slot == NONE:
        return
    unit = world.units[slot]
    note(world.log, Happening.RECRUITED, unit, unit.x, unit.y, 0.0)
    dequeue(line, 0)
    if line.repeats:
        enqueue(line, kind)
    if not player.is_bot:
        draft(world, Task.MOVE.value, line.rally_x, line.rally_y, NONE)
        give_order(world, unit, world.wish, False)


@kernel
def _train(world: World, player: Player, building: Unit) -> None:
    highest = min(player.owned[building.kind], MAX_RANK)
    for at in range(player.movers.length):
        unit = world.units[player.movers.slots[at]]
        is_pupil = unit.kind >= RAIDER if building.kind == BARRACKS else unit.kind == WORKER
        if unit.rank >= highest or not is_pupil:
            continue
        if (unit.x - building.x) ** 2 + (unit.y - building.y) ** 2 < TRAINING_RADIUS**2:
            unit.schooling += 1
            if unit.schooling >= _TRAINING_BEATS:
                unit.rank, unit.schooling = unit.rank + 1, 0
                note(world.log, Happening.RANKED_UP, unit, unit.x, unit.y, 0.0)
