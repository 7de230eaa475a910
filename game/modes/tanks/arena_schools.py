"""How the arena's opponents are bred: the swarm's networks or its tree, and the boss's tree."""

from typing import cast

from msgspec import structs

from ai.nets.network import Network
from ai.nets.settings import NeatSettings
from ai.records import Slots
from game.modes.bot import Bot
from game.modes.mode import Heat, Match
from game.modes.outcome import RESULTS
from game.modes.tanks.academy import Terms
from game.modes.tanks.arena_match import ArenaMatch
from game.modes.tanks.arena_rules import LIVES, MOST_AFIELD
from game.modes.tanks.builtin_bots import SWARM_SIZE
from game.modes.tanks.chassis import HERO
from game.modes.tanks.common import Objective, TankSchool, stage_rehearsal
from game.modes.tanks.network_school import TankNetworkSchool
from game.modes.tanks.pool import Crew, crew_from, crew_of
from game.modes.tanks.tree_school import TANK_GP, TankTreeSchool
from game.modes.tanks.world import BLUE
from game.sim.level import Level
from game.sim.snapshots import Snapshot
from game.sim.ticks import seconds

# A death costs some time on the field. Any more, and the swarm learns to hang back.
_AGE = {"ticks": 1.0, "deaths": seconds(1)}
_OBJECTIVES = {
    "harm": Objective(1.0, {"hits": 3.0, "grazes": 1.0, "drawn": 0.5}),
    "facing": Objective(0.4, {"facing": 1.0}),
    "in_sight": Objective(0.15, {"in_sight": 1.0}),
}
_DRILL_TICKS = seconds(40)  # a little longer than a generation of training
_REHEARSAL_CROWD = 8  # as on a busy real field; in a larger crowd, nobody needs to dodge
_BOSS_AUDITION_TICKS = seconds(20)  # given longer, it learns to run away and wear the player down
_OPAQUE_LEAVES = ("dodge", "chance", "circle", "veer", "wander", "lap", "goToCentre", "aim", "fire")
_HEAVY_LEAVES = ("dash", "dashReady", "layMine", "gunHot", "lowHealth", "ringClosing")


class ArenaSchool(TankSchool):
    training = NeatSettings(
        population=SWARM_SIZE,
        maturity=500,  # NERO's, for a birth every 20 ticks with all 50 on the field
        objective_weights=tuple(objective.weight for objective in _OBJECTIVES.values()),
        crossover_share=0.8,
        blend_share=0.5,
        initial_link_share=0.25,
        initial_weight_spread=0.3,
        toggle_rate=0.0,
        remove_link_rate=0.7,
        add_neuron_rate=0.015,
    )
    # A player will not wait: judge sooner, forget sooner, and start with more to choose from.
    live = structs.replace(
        training, maturity=300, memory=3000, initial_link_share=0.4, remove_link_rate=0.5
    )
    lineup = MOST_AFIELD
    teachers: tuple[str, ...] = ("veteran@0.6",)
    generations = 500
    trial_games = 20
    crowds = range(1, SWARM_SIZE + 1)

    def __init__(self) -> None:
        super().__init__(_AGE, _OBJECTIVES)

    def drill(
        self, level: Level, teacher: Bot, pupils: Slots[Network], crowd: int, seed: int
    ) -> ArenaMatch:
        match = ArenaMatch(level, crew_of(teacher), crew_from(pupils), seed)
        match.keep_crowded(crowd, _DRILL_TICKS)
        return match

    def rehearse(
        self, level: Level, snapshot: Snapshot, pupils: Slots[Network], seed: int
    ) -> ArenaMatch:
        match = stage_rehearsal(ArenaMatch, level, snapshot, pupils, seed)
        match.keep_crowded(_REHEARSAL_CROWD, _DRILL_TICKS)
        return match

    def crowd_in(self, match: Match) -> int:
        return int(cast(ArenaMatch, match).world.waves.crowd)


def _lives_taken(match: ArenaMatch) -> float:
    """As a share of the player's. Repairs can bring their wounds to more than that."""
    return min(float(match.world.sides[BLUE].wounds / (LIVES * HERO.health)), 1.0)


_TERMS: Terms = {
    "lives": _lives_taken,
    "hives": lambda match: 1 - match.hive_damage_share,
    # The swarm wins by the player's last life or by the clock, whichever is nearer.
    "doom": lambda match: max(_lives_taken(match), match.time_share),
    "victory": lambda match: 1 - RESULTS[match.outcome],
}


class SwarmSchool(TankTreeSchool):
    terms, usual_weights = _TERMS, {"lives": 0.5, "hives": 0.5}
    settings = structs.replace(
        TANK_GP, population=100, unused_leaves=(*TANK_GP.unused_leaves, *_HEAVY_LEAVES)
    )
    heats: tuple[Heat, ...] = (Heat(1.0, 1), Heat(0.3, 3), Heat(0.1, 6))
    teachers = ArenaSchool.teachers
    generations = 40
    trial_games = 40

    def stage(self, level: Level, rival: Crew, pupil: Crew, seed: int) -> ArenaMatch:
        return ArenaMatch(level, rival, pupil, seed)


class SwarmNetworkSchool(TankNetworkSchool):
    terms, usual_weights = _TERMS, {"doom": 0.4, "lives": 0.15, "hives": 0.45}

    def stage(self, level: Level, rival: Crew, pupil: Crew, seed: int) -> ArenaMatch:
        return ArenaMatch(level, rival, pupil, seed)


class BossSchool(TankTreeSchool):
    # It must be read while driving. So it is small, and it lacks the leaves that make choices of
    # their own, out of the player's sight: every choice has to be a branch.
    settings = structs.replace(
        TANK_GP,
        max_nodes=20,
        max_depth=5,
        parsimony=0.0015,
        unused_leaves=(*TANK_GP.unused_leaves, *_OPAQUE_LEAVES, "outnumbered", "ringClosing"),
    )
    heats: tuple[Heat, ...] = (Heat(1.0, 4), Heat(0.3, 8), Heat(0.08, 24))
    teachers: tuple[str, ...] = ("veteran@0.6", "brawler@0.7", "sniper@0.5", "camper")
    generations = 60
    trial_games = 400
    terms, usual_weights = {term: _TERMS[term] for term in ("lives", "victory")}, {"lives": 1.0}

    def stage(self, level: Level, rival: Crew, pupil: Crew, seed: int) -> ArenaMatch:
        match = ArenaMatch(level, rival, pupil, seed)
        match.add_boss(pupil)
        match.skip_to_boss(_BOSS_AUDITION_TICKS)
        return match
