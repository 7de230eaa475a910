"""The `ctf` mode: capture the flag."""

from collections.abc import Mapping
from typing import Any

from ai.compiled import Entry
from ai.trees.tree import Tree
from game.modes.bot import PERSON, Bot
from game.modes.challenge import Challenge
from game.modes.ctf import maps
from game.modes.ctf.bots.parts import LEAVES, MEMBER, PARTS
from game.modes.ctf.challenge import CtfChallenge
from game.modes.ctf.commanders import builtin_bots, with_member_tree
from game.modes.ctf.cones import outline_of, trace_cone
from game.modes.ctf.console import Console
from game.modes.ctf.match import CtfMatch
from game.modes.ctf.schools import CommanderSchool, MemberSchool
from game.modes.ctf.step import advance, give_wishes, kick_off
from game.modes.ctf.surveying import survey_posts
from game.modes.ctf.world import Stance
from game.modes.mode import Options, TreeSchool
from game.sim.ground import survey_all
from game.sim.landmarks import find_landmarks
from game.sim.level import Level


class Ctf:
    name = family = "ctf"
    about = "Command a team, or be one of it. Bring their flag home, and keep your own."
    view = "game.modes.ctf.view"
    rules = 1
    symmetric = True
    solo = False
    default_opponent = "balanced"
    default_size = maps.USUAL_SIZE
    sides = maps.SIDES
    leaves = LEAVES
    parts = PARTS
    sensors: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    school = network_school = None
    challenge: Challenge = CtfChallenge()
    tree_schools: Mapping[str, TreeSchool] = {
        "commander": CommanderSchool(),
        MEMBER: MemberSchool(),
    }

    @property
    def bots(self) -> Mapping[str, Bot]:
        return builtin_bots()

    def completed(self, tree: Tree) -> Tree:
        return with_member_tree(tree)

    def entries(self, options: Options = Options()) -> tuple[Entry[Any, Any], ...]:
        return advance, kick_off, give_wishes, trace_cone, survey_posts, find_landmarks, survey_all

    def warm_up(self, options: Options = Options()) -> None:
        idle, level = self.bots["idle"], self.generate(0, self.sides[0], self.sides[0])
        match = self.start(level, idle, idle, 0)
        Console(match).order({}, Stance.MOVE)
        outline_of(match.land.ground.tiles, (1.0, 1.0), 0.0, 1.0)
        match.advance()

    def fault_in(self, level: Level, options: Options = Options()) -> str | None:
        return maps.fault_in(level)

    def generate(self, seed: int, width: int, height: int) -> Level:
        return maps.generate(seed, width, height)

    def start(
        self, level: Level, first: Bot, second: Bot, seed: int, options: Options = Options()
    ) -> CtfMatch:
        match = CtfMatch(level, first, second, seed)
        if first == PERSON and options.overseer:
            Console(match).appoint_deputy(options.overseer.tree)
        return match
