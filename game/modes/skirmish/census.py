"""Counting what a player has."""

from ai.compiled import kernel
from game.modes.skirmish.clock import SAMPLE_TICKS
from game.modes.skirmish.kinds import EXTRACTOR, FACTORY, KIND_COUNT, RAIDER, WORKER
from game.modes.skirmish.labour import is_abandoned
from game.modes.skirmish.world import MAX_RANK, NONE, Player, Task, World


@kernel
def take_census(world: World, player: Player) -> None:
    for kind in range(KIND_COUNT):
        player.owned[kind] = player.planned[kind] = 0
    for rank in range(MAX_RANK + 1):
        player.ranked_workers[rank] = 0
    player.soldiers = player.idle_workers = 0
    player.army = player.trained_army = 0.0
    for at in range(player.movers.length):
        unit = world.units[player.movers.slots[at]]
        player.owned[unit.kind] += 1
        player.planned[unit.kind] += 1
        if unit.kind >= RAIDER:
            player.soldiers += 1
            player.army += world.kinds[unit.kind].metal
            player.trained_army += 1 + unit.rank
            continue
        if unit.kind == WORKER:
            player.ranked_workers[unit.rank] += 1
            player.idle_workers += unit.order_count == 0
        order = world.orders[unit.slot, 0]
        if unit.order_count > 0 and order.task == Task.BUILD:
            count_plan(world, player, order.building, float(order.x), float(order.y))
    for at in range(player.buildings.length):
        building = world.units[player.buildings.slots[at]]
        player.owned[building.kind] += building.progress >= 1.0
        player.planned[building.kind] += not is_abandoned(world, building)
        if building.kind == FACTORY:
            line = world.lines[building.slot]
            for place in range(line.length):
                player.planned[line.queue[place]] += 1


@kernel
def count_plan(world: World, player: Player, kind: int, x: float, y: float) -> None:
    """A worker is on its way to build something."""
    player.planned[kind] += 1
    spot = world.plots[int(y), int(x)].spot
    if spot != NONE:
        world.spots[spot].claimed_at[player.team] = world.tick


@kernel
def record_sample(world: World, player: Player) -> None:
    sample = player.history[world.tick // SAMPLE_TICKS]
    sample.metal_income, sample.energy_income = player.metal.income, player.energy.income
    sample.army, sample.destroyed = player.army, player.destroyed
    sample.trained_army = player.trained_army
    sample.extractors, sample.workers = player.owned[EXTRACTOR], player.owned[WORKER]
