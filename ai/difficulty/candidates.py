"""The brains that compete for the field within a match, bred on what rehearsal shows."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import cycle, islice
from statistics import fmean
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import msgspec

from ai.difficulty.challenge import closeness
from ai.difficulty.roster import Curve, able_to_play
from ai.evolve.genealogy import Parentage
from ai.nets.blueprint import Blueprint
from ai.nets.rtneat import NeatSettings, RtNeat, RtNeatState

_MEMORY = 0.8  # the share of its weight that a trial keeps at each later one
_SCEPTICISM = 1.0  # so many trials' worth of belief that a brain is like the others
_LEAST_ZEAL = 0.75  # of the others' attacking
_MOST_KEPT = 0.75  # of the places, for founders


class Pool(Protocol):
    """A population in which one member at a time is replaced, as in `RtNeat`."""

    parentage: Parentage

    @property
    def keys(self) -> Any:
        """By slot, each member's number in order of birth."""

    def tell_one(self, slot: int, age: float, score: float, /) -> None: ...
    def ask(self, keep: int = 0) -> int | None: ...


Search = TypeVar("Search", bound=Pool)


class Founder(msgspec.Struct, frozen=True):
    network: Blueprint
    style: str
    curve: Curve


class Trial(NamedTuple):
    """One candidate played forward from the snapshot."""

    slot: int
    lead: float  # the player's at its end
    attacking: float  # how much the candidate did, in any unit
    conduct: Sequence[float]  # sums from which its style can be named


class Dossier(msgspec.Struct):
    """What is known of one candidate. Its sums are beside those that were tried with it."""

    style: str  # its founder's
    curve: Curve
    trials: float = 0.0
    leads: float = 0.0
    attacking: float = 0.0
    others_attacking: float = 0.0
    conduct: list[float] = []

    @property
    def effect(self) -> float:
        """What fielding it would add to the player's lead."""
        return self.leads / (self.trials + _SCEPTICISM)

    @property
    def holds_back(self) -> bool:
        return self.attacking < _LEAST_ZEAL * self.others_attacking


class CandidatesState(msgspec.Struct, frozen=True):
    search: RtNeatState
    dossiers: list[Dossier]
    kept: int


Merit = Callable[[Dossier], float]


def matching(pull: float) -> Merit:
    """The merit of keeping the challenge ratings close, when the player leads by `pull`."""
    return lambda dossier: 0.0 if dossier.holds_back else closeness(pull + dossier.effect)


def winning(dossier: Dossier) -> float:
    return math.exp(-dossier.effect)


class Candidates(Generic[Search]):
    """Try those that are `due`, `tell` how it went, `breed`, and field the `best`.

    A model of the player is never as strong or as weak as the player, so a trial counts only by
    how it differs from the others that were played from the same snapshot.

    A few trials cannot rate a child, and most mutations do harm. So that strength holds, a child is
    rated a `toll` below its parent, and the founders, whose ratings were measured, are `kept`.
    """

    def __init__(self, search: Search, dossiers: list[Dossier], kept: int) -> None:
        self.search, self.dossiers, self.kept = search, dossiers, kept

    @staticmethod
    def found(
        inputs: Sequence[str],
        outputs: Sequence[str],
        settings: NeatSettings,
        founders: Sequence[Founder],
        seed: int,
        toll: float = 0.0,
    ) -> "Candidates[RtNeat]":
        search = RtNeat(inputs, outputs, settings, seed, [each.network for each in founders])
        return Candidates.among(search, [Dossier(f.style, f.curve) for f in founders], toll)

    @classmethod
    def among(
        cls, search: Search, founders: Sequence[Dossier], toll: float
    ) -> "Candidates[Search]":
        """For a new search, whose slots hold its founders and then mutants of each in turn."""
        heirs = islice(cycle(founders), len(search.keys))
        dossiers = [
            Dossier(founder.style, founder.curve.shifted(-toll * (slot >= len(founders))))
            for slot, founder in enumerate(heirs)
        ]
        return cls(search, dossiers, min(len(founders), int(_MOST_KEPT * len(dossiers))))

    def due(self, level: float, count: int) -> list[int]:
        """The least tried of those that can play at a level, the newest first."""
        keys, dossiers = self.search.keys, self.dossiers
        return sorted(self._able(level), key=lambda at: (dossiers[at].trials, -keys[at]))[:count]

    def tell(self, trials: Sequence[Trial]) -> None:
        """They must all have started from one snapshot, with the same luck."""
        lead = fmean(trial.lead for trial in trials)
        attacking = fmean(trial.attacking for trial in trials)
        for trial in trials:
            known = self.dossiers[trial.slot]
            known.trials = _MEMORY * known.trials + 1.0
            known.leads = _MEMORY * known.leads + trial.lead - lead
            known.attacking = _MEMORY * known.attacking + trial.attacking
            known.others_attacking = _MEMORY * known.others_attacking + attacking
            earlier = known.conduct or [0.0] * len(trial.conduct)
            known.conduct = [old + new for old, new in zip(earlier, trial.conduct, strict=True)]

    def breed(self, level: float, merit: Merit, toll: float = 0.0) -> None:
        """Replace a poor one. Those that cannot play at this level sit out, and do not age."""
        for slot in self._tried(self._able(level)):
            self.search.tell_one(slot, 1.0, merit(self.dossiers[slot]))
        if (newborn := self.search.ask(self.kept)) is not None:
            parent = self.dossiers[self.search.parentage.parent]
            self.dossiers[newborn] = Dossier(parent.style, parent.curve.shifted(-toll))

    def best(self, level: float, merit: Merit, count: int) -> list[int]:
        """Up to so many, best first. With none tried, it is those that were founded first."""
        able = self._able(level)
        merits = {slot: merit(self.dossiers[slot]) for slot in self._tried(able)}
        willing = [slot for slot, value in merits.items() if value > 0.0]
        return sorted(willing, key=lambda slot: -merits[slot])[:count] or able[:count]

    def state(self: "Candidates[RtNeat]") -> CandidatesState:
        return CandidatesState(self.search.state(), self.dossiers, self.kept)

    @staticmethod
    def restore(state: CandidatesState) -> "Candidates[RtNeat]":
        return Candidates(RtNeat.restore(state.search), state.dossiers, state.kept)

    def _able(self, level: float) -> list[int]:
        return able_to_play([dossier.curve for dossier in self.dossiers], level)

    def _tried(self, slots: Iterable[int]) -> list[int]:
        return [slot for slot in slots if self.dossiers[slot].trials]
