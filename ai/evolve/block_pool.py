"""A few sequences of blocks, of which one at a time is replaced, as rtNEAT replaces networks."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Self

import msgspec

from ai.evolve.block_breeding import BlockBreeder, Blocks, genome_of
from ai.evolve.genealogy import Parentage
from ai.evolve.grammar import tree_of
from ai.evolve.selection import selector
from ai.randomness import private_random
from ai.trees.tree import Tree

_QUORUM = 2


class PoolState(msgspec.Struct):
    """All of a pool but its breeder. Each list is by slot."""

    seed: int
    members: list[Blocks]
    keys: list[int]  # numbers in order of birth
    scores: list[float | None]  # the latest
    births: int = 0


class BlockPool:
    parentage: Parentage  # the latest newborn's, by slot

    def __init__(self, breeder: BlockBreeder, state: PoolState) -> None:
        self._breeder, self._state = breeder, state

    @classmethod
    def found(cls, breeder: BlockBreeder, founders: Sequence[Tree], seed: int) -> Self:
        """The founders that fit, and then mutants of each in turn."""
        size, seed = breeder.settings.population, seed % 2**64
        members = [breeder.blocks_in(tree) for tree in islice(cycle(founders), size)]
        with private_random(seed, 0):
            for mutant in members[len(founders) :]:
                breeder.mutate(mutant)
        return cls(breeder, PoolState(seed, members, list(range(size)), [None] * size))

    @property
    def keys(self) -> list[int]:
        return self._state.keys

    def tree(self, slot: int) -> Tree:
        return tree_of(genome_of(self._state.members[slot]))

    def tell_one(self, slot: int, age: float, score: float, /) -> None:
        self._state.scores[slot] = score / age

    def ask(self, keep: int = 0) -> int | None:
        """Replace the worst of those with a score, but none of the first `keep` slots."""
        state = self._state
        scores = {slot: score for slot, score in enumerate(state.scores) if score is not None}
        loser = min((slot for slot in scores if slot >= keep), key=scores.__getitem__, default=None)
        if loser is None or len(scores) < _QUORUM:
            return None
        del scores[loser]
        key = len(state.members) + state.births
        with private_random(state.seed, key):
            select = selector(list(scores.values()), self._breeder.settings)
            parent, mate = list(scores)[select()], list(scores)[select()]
            child, operators = self._breeder.child_of(state.members[parent], state.members[mate])
        self.parentage = Parentage(parent, mate, " and ".join(operators))
        state.members[loser], state.keys[loser], state.scores[loser] = child, key, None
        state.births += 1
        return loser

    def state(self) -> PoolState:
        return self._state
