"""The `duel` mode: a tank or a squad against another, on equal terms."""

from collections.abc import Mapping
from random import Random

from game.modes.bot import PERSON, Bot
from game.modes.challenge import Challenge
from game.modes.mode import NetworkSchool, Options, School, TreeSchool
from game.modes.tanks.builtin_bots import builtin_bots
from game.modes.tanks.challenge import DuelChallenge
from game.modes.tanks.common import TankMode
from game.modes.tanks.duel_match import DuelMatch
from game.modes.tanks.duel_schools import DuellistNetworkSchool, DuellistSchool, DuelSchool
from game.modes.tanks.pool import crew_of, joined
from game.sim.layouts import half_turned, scatter_obstacles
from game.sim.level import Level


class Duel(TankMode):
    name = "duel"
    about = "First to three kills, on equal terms and a shrinking field."
    rules = 1
    symmetric = True
    default_opponent = "fresh"
    default_size = (29, 17)
    marks = {"start": range(1, 2), "rival": range(1, 2)}  # noqa: RUF012
    school: School = DuelSchool()
    challenge: Challenge = DuelChallenge()
    network_school: NetworkSchool = DuellistNetworkSchool(challenge, school.teachers)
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
