"""The `skirmish` mode: an economy and an army, for two to eight players."""

from collections.abc import Mapping
from typing import Any

from ai.compiled import Entry
from ai.trees.tree import MAIN, Tree
from game.modes.bot import PERSON, Bot
from game.modes.challenge import Challenge
from game.modes.mode import NetworkSchool, Options, TreeSchool
from game.modes.skirmish import maps
from game.modes.skirmish.bots.parts import LEAVES, PARTS
from game.modes.skirmish.bots.strategy import PHASES, SENSORS
from game.modes.skirmish.challenge import SkirmishChallenge
from game.modes.skirmish.console import Console
from game.modes.skirmish.entries import give_orders, spawn
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.pilots import fly_tanks
from game.modes.skirmish.schools import PartSchool, PhaseSchool
from game.modes.skirmish.seats import builtin_bots, line_up, with_managers
from game.modes.skirmish.step import advance
from game.sim.ground import survey_all
from game.sim.landmarks import find_landmarks
from game.sim.level import Level


class Skirmish:
    name = family = "skirmish"
    about = "Build an economy and an army, and bring down the enemy commander."
    view = "game.modes.skirmish.view"
    rules = 1
    solo = False
    symmetric = True
    default_opponent = "foreman"
    default_size = (64, 64)
    sides = maps.SIDES
    leaves = LEAVES
    parts = PARTS
    sensors = SENSORS
    outputs = PHASES
    school = None
    challenge: Challenge = SkirmishChallenge()
    network_school: NetworkSchool = PhaseSchool()
    tree_schools: Mapping[str, TreeSchool] = {
        **{"worker" if part == MAIN else part: PartSchool(part) for part in PARTS},
        "all": PartSchool(None),
    }

    @property
    def bots(self) -> Mapping[str, Bot]:
        return builtin_bots()

    def completed(self, tree: Tree) -> Tree:
        return with_managers(tree)

    def entries(self, options: Options = Options()) -> tuple[Entry[Any, Any], ...]:
        usual = advance, give_orders, spawn, find_landmarks, survey_all
        return (*usual, fly_tanks) if options.pilot else usual

    def warm_up(self, options: Options = Options()) -> None:
        idle, level = self.bots["idle"], self.generate(0, self.sides[0], self.sides[0])
        match = self.start(level, idle, idle, 0, Options(pilot=options.pilot))
        Console(match).stop([])
        match.advance(2)

    def fault_in(self, level: Level, options: Options = Options()) -> str | None:
        if fault := maps.fault_in(level):
            return fault
        seats = len(maps.starts_of(level))
        if (options.players or 0) > seats:
            return f"It seats {seats} players, not {options.players}. Choose a larger level."
        if options.teams > (players := options.players or seats):
            return f"{players} players cannot make {options.teams} teams."
        return None

    def generate(self, seed: int, width: int, height: int) -> Level:
        return maps.generate(seed, width, height)

    def start(
        self, level: Level, first: Bot, second: Bot, seed: int, options: Options = Options()
    ) -> SkirmishMatch:
        seats = line_up(level, first, second, options.players, options.teams)
        match = SkirmishMatch(level, seats, seed, options.pilot)
        if first == PERSON and options.overseer and options.overseer.tree:
            match.replant(0, options.overseer.tree)
        for seat in range(0, len(seats), options.teams) if options.pilot else ():
            Console(match, seat).hand_tanks_to_pilot(True)
        return match
