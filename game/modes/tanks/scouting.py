"""Two questions about a tank level: where tanks spend their time, and where one can sit unhurt."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ai.records import as_array
from game.modes.bot import Bot
from game.modes.tanks.common import TankMode
from game.modes.tanks.world import BLUE, ORANGE
from game.sim.level import Level, Place
from game.sim.ticks import seconds

SITTING_TICKS = seconds(60)

_GLANCE_TICKS = seconds(0.2)
_FAR_AWAY = 1e9


def visits(mode: TankMode, level: Level, bot: Bot, seed: int) -> NDArray[np.int64]:
    """How often a bot's tanks were seen on each tile, in one game on the side that evolves."""
    rival, team = mode.bots["veteran"], BLUE if mode.solo else ORANGE
    match = mode.start(level, *((bot, rival) if mode.solo else (rival, bot)), seed)
    tanks, counts = as_array(match.world.tanks), np.zeros(level.kinds.shape, np.int64)
    kind = match.sides[team].kind  # and so no hive or boss
    while not match.outcome:
        match.advance(_GLANCE_TICKS)
        seen = (tanks["alive"] == 1) & (tanks["team"] == team) & (tanks["kind"] == kind)
        np.add.at(counts, (tanks["y"][seen].astype(int), tanks["x"][seen].astype(int)), 1)
    return counts


def sits_unhurt(mode: TankMode, level: Level, place: Place, rival: Bot, seed: int) -> bool:
    """Whether a tank that stands there and shoots takes no hit for `SITTING_TICKS`.

    A duel's ring is held off, since it would end the game before a flaw in the level could show.
    """
    moved = replace(level, marks={**level.marks, "start": (place,)})
    match = mode.start(moved, mode.sitter, rival, seed)
    bouts, own = match.world.bouts, match.sides[BLUE]
    while not (match.outcome or own.wounds or match.ticks >= SITTING_TICKS):
        if np.isfinite(bouts.ring_radius):
            bouts.ring_radius = bouts.full_radius = _FAR_AWAY
        match.advance(seconds(1))
    return not own.wounds
