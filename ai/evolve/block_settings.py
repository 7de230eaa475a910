"""The numbers of a search over sequences of blocks."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from ai.evolve.settings import Count, Share, Weight
from ai.trees.tree import MAX_NODES

MUTATIONS = ("swap", "new_value", "tuning", "insertion", "deletion")

Length = Annotated[int, Meta(ge=1, lt=MAX_NODES)]


class BlockSettings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The defaults are table II of the BRAINIAC paper."""

    population: Annotated[int, Meta(ge=2)] = 50
    elites: Annotated[int, Meta(ge=0)] = 1
    first_length: Length = 12
    max_length: Length = MAX_NODES - 1

    selection: Literal["tournament", "roulette", "rank"] = "rank"
    tournament: Count = 4
    parsimony: Weight = 0.0  # that selection takes off a fitness for each block

    crossover: Share = 0.9  # the chances that a child is crossed, and then that it is mutated
    mutation: Share = 0.5

    # The mutation is drawn by these weights.
    swap: Weight = 1.0
    new_value: Weight = 1.0
    tuning: Weight = 0.0
    insertion: Weight = 0.0
    deletion: Weight = 0.0
    parameter_step: Share = 0.2  # the deviation of a nudge, as a share of the parameter's range

    def checked(self) -> "BlockSettings":
        """Raises `ValueError` at a setting that is out of range."""
        msgspec.convert(msgspec.to_builtins(self), BlockSettings)
        if self.elites >= self.population:
            raise ValueError("elites must be fewer than the population")
        if self.first_length > self.max_length:
            raise ValueError("first_length must be no more than max_length")
        if not any(getattr(self, name) for name in MUTATIONS):
            raise ValueError("at least one mutation needs a weight")
        return self
