"""A duel, as Python sees it."""

from ai.records import as_array
from game.modes.tanks.chassis import DUELLIST, HEAVY
from game.modes.tanks.duel_rules import KILLS_TO_WIN
from game.modes.tanks.match import TankMatch
from game.modes.tanks.pool import Crew
from game.modes.tanks.world import BLUE, ORANGE
from game.sim.level import Level

MAX_SQUAD = 3

_POINTS_A_KILL = 100
_POINTS_A_HIT = 10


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
