"""Levels drawn in ASCII, and matches on them in which a test drives every tank."""

import numpy as np
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from ai.records import as_array
from ai.trees.parsing import parse_tree
from game.modes.bot import PERSON, Bot
from game.modes.mode import Options
from game.modes.registry import MODES
from game.modes.tanks.events import Happening
from game.sim.ground import lay_ground
from game.sim.level_text import parse_level

ARENA, DUEL = MODES["arena"], MODES["duel"]
WITH_OPPONENTS = {name: mode for name, mode in MODES.items() if not mode.solo}
EAST, WEST, NORTH, SOUTH, STILL = (1, 0), (-1, 0), (0, -1), (0, 1), (0, 0)

# Floor, wall and water, with a floor tile at the top left to start from.
cluttered_kinds = arrays(
    np.uint8,
    st.tuples(st.integers(2, 9), st.integers(2, 9)),
    elements=st.sampled_from([0, 0, 0, 1, 2]),
    fill=st.nothing(),
).map(lambda kinds: np.where(np.arange(kinds.size).reshape(kinds.shape), kinds, 0))


def level(picture):
    return parse_level("[map]\n" + picture, "picture", "Picture")


def tree_bot(text):
    return Bot("tree", tree=parse_tree(text, DUEL.leaves))


def ground(picture):
    return lay_ground(level(picture).kinds)


def duel(picture, first=PERSON, second=PERSON, seed=0):
    """A duel whose tanks have just appeared, exactly on their marks, with guns loaded."""
    match = DUEL.start(level(picture), first, second, seed)
    match.advance()
    match.world.bouts.full_radius = 0.0  # so that the ring holds still,
    match.world.bouts.ring_radius = 1e6  # far away
    tanks = as_array(match.world.tanks)[:2]
    tanks["x"], tanks["y"] = np.floor(tanks["x"]) + 0.5, np.floor(tanks["y"]) + 0.5
    tanks["reload_ticks"] = 0
    return match


def arena(picture, first=PERSON, second=ARENA.bots["idle"], upgrades=(), seed=0, boss=None):
    match = ARENA.start(level(picture), first, second, seed, Options(upgrades=upgrades, boss=boss))
    match.advance()
    return match


def happenings(match, ticks):
    """Advance, and return the tick and the event of all that happened meanwhile."""
    frame, seen = match.frame(), []
    for _ in range(ticks):
        match.advance()
        frame = match.frame(frame)
        seen += [(frame.tick, event) for event in frame.events]
    return seen


def ticks_of(what: Happening, seen):
    return [tick for tick, event in seen if event.what == what]
