"""The numbers of a search over the parameters of a fixed tree."""

from typing import Annotated

import msgspec
from msgspec import Meta

from ai.evolve.settings import Count, Share

Whole = Annotated[int, Meta(ge=0, le=10**9)]


class ParameterSettings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The defaults are those of Bishay's EvoTank."""

    population: Annotated[int, Meta(ge=2)] = 20
    elites: Whole = 0
    tournament: Count = 2  # the generation is dealt into groups of so many, each with one winner
    mutation: Share = 0.1  # the chance for each of a child's parameters
    neighbours: Whole = 3  # a mutation is the mean of so many fitter elders, or with 0, a nudge
    parameter_step: Share = 0.15  # the deviation of a nudge, as a share of the parameter's range
    patience: Whole = 10  # generations without a new best that end the search. With 0, none do

    def checked(self) -> "ParameterSettings":
        """Raises `ValueError` at a setting that is out of range."""
        msgspec.convert(msgspec.to_builtins(self), ParameterSettings)
        if self.elites >= self.population:
            raise ValueError("elites must be fewer than the population")
        if self.tournament >= self.population:
            raise ValueError("tournament must be less than the population, to give two parents")
        return self
