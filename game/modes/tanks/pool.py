"""Filling a match's pool of brains from bots and networks."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ai.nets.flatten import flatten
from ai.nets.network import Network
from ai.records import Slots, as_array, dtype_of, new_slots, raw_bytes
from ai.trees.tree import Tree
from game.modes.bot import Bot
from game.modes.tanks.bots.network import OUTPUTS
from game.modes.tanks.brains import Brain, Ledger, Pilot
from game.modes.tanks.sensors import SENSORS

Names = tuple[str, ...]


class Crew(NamedTuple):
    """Some brains, and the trees of those among them that follow one."""

    brains: Slots[Brain]
    trees: Mapping[int, Tree] = {}
    traits: Mapping[str, float] = {}  # of the person whom they mimic


def crew_of(bot: Bot, sensors: Names = SENSORS, outputs: Names = OUTPUTS) -> Crew:
    """A brain for each network that a bot fields, or one for its tree or its script."""
    if bot.members:
        return crew_from(_networks_of(bot, sensors, outputs), bot.skill)
    brains = new_slots(Brain, 1)
    brains[0].pilot = Pilot.TREE if bot.tree else Pilot[bot.script.upper()]
    brains[0].skill = bot.skill
    return Crew(brains, {0: bot.tree} if bot.tree else {}, dict(bot.traits))


def crew_from(networks: Slots[Network], skill: float = 1.0) -> Crew:
    brains = new_slots(Brain, len(networks))
    fields = as_array(brains)
    fields["pilot"], fields["skill"] = Pilot.NETWORK, skill
    network_bytes(brains)[:] = raw_bytes(networks).reshape(len(networks), -1)
    return Crew(brains)


def joined(*crews: Crew) -> Crew:
    starts = list(accumulate((len(crew.brains) for crew in crews), initial=0))
    brains = new_slots(Brain, starts.pop())
    np.concatenate([raw_bytes(crew.brains) for crew in crews], out=raw_bytes(brains))
    placed = zip(starts, crews, strict=True)
    return Crew(
        brains, {start + at: tree for start, crew in placed for at, tree in crew.trees.items()}
    )


def link_roster(brains: Slots[Brain], roster: Sequence[int]) -> None:
    """Make each brain on a roster the successor of the one before, in a ring."""
    as_array(brains)["successor"][list(roster)] = [*roster[1:], roster[0]]


def network_bytes(brains: Slots[Brain]) -> NDArray[np.uint8]:
    """A view with a row for each brain. Bytes copy many times faster than nested fields."""
    return _field_bytes(brains, "network", Network)


def ledger_table(brains: Slots[Brain]) -> NDArray[np.float64]:
    """A view with a row for each brain and a column for each field of `Ledger`."""
    return _field_bytes(brains, "ledger", Ledger).view(np.float64)


def _field_bytes(brains: Slots[Brain], field: str, declaration: type) -> NDArray[np.uint8]:
    start = cast(Any, dtype_of(Brain).fields)[field][1]
    return raw_bytes(brains).reshape(len(brains), -1)[:, start:][
        :, : dtype_of(declaration).itemsize
    ]


@lru_cache(maxsize=8)  # a series of games starts the same few bots again and again
def _networks_of(bot: Bot, sensors: Names, outputs: Names) -> Slots[Network]:
    networks = new_slots(Network, len(bot.lineup))
    for member, network in zip(bot.lineup, networks, strict=True):
        flatten(member.network, sensors, outputs, network)
    return networks
