"""A run in the arena: the best of seven rounds against one swarm, with upgrades in between."""

from dataclasses import dataclass, field
from random import Random

from game.modes.mode import Options
from game.modes.outcome import Outcome
from game.modes.tanks.upgrades import UPGRADES
from game.sim.dice import derive_seed

ROUNDS_TO_WIN = 4
_OFFERS = 3


@dataclass
class Run:
    seed: int
    results: list[Outcome] = field(default_factory=list)
    upgrades: list[str] = field(default_factory=list)
    score: int = 0

    @property
    def outcome(self) -> Outcome:
        for outcome in (Outcome.WIN, Outcome.LOSS):
            if self.results.count(outcome) == ROUNDS_TO_WIN:
                return outcome
        return Outcome.UNDECIDED

    @property
    def options(self) -> Options:
        return Options(upgrades=tuple(self.upgrades))

    def record(self, outcome: Outcome, score: float) -> None:
        self.results.append(outcome)
        self.score += round(score)

    def offers(self) -> list[str]:
        """The upgrades to pick from after the round just recorded."""
        unowned = [name for name in UPGRADES if name not in self.upgrades]
        return Random(derive_seed(self.seed, len(self.results))).sample(unowned, _OFFERS)
