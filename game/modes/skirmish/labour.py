"""What builders do once they are within reach: build, repair, assist and reclaim."""

from ai.compiled import kernel
from game.modes.skirmish.clock import BEAT_SECONDS
from game.modes.skirmish.fog import covers
from game.modes.skirmish.kinds import FACTORY
from game.modes.skirmish.world import MAX_WRECKS, NONE, Player, Unit, World
from game.sim.ticks import seconds

BUILD_REACH = 2.5  # to the edge of what it works on
CARETAKER_REACH = 6.0
RECLAIM_RADIUS = 5.0  # around the place that an order names
_SKILL = 0.3  # the share that each rank adds to its build power
_REPAIR_SHARE = 0.6  # of the speed of building. Repairs are free
_ABANDONED_TICKS = seconds(3)
_FRESH_WOUND = seconds(3)
_UNDER_FIRE = 0.3  # of the speed of repairs, for so long after a wound


@kernel
def _power_of(world: World, builder: Unit) -> float:
    return world.kinds[builder.kind].build_power * (1.0 + _SKILL * builder.rank)


@kernel
def needs_mending(world: World, unit: Unit) -> bool:
    return unit.progress < 1.0 or unit.health < world.kinds[unit.kind].health


@kernel
def is_abandoned(world: World, building: Unit) -> bool:
    return building.progress < 1.0 and world.tick > building.tended_at + _ABANDONED_TICKS


@kernel
def is_producing(world: World, unit: Unit) -> bool:
    return unit.kind == FACTORY and unit.progress >= 1.0 and world.lines[unit.slot].length > 0


@kernel
def work_on(world: World, builder: Unit, other: Unit) -> None:
    """A beat's work. The economy decides how much of it a site or a factory can pay for."""
    kind, power = world.kinds[other.kind], _power_of(world, builder)
    builder.working_on, other.tended_at = other.slot, world.tick
    if other.progress >= 1.0 and other.health < kind.health:
        power *= _REPAIR_SHARE * (
            _UNDER_FIRE if world.tick - other.wounded_at < _FRESH_WOUND else 1
        )
        other.health += kind.health * power * BEAT_SECONDS / kind.metal
        other.health = min(other.health, kind.health)
    elif kind.width > 0:
        other.labour += power


@kernel
def nearest_wreck(world: World, team: int, x: float, y: float, within: float) -> int:
    """Among those that a team can see."""
    found, least, sight = NONE, within * within, world.teams[team].sight
    for number in range(min(world.wreck_total, MAX_WRECKS)):
        wreck = world.wrecks[number]
        squared = (wreck.x - x) ** 2 + (wreck.y - y) ** 2
        if squared < least and wreck.metal > 0.0 and covers(sight, wreck.x, wreck.y):
            found, least = number, squared
    return found


@kernel
def reclaim(world: World, player: Player, builder: Unit, number: int) -> None:
    wreck = world.wrecks[number]
    taken = min(wreck.metal, _power_of(world, builder) * BEAT_SECONDS)
    wreck.metal -= taken
    player.reclaimed += taken
    builder.reclaiming = number


@kernel
def neediest(world: World, player: Player, builder: Unit, within: float) -> int:
    """The nearest of a player's own that is damaged or unfinished, or `NONE`."""
    found, least = NONE, within * within
    for roll in (player.buildings, player.movers):
        for at in range(roll.length):
            other = world.units[roll.slots[at]]
            squared = (other.x - builder.x) ** 2 + (other.y - builder.y) ** 2
            if squared < least and other.slot != builder.slot and needs_mending(world, other):
                found, least = other.slot, squared
    return found


@kernel
def nearest_factory(world: World, player: Player, unit: Unit, within: float) -> int:
    found, least = NONE, within * within
    for at in range(player.buildings.length):
        other = world.units[player.buildings.slots[at]]
        if other.kind == FACTORY:
            squared = (other.x - unit.x) ** 2 + (other.y - unit.y) ** 2
            if squared < least:
                found, least = other.slot, squared
    return found


@kernel
def take_care(world: World, player: Player, caretaker: Unit, looks_round: bool) -> None:
    """It mends what is near, or else helps a factory. It keeps to a job until it next looks."""
    job = caretaker.working_on
    if looks_round:
        job = neediest(world, player, caretaker, CARETAKER_REACH)
        if job == NONE:
            job = nearest_factory(world, player, caretaker, CARETAKER_REACH)
    caretaker.working_on = NONE
    if job == NONE or not world.units[job].alive:
        return
    if needs_mending(world, world.units[job]) or is_producing(world, world.units[job]):
        work_on(world, caretaker, world.units[job])


@kernel
def mend_itself(world: World, unit: Unit) -> None:
    kind = world.kinds[unit.kind]
    if world.tick - unit.wounded_at >= _FRESH_WOUND:
        unit.health = min(unit.health + kind.mending * BEAT_SECONDS, kind.health)
