"""Metal and energy flow: upkeep is paid first, and all the work in hand shares what is left."""

import math

from ai.compiled import kernel
from game.modes.skirmish.births import SITE_HEALTH
from game.modes.skirmish.clock import BEAT_SECONDS
from game.modes.skirmish.kinds import COMMANDER, EXTRACTOR, KIND_COUNT
from game.modes.skirmish.labour import is_producing
from game.modes.skirmish.sites import finish
from game.modes.skirmish.world import NONE, Player, Purse, Unit, World

OVERDRIVE_ENERGY = 10.0  # spare, for each extractor, that multiplies its yield by the root of 2
STARVING_RATE = 0.03  # the share of its health that a unit loses in a second with no upkeep paid


@kernel
def run_economy(world: World, player: Player) -> None:
    metal, energy = player.metal, player.energy
    _collect(world, player)
    paid = min(player.upkeep * BEAT_SECONDS, energy.stock)
    player.starvation = 1.0 - paid / (player.upkeep * BEAT_SECONDS) if player.upkeep else 0.0
    energy.stock -= paid
    metal.demand = energy.demand = 0.0
    _share_out(world, player)
    energy.demand += player.upkeep
    spare = max(energy.stock - player.storage, 0.0) / BEAT_SECONDS
    player.overdrive = math.sqrt(1.0 + spare / (OVERDRIVE_ENERGY * max(player.owned[EXTRACTOR], 1)))
    for purse in (metal, energy):
        purse.stock = min(max(purse.stock, 0.0), player.storage)
    if player.starvation > 0.0:
        _starve(world, player)


@kernel
def _collect(world: World, player: Player) -> None:
    metal, energy = player.metal, player.energy
    metal.income, player.reclaimed = player.reclaimed / BEAT_SECONDS, 0.0
    energy.income = player.upkeep = player.storage = 0.0
    for number in range(KIND_COUNT):
        kind, count = world.kinds[number], player.owned[number]
        metal.income += count * kind.metal_income * (player.overdrive if number == EXTRACTOR else 1)
        energy.income += count * kind.energy_income
        player.upkeep += count * kind.upkeep
        player.storage += count * kind.storage
    metal.stock += metal.income * BEAT_SECONDS
    energy.stock += energy.income * BEAT_SECONDS


@kernel
def _product_of(world: World, building: Unit) -> int:
    """The kind that work on a building goes to make, or `NONE`."""
    if building.progress < 1.0:
        return building.kind
    if is_producing(world, building) and world.lines[building.slot].progress < 1.0:
        return world.lines[building.slot].queue[0]
    return NONE


@kernel
def _affordable(purse: Purse) -> float:
    return min(1.0, purse.stock / (purse.demand * BEAT_SECONDS)) if purse.demand > 0.0 else 1.0


@kernel
def _share_out(world: World, player: Player) -> None:
    metal, energy, buildings = player.metal, player.energy, player.buildings
    for at in range(buildings.length):
        building = world.units[buildings.slots[at]]
        product = _product_of(world, building)
        if product == NONE:
            building.labour = 0.0
            continue
        kind = world.kinds[product]
        if building.progress >= 1.0:
            building.labour += world.kinds[building.kind].build_power
        metal.demand += building.labour
        energy.demand += building.labour * kind.energy / kind.metal
    metal_share, energy_share = _affordable(metal), _affordable(energy)
    for at in range(buildings.length):
        building = world.units[buildings.slots[at]]
        if building.labour > 0.0:
            kind = world.kinds[_product_of(world, building)]
            rate = building.labour * min(metal_share, energy_share if kind.energy > 0.0 else 1.0)
            step, building.labour = _further(world, building, rate * BEAT_SECONDS / kind.metal), 0.0
            metal.stock -= step * kind.metal
            energy.stock -= step * kind.energy
            player.spent += step * kind.metal


@kernel
def _further(world: World, building: Unit, step: float) -> float:
    """Add to a site's progress or a factory's. Returns as much of the step as was needed."""
    if building.progress >= 1.0:
        line = world.lines[building.slot]
        before, line.progress = line.progress, min(line.progress + step, 1.0)
        return line.progress - before
    before, building.progress = building.progress, min(building.progress + step, 1.0)
    whole = world.kinds[building.kind].health
    building.health = min(building.health + step * (1.0 - SITE_HEALTH) * whole, whole)
    if building.progress >= 1.0:
        finish(world, building)
    return building.progress - before


@kernel
def _starve(world: World, player: Player) -> None:
    for at in range(player.movers.length):
        unit = world.units[player.movers.slots[at]]
        if unit.kind != COMMANDER:
            whole = world.kinds[unit.kind].health
            unit.health -= whole * STARVING_RATE * BEAT_SECONDS * player.starvation
            world.casualties += unit.health <= 0.0
