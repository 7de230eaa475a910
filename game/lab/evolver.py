"""rtNEAT at work in a match. Training and rehearsal both run this loop."""

from collections.abc import Callable, Sequence
from typing import Self

import msgspec
import numpy as np

from ai.nets.rtneat import RtNeat, RtNeatState
from game.modes.bot import Member
from game.modes.mode import Examiner, PooledMatch, Tallies
from game.modes.outcome import Outcome


class EvolverState(msgspec.Struct, frozen=True):
    search: RtNeatState
    records: list[list[float]]
    due: float


class Evolver:
    def __init__(self, school: Examiner, search: RtNeat) -> None:
        self.school, self.search = school, search
        self._records = np.zeros((len(search.keys), school.tally_width))  # since each one's birth
        self._due = 0.0  # births that the ticks played so far have earned
        self.on_birth: Callable[[int], object] = lambda slot: None

    def practise(self, match: PooledMatch, ticks: int, births: int | None = None) -> None:
        """Evolve in a match whose roster is the population, for so many ticks or until it ends.

        It also stops once the search has had `births` births in all.
        """
        search, settings = self.search, self.search.settings
        # The paper's interval assumes that all are on the field, so count their ticks instead.
        ticks_a_birth = settings.birth_interval * settings.population
        stride = max(1, round(ticks_a_birth / self.school.crowd_in(match)))
        tallies = match.tallies[match.roster[0] :]
        while ticks > 0 and match.outcome == Outcome.UNDECIDED and search.births != births:
            match.advance(min(stride, ticks))
            ticks -= stride
            self._due += self.credit(tallies) / ticks_a_birth
            tallies[:] = 0.0
            while self._due >= 1.0 and search.births != births:
                self._due -= 1.0
                if (slot := search.ask()) is not None:
                    self._field_newborn(match, slot)

    def replace(self, match: PooledMatch, slot: int, parent: int | None = None) -> None:
        """A birth on demand, as `RtNeat.replace` makes it."""
        self.search.replace(slot, parent)
        self._field_newborn(match, slot)

    def _field_newborn(self, match: PooledMatch, slot: int) -> None:
        self._records[slot] = 0.0
        self.on_birth(slot)
        match.rewire(match.roster[slot], self.search.networks[slot])

    def credit(self, tallies: Tallies) -> float:
        """Count a row of deeds toward each member's fitness. Returns the ticks that they cover."""
        ages, scores = self.school.grade(tallies)
        self.search.tell(ages, scores)
        self._records += tallies
        return float(ages.sum())

    def standings(self) -> list[int]:
        """Every slot, best first, but up to a third of the lineup goes to species' leaders."""
        ranking = self.search.ranking()
        _, firsts = np.unique(self.search.species[ranking], return_index=True)
        leaders = ranking[np.sort(firsts)]
        proven = leaders[self.search.ages[leaders] >= self.search.settings.maturity]
        return list(dict.fromkeys([*proven[: self.school.lineup // 3].tolist(), *ranking.tolist()]))

    def species_names(self) -> list[str]:
        """For each slot, the name that its species' behaviour has earned."""
        species = self.search.species
        names = {
            number: self.school.name_species(self._records[species == number].sum(axis=0))
            for number in set(species.tolist())
        }
        return [names[number] for number in species.tolist()]

    def members(self, slots: Sequence[int]) -> tuple[Member, ...]:
        names = self.species_names()
        return tuple(Member(self.search.blueprint(slot), names[slot]) for slot in slots)

    def state(self) -> EvolverState:
        return EvolverState(self.search.state(), self._records.tolist(), self._due)

    @classmethod
    def restore(cls, school: Examiner, state: EvolverState) -> Self:
        evolver = cls(school, RtNeat.restore(state.search))
        evolver._records[:], evolver._due = state.records, state.due
        return evolver

    def encode(self) -> bytes:
        return msgspec.msgpack.encode(self.state())

    @classmethod
    def decode(cls, school: Examiner, encoded: bytes) -> Self:
        return cls.restore(school, msgspec.msgpack.decode(encoded, type=EvolverState))
