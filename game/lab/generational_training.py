"""What the methods share that try a whole generation, and then breed the next."""

from collections.abc import Iterable, Sequence
from typing import Generic

from ai.evolve.genealogy import Genome, Parentage
from game.lab.jury import Bred, Jury
from game.lab.training_base import LEADERS, Training


class GenerationalTraining(Training[Genome], Generic[Genome, Bred]):
    """Its state is the one in which the generation began, and the results of the games since."""

    _jury: Jury[Bred]

    @property
    def ticks(self) -> int:
        return self._jury.ticks

    def best_fitness(self) -> float:
        return self.family.ancestors[self.leaders[0]].fitness or 0.0

    @property
    def _showcase_turn(self) -> int:
        return self._jury.standing.first_turn

    def _succeed(
        self, fitnesses: Sequence[float], brood: Iterable[Genome], parentage: Iterable[Parentage]
    ) -> None:
        """Note how a generation did, and put the next in its place."""
        family, ranked = self.family, sorted(range(len(fitnesses)), key=lambda at: -fitnesses[at])
        for at in reversed(ranked):
            family[at].fitness = fitnesses[at]
        self.leaders = list(dict.fromkeys(family.living[at] for at in ranked))[:LEADERS]
        births = zip(brood, parentage, strict=True)
        family.living = [family.bear(*birth, self.generations + 2) for birth in births]
        self._jury.adjourn()
