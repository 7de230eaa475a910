"""Questions about the whole side, which any of its trees can ask."""

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from ai.trees.node_types import camel_case
from ai.trees.records import Mark
from game.modes.skirmish.bots.intelligence import enemy_army
from game.modes.skirmish.bots.spans import (
    PERCENT,
    TIMES,
    WHOLE,
    Income,
    Metal,
    Minutes,
    Ratio,
    Share,
)
from game.modes.skirmish.bots.strategy import Phase
from game.modes.skirmish.kinds import SOLAR
from game.modes.skirmish.world import Player, World
from game.sim.ticks import seconds

SITUATION = Leaves()

_HIGH, _LOW = 0.9, 0.1
_MINUTE = seconds(60)


@SITUATION.condition(reading=PERCENT)
@kernel
def high_energy(player: Player, mark: Mark) -> bool:
    """The energy store is over 90% full, and more comes in than is asked for."""
    mark.reading = player.energy.stock / player.storage
    return mark.reading > _HIGH and player.energy.income > player.energy.demand


@SITUATION.condition(reading=PERCENT)
@kernel
def high_metal(player: Player, mark: Mark) -> bool:
    """The metal store is over 90% full, and more comes in than is asked for."""
    mark.reading = player.metal.stock / player.storage
    return mark.reading > _HIGH and player.metal.income > player.metal.demand


@SITUATION.condition(reading=PERCENT)
@kernel
def low_metal(player: Player, mark: Mark) -> bool:
    """The metal store is under 10% full, and less comes in than is asked for."""
    mark.reading = player.metal.stock / player.storage
    return mark.reading < _LOW and player.metal.income < player.metal.demand


@SITUATION.condition(reading=PERCENT)
@kernel
def low_energy(player: Player, mark: Mark) -> bool:
    """The energy store is under 10% full, and less comes in than is asked for."""
    mark.reading = player.energy.stock / player.storage
    return mark.reading < _LOW and player.energy.income < player.energy.demand


@SITUATION.condition(reading=PERCENT)
@kernel
def majority_of_map_visible(world: World, player: Player, mark: Mark) -> bool:
    """Its team can see more than half of the map."""
    mark.reading = world.teams[player.team].seen_share
    return mark.reading > 0.5


@SITUATION.condition(reading=PERCENT)
@kernel
def metal_over(player: Player, mark: Mark, share: Share = 0.5) -> bool:
    """The metal store is more than this `share` full."""
    mark.reading = player.metal.stock / player.storage
    return mark.reading > share


@SITUATION.condition(reading=TIMES)
@kernel
def energy_short(world: World, player: Player, mark: Mark, ratio: Ratio = 1.0) -> bool:
    """Energy income after upkeep, with the solars under way, is under `ratio` × metal income."""
    coming = (player.planned[SOLAR] - player.owned[SOLAR]) * world.kinds[SOLAR].energy_income
    mark.reading = (player.energy.income + coming - player.upkeep) / player.metal.income
    return mark.reading < ratio


@SITUATION.condition(reading="{:.1f} a second")
@kernel
def income_over(player: Player, mark: Mark, income: Income = 10.0) -> bool:
    """More metal than `income` comes in each second."""
    mark.reading = player.metal.income
    return mark.reading > income


@SITUATION.condition(reading="{:.1f} minutes")
@kernel
def after(world: World, mark: Mark, minutes: Minutes = 3.0) -> bool:
    """The game is more than so many `minutes` old."""
    mark.reading = world.tick / _MINUTE
    return mark.reading > minutes


@SITUATION.condition(reading=TIMES)
@kernel
def army_leads(world: World, player: Player, mark: Mark, ratio: Ratio = 1.0) -> bool:
    """Its soldiers are worth more than `ratio` × the enemy soldiers that it knows to be alive."""
    mark.reading = player.army / (enemy_army(world, player) + 1.0)
    return mark.reading > ratio


@SITUATION.condition(reading=WHOLE)
@kernel
def base_threatened(player: Player, mark: Mark, power: Metal = 0.0) -> bool:
    """Enemy units with more than this `power` are near its buildings or its commander."""
    mark.reading = player.threat
    return mark.reading > power


def _declare_phase(phase: Phase) -> None:
    bit = 1 << phase

    def is_active(player: Player) -> bool:
        return player.phases & bit != 0

    is_active.__doc__ = f"The strategy's {phase.name.lower().replace('_', ' ')} phase is active."
    SITUATION.condition(name=camel_case(f"phase_{phase.name.lower()}"))(kernel(is_active))


for _phase in Phase:
    _declare_phase(_phase)
