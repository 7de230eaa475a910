"""Competitive coevolution: a tree's fitness is how far it gets in a knockout among its generation.

After Angeline and Pollack, as Christensen and Hoff use it. Each tree also meets some past winners,
from a hall of fame, so that the population does not go round in circles.
"""

from collections.abc import Generator, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple, Self, TypeVar

import msgspec

from ai.evolve.grammar import Gene, tree_of
from ai.evolve.search import GpSearch, GpState
from ai.evolve.settings import GpSettings
from ai.evolve.statistics import Statistics
from ai.trees.leaves import Leaves
from ai.trees.parts import Parts
from ai.trees.tree import Tree

_WINS_NEEDED, _MOST_GAMES = 2, 3


class Pairing(NamedTuple):
    """One game to play. Games of the same `number` in a generation should share a seed."""

    first: Tree
    second: Tree
    number: int


T = TypeVar("T")
Games = Generator[list[Pairing], list[float], T]  # yields games, and is sent their results


class CoevolutionState(msgspec.Struct, frozen=True):
    search: GpState
    hall_games: int
    hall_size: int
    hall: list[list[Gene]]
    told: list[list[float]]  # the results so far in the present generation


class Coevolution:
    """`ask` for the games that are due, and `tell` how they went, until a generation ends."""

    def __init__(
        self,
        leaves: Leaves | Parts,
        settings: GpSettings,
        seed: int = 0,
        seeds: Sequence[Tree] = (),
        *,
        hall_games: int = 4,
        hall_size: int = 50,
    ) -> None:
        if hall_games < 0 or hall_size < 1:
            raise ValueError("hall_games cannot be negative, and hall_size must be at least 1")
        self.breeder = GpSearch(leaves, settings, seed, seeds)
        self._hall_games, self._hall_size = hall_games, hall_size
        self._hall: list[list[Gene]] = []
        self._pairings: list[Pairing] = []
        self.fitnesses: list[float] = []  # of the generation that ended last
        self._begin()

    @property
    def generation(self) -> int:
        return self.breeder.generation

    @property
    def hall_of_fame(self) -> list[Tree]:
        """Past generations' winners, the latest last."""
        return [tree_of(genome) for genome in self._hall]

    def ask(self) -> list[Pairing]:
        return self._pairings

    def tell(self, results: Sequence[float]) -> Statistics | None:
        """For each game: above 0 if `first` won, below 0 if it lost.

        Returns the generation's statistics once it has ended, and None until then.
        """
        if len(results) != len(self._pairings):
            raise ValueError(f"tell needs a result for each of {len(self._pairings)} games")
        self._told.append([float(result) for result in results])
        try:
            self._pairings = self._tournament.send(self._told[-1])
        except StopIteration as end:
            self.fitnesses = fitnesses = end.value
            winner = list(self.breeder.genomes[fitnesses.index(max(fitnesses))])
            self._hall = [*(past for past in self._hall if past != winner), winner]
            if len(self._hall) > self._hall_size:  # thin it out at random, so that old styles stay
                del self._hall[self._random.randrange(self._hall_size)]
            statistics = self.breeder.tell(fitnesses)
            self._begin()
            return statistics
        return None

    def state(self) -> CoevolutionState:
        return CoevolutionState(
            self.breeder.state(), self._hall_games, self._hall_size, self._hall, self._told.copy()
        )

    @classmethod
    def restore(cls, leaves: Leaves | Parts, state: CoevolutionState) -> Self:
        settings = state.search.settings
        search = cls(leaves, settings, hall_games=state.hall_games, hall_size=state.hall_size)
        search.breeder, search._hall = GpSearch.restore(leaves, state.search), state.hall
        search._begin()
        for results in state.told:
            search.tell(results)
        return search

    def _begin(self) -> None:
        self._random = Random(f"{self.breeder.seed} {self.generation}")
        self._told: list[list[float]] = []
        self._tournament = self._judge(self.breeder.ask())
        self._pairings = next(self._tournament)

    def _judge(self, trees: list[Tree]) -> Games[list[float]]:
        """From 0 to 1: the share of the rounds won, averaged with the score against the hall."""
        rounds_won = yield from _knockout(trees, self._random)
        most = max(rounds_won)
        fitnesses = [won / most for won in rounds_won]
        if not (self._hall and self._hall_games):
            return fitnesses
        elders = self._random.choices(self.hall_of_fame, k=self._hall_games)
        results = iter(
            (yield [Pairing(tree, elder, at) for tree in trees for at, elder in enumerate(elders)])
        )
        scores = [fmean(_points(next(results)) for _ in elders) for _ in trees]
        return [(fitness + score) / 2 for fitness, score in zip(fitnesses, scores, strict=True)]


def _knockout(trees: list[Tree], random: Random) -> Games[list[int]]:
    """Single elimination. Returns the rounds that each came through, by a win or by a bye."""
    rounds_won = [0] * len(trees)
    standing = random.sample(range(len(trees)), len(trees))
    while len(standing) > 1:
        # The first round leaves a power of two, so that nobody gets a bye after it.
        playing = 2 * (len(standing) - (1 << (len(standing) - 1).bit_length() - 1))
        ties = list(zip(standing[:playing:2], standing[1:playing:2], strict=True))
        first_wins = yield from _best_of_three([(trees[a], trees[b]) for a, b in ties], random)
        winners = [a if won else b for (a, b), won in zip(ties, first_wins, strict=True)]
        standing = winners + standing[playing:]
        for survivor in standing:
            rounds_won[survivor] += 1
    return rounds_won


def _best_of_three(ties: list[tuple[Tree, Tree]], random: Random) -> Games[list[bool]]:
    """Whether the first of each pair goes through. A tie that stays level is drawn by lot."""
    leads = [0] * len(ties)
    for games in (range(_WINS_NEEDED), range(_WINS_NEEDED, _MOST_GAMES)):
        due = [
            (at, game)
            for at, lead in enumerate(leads)
            if abs(lead) < _WINS_NEEDED
            for game in games
        ]
        results = (yield [Pairing(*ties[at], game) for at, game in due]) if due else []
        for (at, _), result in zip(due, results, strict=True):
            leads[at] += (result > 0) - (result < 0)
    return [lead > 0 if lead else random.random() < 0.5 for lead in leads]


def _points(result: float) -> float:
    return 1.0 if result > 0 else 0.0 if result < 0 else 0.5
