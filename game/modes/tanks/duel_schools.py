"""How duellists are bred: their networks, or a tree."""

from typing import cast

from msgspec import structs

from ai.nets.network import Network
from ai.nets.settings import NeatSettings
from ai.records import Slots
from game.modes.bot import Bot
from game.modes.mode import Heat, Match
from game.modes.tanks.builtin_bots import SWARM_SIZE
from game.modes.tanks.common import Objective, TankSchool, stage_rehearsal
from game.modes.tanks.duel_match import MAX_SQUAD, DuelMatch
from game.modes.tanks.network_school import TankNetworkSchool
from game.modes.tanks.pool import Crew, crew_from, crew_of
from game.modes.tanks.tree_school import TANK_GP, TankTreeSchool
from game.sim.level import Level
from game.sim.snapshots import Snapshot

# Age is mostly damage traded, so fitness is the share of it that was dealt, however long it took.
_AGE = {"hits": 60.0, "wounds": 60.0, "ticks": 0.1}
_OBJECTIVES = (Objective(1.0, {"hits": 1.0, "wounds": -1.0}), Objective(0.15, {"grazes": 1.0}))


class DuelSchool(TankSchool):
    # A bout says little, so: a large population, few changes a child, and averaging to cancel luck.
    training = NeatSettings(
        population=200,
        maturity=4000,
        immature_share=0.8,
        memory=20_000,
        objective_weights=tuple(objective.weight for objective in _OBJECTIVES),
        target_species=1,
        tournament=6,
        crossover_share=1.0,
        blend_share=0.5,
        initial_weight_spread=0.5,
        bias_rate=0.3,
        bias_power=0.1,
        replace_rate=0.0,
        toggle_rate=0.0,
        add_link_rate=1.0,
        remove_link_rate=0.2,
        add_neuron_rate=0.005,
        max_links=110,
    )
    live = structs.replace(training, population=SWARM_SIZE, maturity=800, memory=6000)
    lineup = MAX_SQUAD
    teachers: tuple[str, ...] = ("veteran",)
    generations = 150
    trial_games = 200
    crowds = range(1, 2)

    def __init__(self) -> None:
        super().__init__(_AGE, _OBJECTIVES)

    def drill(
        self, level: Level, teacher: Bot, pupils: Slots[Network], crowd: int, seed: int
    ) -> DuelMatch:
        match = DuelMatch(level, crew_of(teacher), crew_from(pupils), seed, crowd)
        match.give_each_a_bout(len(pupils))
        return match

    def rehearse(
        self, level: Level, snapshot: Snapshot, pupils: Slots[Network], seed: int
    ) -> DuelMatch:
        match = stage_rehearsal(DuelMatch, level, snapshot, pupils, seed)
        match.give_each_a_bout(len(pupils))
        return match

    def crowd_in(self, match: Match) -> int:
        return 1


class DuellistSchool(TankTreeSchool):
    settings = TANK_GP
    heats: tuple[Heat, ...] = (Heat(1.0, 2), Heat(0.3, 6), Heat(0.08, 16))
    teachers: tuple[str, ...] = ("veteran",)
    generations = 50
    trial_games = 200

    def stage(self, level: Level, rival: Crew, pupil: Crew, seed: int) -> DuelMatch:
        return DuelMatch(level, rival, pupil, seed)

    def merit(self, match: Match) -> float:
        return _damage_share(match)


class DuellistNetworkSchool(TankNetworkSchool):
    def stage(self, level: Level, rival: Crew, pupil: Crew, seed: int) -> DuelMatch:
        return DuelMatch(level, rival, pupil, seed)

    def standing(self, match: Match) -> float:
        return _damage_share(match)


def _damage_share(match: Match) -> float:
    """The pupil's, which says more than the result does."""
    blue, orange = cast(DuelMatch, match).world.sides
    return float(blue.wounds / (blue.wounds + orange.wounds))
