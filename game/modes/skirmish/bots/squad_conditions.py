"""What a squad can ask about itself and its surroundings."""

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from ai.trees.records import Mark
from game.modes.skirmish.bots.intelligence import effective_income
from game.modes.skirmish.bots.spans import (
    PERCENT,
    TIMES,
    WHOLE,
    Heads,
    Ratio,
    Seconds,
    Share,
    Tiles,
)
from game.modes.skirmish.influence import FAINT, level_at
from game.modes.skirmish.world import Player, Squad, Stance, World
from game.sim.vectors import capped, length

SQUAD_CONDITIONS = Leaves()

_LOOKAHEAD = 4.0


@SQUAD_CONDITIONS.condition()
@kernel
def is_reserve(squad: Squad) -> bool:
    """It is the squad that new soldiers join. Once it sets out, another takes its place."""
    return not squad.closed


@SQUAD_CONDITIONS.condition(reading=WHOLE + " seconds")
@kernel
def squad_full(player: Player, squad: Squad, mark: Mark, seconds: Seconds = 60.0) -> bool:
    """It is worth more than so many `seconds` of its side's income."""
    mark.reading = squad.value / effective_income(player)
    return mark.reading > seconds


@SQUAD_CONDITIONS.condition(reading=WHOLE)
@kernel
def squad_small(squad: Squad, mark: Mark, heads: Heads = 3) -> bool:
    """It has fewer soldiers than `heads`."""
    mark.reading = squad.heads
    return mark.reading < heads


@SQUAD_CONDITIONS.condition(reading=PERCENT)
@kernel
def squad_hurt(squad: Squad, mark: Mark, share: Share = 0.5) -> bool:
    """On average, its soldiers have under `share` of their health."""
    mark.reading = squad.fitness
    return mark.reading < share


@SQUAD_CONDITIONS.condition()
@kernel
def only_raiders(squad: Squad) -> bool:
    """All of its soldiers are raiders."""
    return squad.raiders == squad.heads


@SQUAD_CONDITIONS.condition()
@kernel
def is_retreating(squad: Squad) -> bool:
    """It is falling back, and is not yet there."""
    is_away = length(squad.x - squad.centre_x, squad.y - squad.centre_y) > squad.radius
    return squad.stance == Stance.RETREAT and is_away


@SQUAD_CONDITIONS.condition(reading=TIMES)
@kernel
def outnumbered(world: World, player: Player, squad: Squad, mark: Mark, ratio: Ratio = 1.0) -> bool:
    """The opponent's influence here, or just ahead, is more than `ratio` × its own team's here."""
    team, x, y = world.teams[player.team], squad.centre_x, squad.centre_y
    friendly = max(level_at(world, team.friendly, x, y), squad.power)
    step_x, step_y = capped(squad.x - x, squad.y - y, _LOOKAHEAD)
    ahead = level_at(world, team.opponent, x + step_x, y + step_y)
    mark.reading = max(level_at(world, team.opponent, x, y), ahead) / (friendly + FAINT)
    return mark.reading > ratio


@SQUAD_CONDITIONS.condition(reading="{:.0f} tiles")
@kernel
def near_threat(player: Player, squad: Squad, mark: Mark, distance: Tiles = 15.0) -> bool:
    """Enemies are among its side's buildings, within `distance` of it."""
    mark.reading = length(player.threat_x - squad.centre_x, player.threat_y - squad.centre_y)
    return player.threat > 0.0 and mark.reading < distance
