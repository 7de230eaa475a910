"""How duellists are bred: their networks, or a tree."""

from msgspec import structs

from ai.nets.network import Network
from ai.nets.settings import NeatSettings
from ai.records import Slots
from game.modes.bot import Bot
from game.modes.mode import Heat, Match
from game.modes.outcome import RESULTS
from game.modes.tanks.academy import TankAcademy, Terms
from game.modes.tanks.builtin_bots import SWARM_SIZE
from game.modes.tanks.common import Objective, TankSchool, stage_rehearsal
from game.modes.tanks.duel_match import MAX_SQUAD, DuelMatch
from game.modes.tanks.network_school import TankNetworkSchool
from game.modes.tanks.pool import Crew, crew_from, crew_of
from game.modes.tanks.tree_school import TANK_GP, TankTreeSchool
from game.modes.weights import Weights
from game.sim.level import Level
from game.sim.snapshots import Snapshot

# Age is mostly damage traded, so fitness is the share of it that was dealt, however long it took.
_AGE = {"hits": 60.0, "wounds": 60.0, "ticks": 0.1}
_OBJECTIVES = {
    "damage": Objective(1.0, {"hits": 1.0, "wounds": -1.0}),
    "near_misses": Objective(0.15, {"grazes": 1.0}),
}


class DuelSchool(TankSchool):
    # A bout says little, so: a large population, few changes a child, and averaging to cancel luck.
    training = NeatSettings(
        population=200,
        maturity=4000,
        immature_share=0.8,
        memory=20_000,
        objective_weights=tuple(objective.weight for objective in _OBJECTIVES.values()),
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


def _damage_share(match: DuelMatch) -> float:
    """The pupil's, which says more than the result does."""
    blue, orange = match.world.sides
    return float(blue.wounds / (blue.wounds + orange.wounds))


class _DuelAcademy(TankAcademy):
    terms: Terms = {  # noqa: RUF012
        "damage": _damage_share,
        "victory": lambda match: 1 - RESULTS[match.outcome],
    }
    usual_weights: Weights = {"damage": 1.0}  # noqa: RUF012

    def stage(self, level: Level, rival: Crew, pupil: Crew, seed: int) -> DuelMatch:
        return DuelMatch(level, rival, pupil, seed)


class DuellistSchool(_DuelAcademy, TankTreeSchool):
    settings = TANK_GP
    heats: tuple[Heat, ...] = (Heat(1.0, 2), Heat(0.3, 6), Heat(0.08, 16))
    teachers: tuple[str, ...] = ("veteran",)
    generations = 50
    trial_games = 200


class DuellistNetworkSchool(_DuelAcademy, TankNetworkSchool):
    pass
