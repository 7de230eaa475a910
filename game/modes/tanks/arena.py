"""The `arena` mode: one tank against hives that hatch a swarm."""

from random import Random
from typing import cast

import numpy as np
from msgspec import structs

from ai.nets.network import Network
from ai.nets.settings import NeatSettings
from ai.records import Slots
from game.modes.bot import Bot
from game.modes.mode import Match, Options, School
from game.modes.outcome import Outcome
from game.modes.tanks.arena_rules import LIVES, MOST_AFIELD, OPENING_TICKS, ROUND_TICKS
from game.modes.tanks.boss_rules import Stage
from game.modes.tanks.builtin_bots import SWARM_SIZE, builtin_bots
from game.modes.tanks.chassis import (
    BOSS,
    BOSS_CHASSIS,
    HEAVY,
    HERO,
    HIVE,
    HIVE_CHASSIS,
    LIGHT,
    SWARMER,
    Chassis,
)
from game.modes.tanks.common import Objective, TankMode, TankSchool, stage_rehearsal
from game.modes.tanks.match import TankMatch
from game.modes.tanks.pool import Crew, crew_from, crew_of
from game.modes.tanks.upgrades import upgraded_hero
from game.modes.tanks.world import BLUE, ORANGE
from game.sim.layouts import mirrored, scatter_obstacles
from game.sim.level import Level
from game.sim.snapshots import Snapshot
from game.sim.ticks import TICKS_PER_SECOND, seconds

_POINTS_A_KILL = 25
_POINTS_A_HIVE_HIT = 10
_POINTS_A_HIVE = 300
_POINTS_A_BOSS_HIT = 20
_POINTS_A_SPARE_LIFE = 250
_POINTS_A_SPARE_SECOND = 10

# A death costs some time on the field. Any more, and the swarm learns to hang back.
_AGE = {"ticks": 1.0, "deaths": seconds(1)}
_OBJECTIVES = (
    Objective(1.0, {"hits": 3.0, "grazes": 1.0, "drawn": 0.5}),
    Objective(0.4, {"facing": 1.0}),
    Objective(0.15, {"in_sight": 1.0}),
)
_DRILL_TICKS = seconds(40)  # a little longer than a generation of training
_REHEARSAL_CROWD = 8  # as on a busy real field; in a larger crowd, nobody needs to dodge
_ENDLESS_LIVES = 1 << 30


class ArenaMatch(TankMatch):
    def __init__(
        self, level: Level, blue: Crew, swarm: Crew, seed: int, hero: Chassis = HERO
    ) -> None:
        super().__init__(level, blue, swarm, seed)
        world, hives = self.world, level.marks["hive"]
        kinds = {HEAVY: hero, LIGHT: SWARMER, HIVE: HIVE_CHASSIS, BOSS: BOSS_CHASSIS}
        for kind, chassis in kinds.items():
            chassis.write_to(world.chassis[kind])
        world.sides[BLUE].kind, world.sides[ORANGE].kind = HEAVY, LIGHT
        self._start_side_at(BLUE, level.marks["start"][0])
        world.last_tick = ROUND_TICKS
        world.waves.lives, world.waves.lull_ticks = LIVES, OPENING_TICKS
        world.waves.hives, world.tank_count = len(hives), len(hives) + 1
        world.hives = np.uint64(2 ** len(hives) - 1 << 1)
        for slot, (column, row) in enumerate(hives, start=1):
            hive = world.tanks[slot]
            hive.alive, hive.kind = True, HIVE
            hive.health, hive.radius = HIVE_CHASSIS.health, HIVE_CHASSIS.radius
            hive.x, hive.y, hive.trail = column + 0.5, row + 0.5, level.tile_number((column, row))

    @property
    def score(self) -> float:
        world, waves = self.world, self.world.waves
        score = (
            _POINTS_A_KILL * world.sides[ORANGE].losses
            + _POINTS_A_HIVE_HIT * waves.hive_damage
            + _POINTS_A_HIVE * waves.hives_lost
            + _POINTS_A_BOSS_HIT * self.boss_damage
        )
        if self.outcome == Outcome.WIN:
            score += _POINTS_A_SPARE_LIFE * max(LIVES - world.sides[BLUE].losses, 0)
            score += _POINTS_A_SPARE_SECOND * ((world.last_tick - world.tick) // TICKS_PER_SECOND)
        return float(score)

    @property
    def boss_damage(self) -> int:
        waves = self.world.waves
        health = self.world.tanks[waves.hives + 1].health
        return BOSS_CHASSIS.health - int(health) if waves.stage == Stage.BOSS else 0

    def add_boss(self, boss: Crew) -> None:
        """Without one, the round is won with the last hive."""
        waves = self.world.waves
        waves.has_boss, waves.boss_brain = True, len(self.brains)
        self._add_brains(boss)

    def keep_crowded(self, crowd: int, ticks: int) -> None:
        """For practice: no waves, no boss and no last life, but a steady crowd, for a while."""
        waves = self.world.waves
        if waves.stage != Stage.HIVES:
            self._raise_hives()
        waves.has_boss = False
        waves.crowd, waves.progress, waves.lives = crowd, crowd, _ENDLESS_LIVES
        self.world.last_tick = self.world.tick + ticks
        for slot in range(1, waves.hives + 1):
            self.world.tanks[slot].health = HIVE_CHASSIS.health

    def _raise_hives(self) -> None:
        waves, orange = self.world.waves, self.world.sides[ORANGE]
        waves.stage, waves.hives_lost, orange.kind = Stage.HIVES, 0, LIGHT
        orange.afield = orange.mine_count = 0
        for slot in range(1, self.world.tank_count):
            self.world.tanks[slot].alive = slot <= waves.hives


class ArenaSchool(TankSchool):
    training = NeatSettings(
        population=SWARM_SIZE,
        maturity=500,  # NERO's, for a birth every 20 ticks with all 50 on the field
        objective_weights=tuple(objective.weight for objective in _OBJECTIVES),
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


class Arena(TankMode):
    name = "arena"
    about = "Destroy the hives before their swarm learns to stop you."
    symmetric = False
    default_opponent = "fresh"
    default_size = (35, 19)
    marks = {"start": range(1, 2), "hive": range(1, 9)}  # noqa: RUF012
    school: School = ArenaSchool(_AGE, _OBJECTIVES)

    def generate(self, seed: int, width: int, height: int) -> Level:
        """Mirrored left to right, with a hive on either flank and one ahead of the start."""
        random = Random(seed)
        middle, flank = width // 2, (random.randint(1, width // 6), random.randint(2, height // 2))
        start = (middle, height - 2)
        hives = (flank, (middle, 2), (width - 1 - flank[0], flank[1]))
        kinds = scatter_obstacles(width, height, mirrored, (start, *hives), random)
        return Level(f"Random {seed}", "Generated.", kinds, {"start": (start,), "hive": hives})

    def start(
        self, level: Level, first: Bot, second: Bot, seed: int, options: Options = Options()
    ) -> ArenaMatch:
        hero = upgraded_hero(options.upgrades)
        match = ArenaMatch(level, crew_of(first), crew_of(second), seed, hero)
        match.add_boss(crew_of(options.boss or builtin_bots()["boss"]))
        return match
