"""A round in the arena, as Python sees it."""

import numpy as np

from ai.records import as_array
from game.modes.outcome import Outcome
from game.modes.tanks.arena_rules import LIVES, OPENING_TICKS, ROUND_TICKS
from game.modes.tanks.boss_rules import BOSS_TICKS, Stage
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
from game.modes.tanks.match import TankMatch
from game.modes.tanks.pool import Crew
from game.modes.tanks.world import BLUE, ORANGE
from game.sim.level import Level
from game.sim.snapshots import Snapshot
from game.sim.ticks import TICKS_PER_SECOND

_POINTS_A_KILL = 25
_POINTS_A_HIVE_HIT = 10
_POINTS_A_HIVE = 300
_POINTS_A_BOSS_HIT = 20
_POINTS_A_SPARE_LIFE = 250
_POINTS_A_SPARE_SECOND = 10

_ENDLESS_LIVES = 1 << 30


class ArenaMatch(TankMatch):
    def __init__(
        self, level: Level, blue: Crew, swarm: Crew, seed: int, hero: Chassis = HERO
    ) -> None:
        super().__init__(level, blue, swarm, seed)
        self._full_health = hero.health
        world, hives = self.world, level.marks["hive"]
        kinds = {HEAVY: hero, LIGHT: SWARMER, HIVE: HIVE_CHASSIS, BOSS: BOSS_CHASSIS}
        for kind, chassis in kinds.items():
            chassis.write_to(world.chassis, kind)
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

    def restore(self, snapshot: Snapshot) -> None:
        super().restore(snapshot)
        self._full_health = self.world.chassis[HEAVY].health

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
        waves = self.waves
        if int(waves.stage) != Stage.BOSS:
            return 0
        return BOSS_CHASSIS.health - int(self.world.tanks[waves.hives + 1].health)

    @property
    def hive_damage_share(self) -> float:
        return float(self.waves.hive_damage / (self.waves.hives * HIVE_CHASSIS.health))

    @property
    def damage_share(self) -> float:
        """Of the armour of the hives and the boss together."""
        waves = self.waves
        armour = waves.hives * HIVE_CHASSIS.health + BOSS_CHASSIS.health
        return float((waves.hive_damage + self.boss_damage) / armour)

    @property
    def lives_share(self) -> float:
        """Of the player's that are gone, with the present one's lost armour."""
        worn = 1 - self.player.health / self._full_health if self.player.alive else 0.0
        return float((self.sides[BLUE].losses + worn) / LIVES)

    @property
    def time_share(self) -> float:
        """Of the time for the hives. It stops with the last of them, since the boss adds more."""
        if self.waves.hives_lost < self.waves.hives:
            return self.ticks / ROUND_TICKS
        hives = as_array(self.world.tanks)[1 : self.waves.hives + 1]
        return float(hives["wounded_at"].max() / ROUND_TICKS)

    def add_boss(self, boss: Crew) -> None:
        """Without one, the round is won with the last hive."""
        waves = self.world.waves
        waves.has_boss, waves.boss_brain = True, len(self.brains)
        self._add_brains(boss)

    def skip_to_boss(self, ticks: int) -> None:
        """For practice: the hives are gone, and the fight with the boss lasts so many ticks."""
        waves = self.world.waves
        waves.hives_lost, self.world.last_tick = waves.hives, self.world.tick + ticks - BOSS_TICKS
        as_array(self.world.tanks)["alive"][1 : waves.hives + 1] = False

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
