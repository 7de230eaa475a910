"""The `duel` mode: a tank or a squad against another, on equal terms."""

from collections.abc import Mapping
from random import Random
from typing import cast

from msgspec import structs

from ai.nets.network import Network
from ai.nets.settings import NeatSettings
from ai.records import Slots, as_array
from game.modes.bot import PERSON, Bot
from game.modes.mode import Heat, Match, Options, School, TreeSchool
from game.modes.tanks.builtin_bots import SWARM_SIZE, builtin_bots
from game.modes.tanks.chassis import DUELLIST, HEAVY
from game.modes.tanks.common import Objective, TankMode, TankSchool, stage_rehearsal
from game.modes.tanks.duel_rules import KILLS_TO_WIN
from game.modes.tanks.match import TankMatch
from game.modes.tanks.pool import Crew, crew_from, crew_of, joined
from game.modes.tanks.tree_school import TANK_GP, TankTreeSchool
from game.modes.tanks.world import BLUE, ORANGE
from game.sim.layouts import half_turned, scatter_obstacles
from game.sim.level import Level
from game.sim.snapshots import Snapshot

MAX_SQUAD = 3
_POINTS_A_KILL = 100
_POINTS_A_HIT = 10

# Age is mostly damage traded, so fitness is the share of it that was dealt, however long it took.
_AGE = {"hits": 60.0, "wounds": 60.0, "ticks": 0.1}
_OBJECTIVES = (Objective(1.0, {"hits": 1.0, "wounds": -1.0}), Objective(0.15, {"grazes": 1.0}))


class DuelMatch(TankMatch):
    def __init__(self, level: Level, blue: Crew, orange: Crew, seed: int, squad: int = 1) -> None:
        if not 1 <= squad <= MAX_SQUAD:
            raise ValueError(f"a squad has 1 to {MAX_SQUAD} tanks, not {squad}")
        super().__init__(level, blue, orange, seed)
        world = self.world
        world.is_duel = True
        DUELLIST.write_to(world.chassis, HEAVY)
        as_array(world.tanks)["team"][::2] = BLUE
        self._start_side_at(BLUE, level.marks["start"][0])
        self._start_side_at(ORANGE, level.marks["rival"][0])
        world.bouts.squad, world.bouts.kills_to_win = squad, KILLS_TO_WIN

    @property
    def score(self) -> float:
        """The first side's lead in kills and hits."""
        blue, orange = self.world.sides
        kills, hits = orange.losses - blue.losses, orange.wounds - blue.wounds
        return float(_POINTS_A_KILL * kills + _POINTS_A_HIT * hits)

    def give_each_a_bout(self, pupils: int) -> None:
        """For practice: play on until every pupil has fought, and at most twice."""
        losses = max(side.losses for side in self.world.sides)
        self.world.bouts.kills_to_win = losses + pupils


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

    def merit(self, match: Match, fitness: str) -> float:
        """Its share of the damage, which says more than the result does."""
        blue, orange = cast(DuelMatch, match).world.sides
        return float(blue.wounds / (blue.wounds + orange.wounds))


class Duel(TankMode):
    name = "duel"
    about = "First to three kills, on equal terms and a shrinking field."
    symmetric = True
    default_opponent = "fresh"
    default_size = (29, 17)
    marks = {"start": range(1, 2), "rival": range(1, 2)}  # noqa: RUF012
    school: School = DuelSchool(_AGE, _OBJECTIVES)
    tree_schools: Mapping[str, TreeSchool] = {"opponent": DuellistSchool()}

    def generate(self, seed: int, width: int, height: int) -> Level:
        """The same from either end, with open ground in the middle, where the ring closes."""
        random = Random(seed)
        start = (2, random.randint(2, height - 3))
        rival = (width - 1 - start[0], height - 1 - start[1])
        clearings = (start, rival, (width // 2, height // 2))
        kinds = scatter_obstacles(width, height, half_turned, clearings, random)
        return Level(f"Random {seed}", "Generated.", kinds, {"start": (start,), "rival": (rival,)})

    def start(
        self, level: Level, first: Bot, second: Bot, seed: int, options: Options = Options()
    ) -> DuelMatch:
        blue = crew_of(first)
        if first == PERSON:  # who drives one tank, with veterans for squad mates
            blue = joined(blue, *[crew_of(builtin_bots()["veteran"])] * (options.squad - 1))
        return DuelMatch(level, blue, crew_of(second), seed, options.squad)
