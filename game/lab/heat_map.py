"""A tank level's heat map: where evolved bots stay, and where one can sit still and be safe.

Bishay's tank found such a spot by evolving, and so showed up a flaw in its level.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.errors import UserError
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.modes.registry import MODES
from game.modes.tanks.common import TankMode
from game.modes.tanks.scouting import sits_unhurt, visits
from game.sim.dice import derive_seed
from game.sim.level import KIND_NUMBERS, Level, Place
from game.store.bots import find_bot

USUAL_GAMES = 40
SITTINGS = 12  # a spot is safe only if it is in all of these
_MOST_TILES = 10_000
_MOST_NAMED = 4


class HeatMap(NamedTuple):
    level: Level
    heat: NDArray[np.float64]  # the share of the bots' time, by row and column
    safe: list[Place]

    @property
    def hottest(self) -> Place:
        row, column = np.unravel_index(self.heat.argmax(), self.heat.shape)
        return int(column), int(row)

    @property
    def safe_share(self) -> float:
        """Of the bots' time, which says whether they have found the safe spots."""
        return float(sum(self.heat[row, column] for column, row in self.safe))

    @property
    def verdict(self) -> str:
        if not self.safe:
            return "There is no spot where a tank can sit still and be safe."
        places = ", ".join(str(place) for place in self.safe[:_MOST_NAMED])
        more = f" and {len(self.safe[_MOST_NAMED:]):,} more" * (len(self.safe) > _MOST_NAMED)
        return (
            f"A tank can sit still and be safe at {places}{more}. "
            f"The bots spend {self.safe_share:.1%} of their time there."
        )


def has_heat_maps(mode: Mode) -> bool:
    return isinstance(mode, TankMode)


def places_to_try(mode: Mode, level: Level) -> list[Place]:
    """Those that a tank can reach from the start. Raises a `UserError` if it cannot be mapped."""
    if not has_heat_maps(mode):
        names = ", ".join(name for name, each in MODES.items() if has_heat_maps(each))
        raise UserError(f"Heat maps are for tank levels, not {mode.name}. Use one of {names}.")
    if level.kinds.size > _MOST_TILES:
        raise UserError(f"{level.name} is too large to map. The limit is {_MOST_TILES:,} tiles.")
    floor = [(column, row) for row, column in np.argwhere(level.walkable).tolist()]
    passable = level.walkable | (level.kinds == KIND_NUMBERS["cover"])
    cut_off = set(level.walled_off(level.marks["start"][0], floor, passable))
    return [place for place in floor if place not in cut_off]


def map_heat(
    mode_name: str,
    level: Level,
    bots: Sequence[Bot] = (),
    games: int = USUAL_GAMES,
    seed: int = 0,
    on_place: Callable[[], object] = lambda: None,
) -> HeatMap:
    """The `bots` take turns at the `games`. With none, the champion plays them all."""
    mode = MODES[mode_name]
    places = places_to_try(mode, level)
    assert isinstance(mode, TankMode)
    bots = bots or [find_bot(mode, "champion")]
    counts = np.zeros(level.kinds.shape, np.int64)
    for game in range(games):
        counts += visits(mode, level, bots[game % len(bots)], derive_seed(seed, "visit", game))
    rivals, safe = [*bots, mode.bots["veteran"]], []
    for place in places:
        sittings = (
            sits_unhurt(mode, level, place, rivals[turn % len(rivals)], derive_seed(seed, turn))
            for turn in range(SITTINGS)
        )
        safe += [place] * all(sittings)
        on_place()
    return HeatMap(level, counts / max(counts.sum(), 1), safe)
