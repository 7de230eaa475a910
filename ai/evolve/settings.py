"""The numbers of a genetic-programming search."""

from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, UnsetType

from ai.trees.tree import MAX_DEPTH, MAX_NODES

Share = Annotated[float, Meta(ge=0, le=1)]
Weight = Annotated[float, Meta(ge=0, le=1e6)]
Depth = Annotated[int, Meta(ge=2, le=MAX_DEPTH)]  # in levels: a lone leaf has one
Count = Annotated[int, Meta(ge=1)]

# Those that Christensen and Hoff bred with.
PAPER_CONTROLS = (
    *("sequence", "selector", "randomSelector"),
    *("inverter", "succeeder", "failer", "untilSucceed", "untilFail"),
)


class GpSettings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    population: Annotated[int, Meta(ge=2)] = 100
    elites: Annotated[int, Meta(ge=0)] = 2

    controls: Annotated[tuple[str, ...], Meta(min_length=1)] = PAPER_CONTROLS  # repeat to favour
    unused_leaves: tuple[str, ...] = ()
    most_children: Annotated[int, Meta(ge=2, le=20)] = 5  # of a new composite
    first_depths: tuple[Depth, Depth] = (2, 4)  # the ramp of ramped half-and-half
    max_depth: Depth = 8
    max_nodes: Annotated[int, Meta(ge=3, le=MAX_NODES)] = 60

    selection: Literal["tournament", "roulette", "rank"] = "tournament"
    tournament: Count = 7
    # Bloat control. Selection takes `parsimony` off a fitness for each node, and a child that is
    # larger than the mean is bred again with the probability `tarpeian`.
    parsimony: Weight = 0.0
    tarpeian: Annotated[float, Meta(ge=0, le=0.95)] = 0.2

    # Each child comes from one operator, drawn by these weights.
    crossover: Weight = 0.5
    point_mutation: Weight = 0.1
    subtree_mutation: Weight = 0.1
    parameter_mutation: Weight = 0.15
    insertion: Weight = 0.05
    deletion: Weight = 0.05
    reproduction: Weight = 0.05

    leaf_share: Share = 0.1  # Koza's node choice: how often it takes a leaf, not an inner node
    parameter_step: Share = 0.15  # the deviation of a nudge, as a share of the parameter's range
    tries: Count = 20  # at a valid, new child, before its parent is copied instead

    # These two are written out only where they are set, so a search without them keeps its digest.
    # Decision trees ask only in the test of an `ifElse`: one condition, or with and, or and not.
    tests: Literal["anywhere", "single", "compound"] | UnsetType = UNSET
    culling: Annotated[float, Meta(ge=0, le=0.95)] | UnsetType = (
        UNSET  # the share that cannot breed
    )

    def checked(self) -> "GpSettings":
        """Raises `ValueError` at a setting that is out of range."""
        try:
            msgspec.convert(msgspec.to_builtins(self), GpSettings)
        except msgspec.ValidationError as error:
            raise ValueError(str(error)) from None
        if self.elites >= self.population:
            raise ValueError("elites must be fewer than the population")
        if not self.first_depths[0] <= self.first_depths[1] <= self.max_depth:
            raise ValueError("first_depths must rise, and to no more than max_depth")
        return self
