"""What a challenge rating counts in a skirmish, after Olesen, Yannakakis and Hallam."""

from collections.abc import Iterator
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from ai.records import as_array
from game.modes.skirmish.kinds import EXTRACTOR, FACTORY, HEAVY_TURRET, LIGHT_TURRET, RAIDER
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.world import Stance, Task
from game.modes.weights import Weights

# Their equation 1.
PAPER_WEIGHTS: Weights = {
    "warriors": 1 / 15,
    "workers": 1 / 30,
    "buildings": 1 / 3,
    "turrets": 1 / 0.5,
    "attack_flags": 1 / 0.5,
}


def terms_in(match: SkirmishMatch) -> Iterator[tuple[int, Weights]]:
    """Each player's team, and the paper's five terms and two more. A rank counts as a head."""
    players = _field(match, "players")[: match.world.player_count]
    squads, names = players["squads"], ("team", "owned", "ranked_workers", "trained_army", "army")
    flags = ((squads["stance"] == Stance.ATTACK.value) & (squads["heads"] > 0)).sum(axis=1)
    columns = (players[name].tolist() for name in (*names, "is_bot"))
    for seat, (team, owned, ranked, warriors, army, is_bot) in enumerate(
        zip(*columns, strict=True)
    ):
        terms = {
            "warriors": warriors,
            "workers": sum((1 + rank) * heads for rank, heads in enumerate(ranked)),
            "buildings": sum(owned[EXTRACTOR:]),
            "turrets": owned[LIGHT_TURRET] + owned[HEAVY_TURRET],
            # A bot's soldiers follow only flags. A person's may be sent without one.
            "attack_flags": int(flags[seat]) + (not is_bot and _has_sent_soldiers(match, seat)),
            "army": army,
            "extractors": owned[EXTRACTOR],
        }
        yield team, terms


def _has_sent_soldiers(match: SkirmishMatch, seat: int) -> bool:
    units, slots = _field(match, "units"), _roll(match, seat, "movers")
    sent = slots[(units["kind"][slots] >= RAIDER) & (units["order_count"][slots] > 0)]
    return bool(np.isin(_field(match, "orders")["task"][sent, 0], (Task.FIGHT, Task.ATTACK)).any())


def is_idle(match: SkirmishMatch) -> bool:
    """None of the first player's units has an order, and no factory has a queue."""
    units, movers = _field(match, "units"), _roll(match, 0, "movers")
    if units["order_count"][movers].any() or units["driven"][movers].any():
        return False
    buildings = _roll(match, 0, "buildings")
    factories = buildings[units["kind"][buildings] == FACTORY]
    return not _field(match, "lines")["length"][factories].any()


def _field(match: SkirmishMatch, name: str) -> NDArray[Any]:
    return cast("NDArray[Any]", as_array(match.worlds)[name][0])


def _roll(match: SkirmishMatch, seat: int, name: str) -> NDArray[np.int16]:
    rolls = _field(match, "players")[name]
    return cast("NDArray[np.int16]", rolls["slots"][seat, : rolls["length"][seat]])
