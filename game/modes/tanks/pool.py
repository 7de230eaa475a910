"""Filling a match's pool of brains from bots and networks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from ai.nets.flatten import flatten
from ai.nets.network import Network
from ai.records import Slots, as_array, dtype_of, new_slots, raw_bytes
from game.modes.bot import Bot
from game.modes.tanks.bots.network import OUTPUTS
from game.modes.tanks.brains import Brain, Ledger, Pilot
from game.modes.tanks.sensors import SENSORS


def brains_of(bot: Bot) -> Slots[Brain]:
    """A brain for each network that a bot fields, or one for its script."""
    if bot.script:
        brains = new_slots(Brain, 1)
        brains[0].pilot, brains[0].skill = Pilot[bot.script.upper()], bot.skill
        return brains
    return brains_from(_networks_of(bot), bot.skill)


def brains_from(networks: Slots[Network], skill: float = 1.0) -> Slots[Brain]:
    brains = new_slots(Brain, len(networks))
    fields = as_array(brains)
    fields["pilot"], fields["skill"] = Pilot.NETWORK, skill
    network_bytes(brains)[:] = raw_bytes(networks).reshape(len(networks), -1)
    return brains


def joined(*parts: Slots[Brain]) -> Slots[Brain]:
    brains = new_slots(Brain, sum(map(len, parts)))
    np.concatenate([raw_bytes(part) for part in parts], out=raw_bytes(brains))
    return brains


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
def _networks_of(bot: Bot) -> Slots[Network]:
    networks = new_slots(Network, len(bot.lineup))
    for member, network in zip(bot.lineup, networks, strict=True):
        flatten(member.network, SENSORS, OUTPUTS, network)
    return networks
