"""Fitness as a weighted sum of named terms, so that a run's settings can change the weights."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, ParamSpec

P = ParamSpec("P")

Weights = Mapping[str, float]  # by term; any that is left out counts for nothing


class Fitness(NamedTuple):
    name: str
    weights: Weights


def weigh(
    terms: Mapping[str, Callable[P, float]], weights: Weights, *args: P.args, **kwargs: P.kwargs
) -> float:
    """Only the terms that count are worked out."""
    weighed = (weight * terms[term](*args, **kwargs) for term, weight in weights.items() if weight)
    return float(sum(weighed))
