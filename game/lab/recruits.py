"""What a job of live evolution starts from, and what it sends back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import msgspec

from ai.difficulty.roster import Curve
from ai.nets.network import Network
from ai.nets.rtneat import RtNeat
from ai.records import Slots, new_slots, raw_bytes
from ai.trees.tree import Tree
from game.modes.bot import Member
from game.sim.snapshots import restore_snapshot

Styled = tuple[str, Tree]  # with the name of its style


class Stock(NamedTuple):
    """Brains to breed from. Networks travel as bytes, so that no frame is spent on them."""

    packed: bytes
    curves: Sequence[Curve]
    sequences: Sequence[Styled] = ()  # of blocks, in a mode that has those and no networks

    @classmethod
    def of(
        cls, members: Sequence[Member], curves: Sequence[Curve], sequences: Sequence[Styled] = ()
    ) -> Self:
        return cls(msgspec.msgpack.encode(members), curves, sequences)

    @property
    def members(self) -> tuple[Member, ...]:
        return msgspec.msgpack.decode(self.packed, type=tuple[Member, ...])


@dataclass(frozen=True)
class Recruits:
    """The best of a population, in order, and the state of its search, to go on from."""

    state: bytes
    births: int
    population: int
    keys: list[int]
    species: list[str]
    stock: Stock
    packed_networks: bytes

    @classmethod
    def of(
        cls,
        state: bytes,
        search: RtNeat,
        slots: list[int],
        species: list[str],
        curves: Sequence[Curve],
    ) -> Self:
        population = search.settings.population
        members = list(map(Member, map(search.blueprint, slots), species))
        networks = raw_bytes(search.networks).reshape(population, -1)[slots].tobytes()
        keys = search.keys[slots].tolist()
        stock = Stock.of(members, curves)
        return cls(state, search.births, population, keys, species, stock, networks)

    @property
    def networks(self) -> Slots[Network]:
        networks = new_slots(Network, len(self.keys))
        restore_snapshot([networks], (self.packed_networks,))
        return networks
