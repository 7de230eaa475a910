"""The camp as a tank match that never ends, on a field that can change between any two ticks."""

import math
from collections import deque
from dataclasses import replace

import numpy as np

from ai.nets.network import Network
from ai.records import Slots, as_array, as_rows, new_slots
from ai.trees.parsing import parse_tree
from game.modes.bot import Bot
from game.modes.mode import Tallies
from game.modes.tanks.bots.tree import LEAVES
from game.modes.tanks.camp.layout import BARRACKS, ENEMIES, FLAG, ROVER, TURRET, enemies_in
from game.modes.tanks.camp.marshal import (
    BEAT_TICKS,
    FIRST_RECRUIT,
    NO_FLAG,
    RECRUITS,
    Sortie,
    marshal,
)
from game.modes.tanks.camp.reports import CampExaminer, Report, report_on
from game.modes.tanks.chassis import DUELLIST, HEAVY, LIGHT, SWARMER
from game.modes.tanks.match import TankMatch
from game.modes.tanks.pool import Crew, crew_from, crew_of, joined
from game.modes.tanks.spawning import withdraw
from game.modes.tanks.world import BLUE, MAX_TANKS, ORANGE, PLAYER
from game.sim.ground import lay_ground
from game.sim.level import Level, Place
from game.sim.ticks import per_second, seconds

# It drives, turns and dashes as a duellist does, so that what it learns holds in a duel.
_RECRUIT = replace(
    DUELLIST, health=3, radius=SWARMER.radius, reload_ticks=seconds(1), heat_per_shot=0.0, mines=0
)
_ENEMY = replace(
    SWARMER,
    health=10**9,  # it is there to be practised on
    radius=DUELLIST.radius,
    give=0.0,
    speed=per_second(2.6),
    reload_ticks=seconds(1),
    windup_ticks=0,
    shell_speed=per_second(9),
    barrels=3,
    spread=0.3,
    pierces=True,  # or the way to avoid fire would be to hide behind a team mate
)
_TREES = {TURRET: "shoot(lead=0)", ROVER: "reactiveParallel[wander(fickle=0.04), shoot(lead=0)]"}
_FLAG_RING = 3.0  # at this radius, the ring's sensors fade to nothing exactly at the flag


class CampMatch(TankMatch):
    """Recruit `n` has the brain `roster[n]` and the slot `FIRST_RECRUIT + n`."""

    def __init__(self, level: Level, networks: Slots[Network], seed: int) -> None:
        super().__init__(level, _enemy_crew(), crew_from(networks), seed)
        world = self.world
        world.is_camp, world.tank_count = True, MAX_TANKS
        for team, kind, chassis in ((BLUE, HEAVY, _ENEMY), (ORANGE, LIGHT, _RECRUIT)):
            chassis.write_to(world.chassis, kind)
            world.sides[team].kind = kind
        as_array(world.tanks)["team"][:FIRST_RECRUIT] = BLUE
        self.posts: dict[int, tuple[Place, str]] = {}  # where each enemy was put, by its slot
        self.reports: deque[Report] = deque(maxlen=RECRUITS)  # the latest
        self._recruits = as_array(world.tanks)[FIRST_RECRUIT:]
        self._sorties = new_slots(Sortie, RECRUITS)
        self._tallies = np.zeros((len(self.brains), CampExaminer.tally_width))
        self.arrange(level)

    @property
    def score(self) -> float:
        return 0.0

    @property
    def tallies(self) -> Tallies:
        """Only whole sorties count, because the start of one says little about it."""
        return self._tallies

    def advance(self, ticks: int = 1) -> None:
        while ticks > 0:
            stretch = min(ticks, BEAT_TICKS - self.ticks % BEAT_TICKS)
            super().advance(stretch)
            ticks -= stretch
            if self.ticks % BEAT_TICKS == 0:
                marshal(self.worlds, self.ground, self.brains, self._sorties, self._flag)
                self._debrief()

    def rewire(self, brain: int, network: Network) -> None:
        """The newborn starts from the barracks."""
        super().rewire(brain, network)
        self.brains[brain].newborn = True
        self._recall(brain - self.roster[0])

    def arrange(self, level: Level) -> None:
        """Change to another layout of the same size. Whatever did not move carries on."""
        if level.kinds is not self.level.kinds:
            self.ground = lay_ground(level.kinds)
        self.level = level
        self._start_side_at(ORANGE, level.marks[BARRACKS][0])
        self._raise_flag()
        self._post_enemies()
        walkable, tanks = level.walkable, self.world.tanks
        for slot in np.flatnonzero(as_array(tanks)["alive"]).tolist():
            if not walkable[int(tanks[slot].y), int(tanks[slot].x)]:
                self._post(slot) if slot in self.posts else self._recall(slot - FIRST_RECRUIT)

    def _debrief(self) -> None:
        sorties = as_array(self._sorties)
        for recruit in np.flatnonzero((sorties["beats"] > 0) & (self._recruits["alive"] == 0)):
            brain = self.roster[recruit]
            (sortie,) = as_rows(Sortie, sorties[recruit : recruit + 1])
            self.reports.append(report_on(sortie, self._ledgers[brain]))
            self._tallies[brain] += (*self.reports[-1], *self._ledgers[brain])
            self._recall(int(recruit))

    def _recall(self, recruit: int) -> None:
        """Back to the barracks, with a clean sheet."""
        if (tank := self.world.tanks[FIRST_RECRUIT + recruit]).alive:
            withdraw(self.world, tank)
        as_array(self._sorties)[recruit] = self._ledgers[self.roster[recruit]] = 0

    def _raise_flag(self) -> None:
        """Networks sense the flag as the middle of a duel's ring, so they need no new sensor."""
        bouts = self.world.bouts
        self._flag, bouts.ring_radius = NO_FLAG, math.inf
        for place in self.level.marks.get(FLAG, ()):
            self._flag, bouts.ring_radius = self.level.tile_number(place), _FLAG_RING
            bouts.ring_x, bouts.ring_y = place[0] + 0.5, place[1] + 0.5

    def _post_enemies(self) -> None:
        wanted = enemies_in(self.level).items()
        self.posts = {slot: post for slot, post in self.posts.items() if post in wanted}
        vacant = [slot for slot in range(PLAYER + 1, FIRST_RECRUIT) if slot not in self.posts]
        as_array(self.world.tanks)["alive"][vacant] = False
        newcomers = [post for post in wanted if post not in self.posts.values()]
        for slot, post in zip(vacant, newcomers, strict=False):
            self.posts[slot] = post
            self._post(slot)

    def _post(self, slot: int) -> None:
        (place, piece), tank = self.posts[slot], self.world.tanks[slot]
        tank.alive, tank.kind, tank.brain = True, HEAVY, ENEMIES.index(piece)
        tank.x, tank.y, tank.trail = place[0] + 0.5, place[1] + 0.5, self.level.tile_number(place)
        tank.vx, tank.vy, tank.turret_x, tank.turret_y = 0.0, 0.0, -1.0, 0.0
        tank.health, tank.radius, tank.give = _ENEMY.health, _ENEMY.radius, _ENEMY.give
        tank.spawned_at, tank.reload_ticks = self.ticks, _ENEMY.reload_ticks
        self.world.minds[slot].clock.ticks = 0


def _enemy_crew() -> Crew:
    bots = (Bot(piece, tree=parse_tree(_TREES[piece], LEAVES)) for piece in ENEMIES)
    return joined(*map(crew_of, bots))
