"""The `stealth` mode, as the rest of the game sees it."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from ai.compiled import Entry
from ai.trees.parsing import parse_tree
from ai.trees.tree import Tree
from game.modes.bot import Bot, tree_bot
from game.modes.mode import Options, TreeSchool
from game.modes.stealth import maps, site
from game.modes.stealth.match import StealthMatch
from game.modes.stealth.school import SneakSchool
from game.modes.stealth.step import LEAVES, advance
from game.modes.stealth.world import MAX_SIDE
from game.sim.level import Level

BUILDER = "builder"

_SCRIPTED = ("idle", "random", "veteran")


class Stealth:
    name = family = "stealth"
    about = "Sneak past the guards, and reach the goal before the champion's ghost."
    view = "game.modes.stealth.view"
    rules = 1
    solo = True
    variants = (BUILDER,)
    symmetric = False
    default_opponent = "champion"
    default_size = (25, 15)
    sides = range(10, MAX_SIDE + 1)
    leaves = LEAVES
    parts = SneakSchool.parts
    sensors: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    school = network_school = challenge = None
    tree_schools: Mapping[str, TreeSchool] = {"agent": SneakSchool()}

    @property
    def bots(self) -> Mapping[str, Bot]:
        return _scripted_bots()

    def completed(self, tree: Tree) -> Tree:
        return tree

    def entries(self, options: Options = Options()) -> tuple[Entry[Any, Any], ...]:
        return (advance,)

    def warm_up(self, options: Options = Options()) -> None:
        StealthMatch(self.generate(0, *self.default_size), self.bots["idle"], 0).advance()

    def fault_in(self, level: Level, options: Options = Options()) -> str | None:
        return site.fault_in(level)

    def generate(self, seed: int, width: int, height: int) -> Level:
        return maps.generate(seed, width, height)

    def start(
        self, level: Level, first: Bot, second: Bot, seed: int, options: Options = Options()
    ) -> StealthMatch:
        return StealthMatch(level, first, seed)


@cache
def _scripted_bots() -> dict[str, Bot]:
    texts = {
        name: (files(__package__) / "trees" / f"{name}.bt").read_text("utf-8") for name in _SCRIPTED
    }
    return {name: tree_bot(name, parse_tree(text, LEAVES)) for name, text in texts.items()}
