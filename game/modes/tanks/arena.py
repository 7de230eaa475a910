"""The `arena` mode: one tank against hives that hatch a swarm."""

from collections.abc import Mapping
from random import Random

from game.modes.bot import Bot
from game.modes.challenge import Challenge
from game.modes.mode import NetworkSchool, Options, School, TreeSchool
from game.modes.tanks.arena_match import ArenaMatch
from game.modes.tanks.arena_schools import ArenaSchool, BossSchool, SwarmNetworkSchool, SwarmSchool
from game.modes.tanks.builtin_bots import BOSSES, builtin_bots
from game.modes.tanks.challenge import ArenaChallenge
from game.modes.tanks.common import TankMode
from game.modes.tanks.pool import crew_of
from game.modes.tanks.upgrades import upgraded_hero
from game.sim.layouts import mirrored, scatter_obstacles
from game.sim.level import Level


class Arena(TankMode):
    name = "arena"
    about = "Destroy the hives before their swarm learns to stop you."
    rules = 1
    symmetric = False
    default_opponent = "fresh"
    default_size = (35, 19)
    marks = {"start": range(1, 2), "hive": range(1, 9)}  # noqa: RUF012
    school: School = ArenaSchool()
    challenge: Challenge = ArenaChallenge()
    network_school: NetworkSchool = SwarmNetworkSchool(challenge, school.teachers)
    tree_schools: Mapping[str, TreeSchool] = {"opponent": SwarmSchool(), "boss": BossSchool()}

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
        match.add_boss(crew_of(options.boss or builtin_bots()[BOSSES[0]]))
        return match
