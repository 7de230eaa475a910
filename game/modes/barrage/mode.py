"""The `barrage` mode: one tank survives sixty seconds of standing and crossing enemies."""

from collections.abc import Mapping
from typing import Any

from ai.compiled import Entry
from ai.trees.parts import Parts
from ai.trees.tree import MAIN
from game.modes.barrage.bots.network import OUTPUTS, SENSORS
from game.modes.barrage.bots.tree import LEAVES
from game.modes.barrage.builtin_bots import builtin_bots
from game.modes.barrage.kinds import SIDES
from game.modes.barrage.maps import generate_level
from game.modes.barrage.match import BarrageMatch
from game.modes.barrage.records import ENEMIES
from game.modes.barrage.schools import GrowingSchool, TuningSchool, WiringSchool
from game.modes.barrage.sequence import lanes_of
from game.modes.barrage.step import run_barrage
from game.modes.bot import Bot
from game.modes.mode import NetworkSchool, Options, TreeSchool
from game.modes.tanks.common import TankMode
from game.sim.ground import survey_all
from game.sim.level import Level


class Barrage(TankMode):
    name = family = "barrage"
    about = "Last sixty seconds, and outscore the ghost."
    rules = 1
    view = "game.modes.barrage.view"
    solo, symmetric = True, False
    default_opponent = "idle"
    default_size = (27, 15)
    sides = SIDES
    marks = {"start": range(1, 2), "turret": range(1, ENEMIES + 1)}  # noqa: RUF012
    leaves, sensors, outputs = LEAVES, SENSORS, OUTPUTS
    parts: Parts = {MAIN: LEAVES}  # noqa: RUF012
    sitting = "sequence[pickTarget, shoot]"
    school = challenge = None
    network_school: NetworkSchool = WiringSchool()
    tree_schools: Mapping[str, TreeSchool] = {"numbers": TuningSchool(), "tree": GrowingSchool()}

    @property
    def bots(self) -> Mapping[str, Bot]:
        return builtin_bots()

    def entries(self, options: Options = Options()) -> tuple[Entry[Any, Any], ...]:
        return run_barrage, survey_all

    def fault_in(self, level: Level, options: Options = Options()) -> str | None:
        if fault := super().fault_in(level, options):
            return fault
        if max(level.width, level.height) > SIDES[-1]:
            return f"It is too large for a barrage. Keep each side to {SIDES[-1]} tiles."
        if not lanes_of(level):
            return "No tank can cross it. Leave a whole row or column free of obstacles and posts."
        return None

    def generate(self, seed: int, width: int, height: int) -> Level:
        return generate_level(seed, width, height)

    def start(
        self, level: Level, first: Bot, second: Bot, seed: int, options: Options = Options()
    ) -> BarrageMatch:
        return BarrageMatch(level, first, seed)
