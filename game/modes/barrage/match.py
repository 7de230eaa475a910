"""A barrage, as Python sees it."""

from ai.records import as_array, new_slots
from game.modes.barrage.bots.network import OUTPUTS, SENSORS
from game.modes.barrage.bots.tree import LEAVES
from game.modes.barrage.kinds import CHASSIS, DEFENDER
from game.modes.barrage.records import WAVE_TICKS, WAVES, Siege
from game.modes.barrage.sequence import sequence_for
from game.modes.barrage.step import run_barrage
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.modes.solo import NOBODY
from game.modes.tanks.forest import Forester
from game.modes.tanks.match import TankMatch
from game.modes.tanks.pool import crew_of
from game.modes.tanks.world import BLUE, ORANGE
from game.sim.level import Level
from game.sim.snapshots import Records

POINTS_A_WAVE, POINTS_A_KILL = 7, 3
OWN_BRAIN = 0


class BarrageMatch(TankMatch):
    forester = Forester(LEAVES)

    def __init__(self, level: Level, bot: Bot, seed: int) -> None:
        super().__init__(level, crew_of(bot, SENSORS, OUTPUTS), crew_of(NOBODY), seed)
        for kind, chassis in CHASSIS.items():
            chassis.write_to(self.world.chassis, kind)
        self.sides[BLUE].kind, self.world.last_tick = DEFENDER, WAVES * WAVE_TICKS
        self._start_side_at(BLUE, level.marks["start"][0])
        self.sieges = new_slots(Siege, 1)
        as_array(self.sieges[0].arrivals)[:] = sequence_for(level, seed)

    @property
    def kills(self) -> int:
        return int(self.sides[ORANGE].losses)

    @property
    def waves_survived(self) -> int:
        return (self.ticks - (self.outcome == Outcome.LOSS)) // WAVE_TICKS

    @property
    def score(self) -> float:
        return float(POINTS_A_WAVE * self.waves_survived + POINTS_A_KILL * self.kills)

    def advance(self, ticks: int = 1) -> None:
        run_barrage(self.worlds, self.sieges, self.ground, self.brains, self.forest, ticks)

    def _state(self) -> tuple[Records, ...]:
        return *super()._state(), self.sieges
