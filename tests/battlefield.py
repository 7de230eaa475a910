"""Skirmishes in which a test gives the orders."""

import numpy as np

from ai.records import as_array
from ai.trees.parsing import parse_tree
from game.modes.bot import PERSON, Bot
from game.modes.registry import MODES
from game.modes.skirmish.console import Console
from game.modes.skirmish.entries import spawn
from game.modes.skirmish.events import LOG_SIZE
from game.modes.skirmish.kinds import COMMANDER, WORKER
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.members import has
from game.modes.skirmish.seats import Seat
from game.modes.skirmish.world import NONE
from game.sim.level import KIND_NUMBERS, Level
from game.sim.ticks import seconds

SKIRMISH = MODES["skirmish"]
SPOTS = ((8, 2), (2, 8), (24, 24), (39, 45), (45, 39))


def plain(**features):
    """48 × 48, with starts in opposite corners. Each feature is rows and columns of one kind."""
    kinds = np.zeros((48, 48), np.uint8)
    for kind, area in features.items():
        kinds[area] = KIND_NUMBERS[kind]
    return Level("Plain", "", kinds, {"start": ((4, 4),), "rival": ((43, 43),), "metal": SPOTS})


def tree_bot(text):
    return Bot("tree", tree=parse_tree(text, SKIRMISH.leaves))


class Field:
    def __init__(self, level=None, first=PERSON, second=PERSON, *others, pilot=None):
        seats = [Seat(bot, team) for team, bot in enumerate((first, second, *others))]
        self.match = SkirmishMatch(level or plain(), seats, 0, pilot)
        self.world = self.match.world
        self.units = as_array(self.world.units)
        self.blue, self.orange = Console(self.match, 0), Console(self.match, 1)
        self.us, self.them = self.world.players[:2]

    def rich(self):
        """Resources are no object."""
        commander = self.world.kinds[COMMANDER]
        commander.metal_income = commander.energy_income = 10_000
        return self

    def wait(self, duration):
        self.match.advance(seconds(duration))

    def put(self, player, kind, x, y):
        return spawn(self.match.worlds, player, kind, float(x), float(y))

    def crowd(self, player, kind, count, x, y):
        """Eight abreast."""
        return [self.put(player, kind, x + at // 8 * 0.9, y + at % 8 * 0.9) for at in range(count)]

    def erect(self, player, kind, x, y):
        """A finished building, put up by a worker that is then gone."""
        console, worker = Console(self.match, player), self.put(player, WORKER, x, y)
        assert console.build([worker], kind, (x, y)) == 1
        self.wait(0.2)
        slot = int(self.world.plots[int(y), int(x)].occupant)
        assert slot != NONE
        self.units["progress"][slot] = 1.0
        self.units["health"][slot] = self.world.kinds[kind].health
        self.world.teams[player].outlook_is_stale = True
        self.kill(worker)
        as_array(self.world.wrecks)["metal"] = 0
        self.wait(0.4)
        return slot

    def kill(self, *slots):
        self.units["health"][list(slots)] = -1e6
        self.world.casualties += len(slots)
        self.match.advance()

    def place(self, slot):
        return float(self.units["x"][slot]), float(self.units["y"][slot])

    def knows(self, how, slot, team=0):
        return has(getattr(self.world.teams[team], how), slot)

    def told(self, what):
        events = as_array(self.world.log.ring)[: min(self.world.log.total, LOG_SIZE)]
        return int((events["what"] == what).sum())
