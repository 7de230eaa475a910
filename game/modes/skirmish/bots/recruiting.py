"""The leaves of the recruitment tree, which is ticked for each factory that is nearly idle."""

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from ai.trees.records import Mark
from game.modes.skirmish.bots.intelligence import effective_income, enemy_army, known_count
from game.modes.skirmish.bots.spans import PERCENT, WHOLE, Heads, Income, Share
from game.modes.skirmish.kinds import (
    ARTILLERY,
    EXTRACTOR,
    HEAVY_TURRET,
    LIGHT_TURRET,
    NAMES,
    RAIDER,
    RIOT,
    SOLDIERS,
    TANK,
    WORKER,
)
from game.modes.skirmish.orders import enqueue
from game.modes.skirmish.world import Player, Unit, World

RECRUITING = Leaves()


@RECRUITING.condition(reading=WHOLE + " workers")
@kernel
def needs_worker(player: Player, mark: Mark, income: Income = 4.5) -> bool:
    """It has no more than one worker for each `income` of metal or energy, whichever is less."""
    mark.reading = player.planned[WORKER]
    return mark.reading * income <= effective_income(player)


@RECRUITING.condition(reading=WHOLE + " soldiers")
@kernel
def has_soldiers(player: Player, mark: Mark, heads: Heads = 5) -> bool:
    """It has at least so many `heads` of soldiers."""
    mark.reading = player.soldiers
    return mark.reading >= heads


@RECRUITING.condition(reading=WHOLE)
@kernel
def enemy_turrets(world: World, player: Player, mark: Mark, heads: Heads = 4) -> bool:
    """It knows of at least so many `heads` of enemy turrets. A heavy one counts as three."""
    heavy = known_count(world, player, HEAVY_TURRET)
    mark.reading = known_count(world, player, LIGHT_TURRET) + 3 * heavy
    return mark.reading >= heads


def _declare_enemy(name: str, kind: int) -> None:
    def favours(world: World, player: Player, mark: Mark, share: Share = 0.3) -> bool:
        metal = known_count(world, player, kind) * world.kinds[kind].metal
        mark.reading = metal / (enemy_army(world, player) + 1.0)
        return mark.reading > share

    favours.__doc__ = f"More than `share` of the known enemy army's metal is {NAMES[kind]} units."
    RECRUITING.condition(name=name, reading=PERCENT)(kernel(favours))


_declare_enemy("enemyRaiders", RAIDER)
_declare_enemy("enemyTanks", TANK)
_declare_enemy("enemyRiots", RIOT)
_declare_enemy("enemyArtillery", ARTILLERY)


@kernel
def _recruit(world: World, player: Player, factory: Unit, kind: int) -> bool:
    """A factory takes one order a turn."""
    line = world.lines[factory.slot]
    if not is_nearly_idle(world, factory):
        return False
    player.planned[kind] += 1
    return enqueue(line, kind)


@kernel
def is_nearly_idle(world: World, factory: Unit) -> bool:
    line = world.lines[factory.slot]
    return line.length == 0 or (line.length == 1 and line.progress > 0.5)


@RECRUITING.action()
@kernel
def recruit_worker(world: World, player: Player, unit: Unit) -> bool:
    """Queues a worker."""
    return _recruit(world, player, unit, WORKER)


@kernel
def _share_of(world: World, player: Player, kind: int) -> float:
    total = 1.0
    for each in range(RAIDER, EXTRACTOR):
        total += player.planned[each] * world.kinds[each].metal
    return player.planned[kind] * world.kinds[kind].metal / total


def _declare_soldier(kind: int) -> None:
    def recruit(world: World, player: Player, unit: Unit, mark: Mark, share: Share = 1.0) -> bool:
        mark.reading = _share_of(world, player, kind)
        return mark.reading < share and _recruit(world, player, unit, kind)

    recruit.__doc__ = f"Queues one {NAMES[kind]}, unless that kind is `share` of its army's metal."
    RECRUITING.action(name=f"recruit{NAMES[kind].title()}", reading=PERCENT)(kernel(recruit))


for _kind in SOLDIERS:
    _declare_soldier(_kind)
