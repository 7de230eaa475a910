"""The challenge ratings of `arena` and `duel`."""

from typing import cast

from msgspec import structs

from ai.difficulty.helm import Temper
from ai.nets.settings import NeatSettings
from game.modes.bot import Bot
from game.modes.challenge import Panel, Reading, Traits, Tryouts
from game.modes.mode import Match, Options, Tallies
from game.modes.tanks.arena_match import ArenaMatch
from game.modes.tanks.builtin_bots import SIMULATED_PLAYER
from game.modes.tanks.conduct import Conduct, species_name
from game.modes.tanks.duel_match import DuelMatch
from game.modes.tanks.manner import TRAITS, traits_from
from game.modes.tanks.match import TankMatch
from game.modes.tanks.stage import TankStage
from game.modes.tanks.world import ORANGE
from game.modes.weights import Weights
from game.sim.level import Level
from game.sim.snapshots import Snapshot
from game.sim.ticks import TICKS_PER_SECOND, seconds

_POINTS_AN_UPGRADE = 1.0

# The roster's brains are finely tuned, so a child differs little from its parent.
_SEARCH = NeatSettings(
    population=12,
    maturity=1,
    immature_share=0.9,
    memory=2,
    target_species=3,
    tournament=2,
    crossover_share=0.0,
    weight_rate=0.05,
    weight_power=0.3,
    bias_power=0.1,
    replace_rate=0.0,
    toggle_rate=0.0,
    remove_link_rate=0.1,
    add_neuron_rate=0.01,
)
_VETERANS = tuple(f"veteran@{skill}" for skill in (0.6, 0.3, 0.9, 0.1, 0.45, 0.75, 1))


class _TankChallenge:
    def edge(self, options: Options) -> float:
        return _POINTS_AN_UPGRADE * len(options.upgrades)

    def irregularity(self, level: Level, options: Options) -> str | None:
        return None

    def study(self, match: Match) -> Traits | None:
        tanks = cast(TankMatch, match)
        return traits_from(tanks.world.habits, match.level) if _is_busy(tanks) else None

    def impersonate(self, name: str, traits: Traits) -> Bot:
        own = tuple((trait, traits[trait]) for trait in TRAITS)
        return Bot(name, script=SIMULATED_PLAYER.script, traits=own)

    def conduct_in(self, match: Match) -> Tallies:
        tanks = cast(TankMatch, match)
        return cast(Tallies, tanks.tallies[tanks.roster].sum(axis=0))

    def name_style(self, conduct: Tallies) -> str:
        return species_name(Conduct.of(conduct))


class ArenaChallenge(_TankChallenge):
    """A race: the player's way through the hives and the boss, against lives and the clock."""

    weights: Weights = {"damage": 11.8, "hives": 2.76, "lives": 4.68, "doom": 13.2}  # noqa: RUF012
    temper = Temper(gain=10.0, foresight=8.0, reach=16.0, pace=2.0, grace=3.0, patience=8.0)
    reading_ticks = seconds(1)
    tryouts = Tryouts(structs.replace(_SEARCH, population=16), seconds(4), seconds(8), lineup=3)
    panel = Panel(_VETERANS, (0.0, 0.4, 0.6, 0.8, 0.9, 1.0))

    def read(self, match: Match) -> Reading:
        arena = cast(ArenaMatch, match)
        waves = arena.waves
        player = {"damage": arena.damage_share, "hives": waves.hives_lost / waves.hives}
        lives, time = arena.lives_share, arena.time_share
        return _reading(arena, player, {"lives": lives, "doom": max(lives, time)})

    def stage(self, level: Level, snapshot: Snapshot) -> TankStage:
        return TankStage(ArenaMatch, level, snapshot)


class DuelChallenge(_TankChallenge):
    """The damage that each side has dealt. Kills are no term, so a bout that is won stays won."""

    weights: Weights = {"hits": 0.755}  # noqa: RUF012
    temper = Temper(gain=5.0, foresight=2.0, reach=10.0, pace=2.0, grace=2.0, patience=3.0)
    reading_ticks = TICKS_PER_SECOND // 2
    tryouts = Tryouts(_SEARCH, seconds(4), seconds(8), lineup=1)
    panel = Panel(_VETERANS, (0.0, 0.3, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 1.0))

    def read(self, match: Match) -> Reading:
        duel = cast(DuelMatch, match)
        blue, orange = duel.sides
        return _reading(duel, {"hits": float(orange.wounds)}, {"hits": float(blue.wounds)})

    def irregularity(self, level: Level, options: Options) -> str | None:
        return "it was between squads" if options.squad > 1 else None

    def stage(self, level: Level, snapshot: Snapshot) -> TankStage:
        return TankStage(DuelMatch, level, snapshot)


def _is_busy(match: TankMatch) -> bool:
    command = match.standing_command
    return bool(match.player.alive and (command.fire or command.move_x or command.move_y))


def _reading(match: TankMatch, ours: Weights, theirs: Weights) -> Reading:
    enemy = match.sides[ORANGE]
    is_idle = bool(match.player.alive and enemy.afield and not _is_busy(match))
    return Reading((ours, theirs), float(enemy.shell_count), is_idle)
