"""Small stealth games, drawn in text: P is the start, @ the goal, + a sentry and ? a walker."""

import sys
from textwrap import dedent

from ai.trees.parsing import parse_tree
from game.modes.bot import PERSON, tree_bot
from game.modes.registry import MODES
from game.modes.stealth.match import StealthMatch
from game.modes.stealth.world import STAY, STEP_TICKS
from game.sim.level_text import parse_level
from game.sim.terrain import EAST, NORTH, SOUTH, WEST

STEALTH = MODES["stealth"]
WAYS = {"E": EAST, "S": SOUTH, "W": WEST, "N": NORTH, ".": STAY}
OFFSETS = {"E": (1, 0), "S": (0, 1), "W": (-1, 0), "N": (0, -1), ".": (0, 0)}


def level(rows):
    return parse_level("[map]\n" + dedent(rows), "scene", "scene")


def walk(match, ways):
    for way in ways:
        match.command(WAYS[way])
        match.advance(STEP_TICKS)
    return match


def played(rows, ways="", seed=0):
    return walk(StealthMatch(level(rows), PERSON, seed), ways)


def run(rows, tree, steps=None, seed=0):
    match = StealthMatch(level(rows), tree_bot("bot", parse_tree(tree, STEALTH.leaves)), seed)
    match.advance(steps * STEP_TICKS if steps else sys.maxsize)
    return match


def ways_of(match):
    names, trail = {offset: way for way, offset in OFFSETS.items()}, match.trail()
    return "".join(names[tuple(step)] for step in (trail[1:] - trail[:-1]).tolist())


def best_ways(match):
    """Breadth first, by the game's own rules and nothing else. The match is left as it was."""
    opening = match.snapshot()
    frontier = {match.place: ("", opening)}
    while frontier:
        frontier, earlier = {}, frontier
        for ways, snapshot in earlier.values():
            for way in WAYS:
                match.restore(snapshot)
                if walk(match, way).score:
                    match.restore(opening)
                    return ways + way
                if not match.outcome and match.place not in frontier:
                    frontier[match.place] = ways + way, match.snapshot()
    match.restore(opening)
    return None
