"""Bishay's mutation toward fitter neighbours. It draws from the global `random`, as DEAP does."""

import math
import random
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ai.evolve.grammar import bounds_of, settle
from ai.trees.node_types import Parameter


class Sample(NamedTuple):
    """One member, as far as one parameter goes."""

    fitness: float
    value: float


def drawn(parameter: Parameter) -> float:
    """Any of its values, each as likely as another."""
    low, high = bounds_of(parameter)
    if parameter.whole:
        return float(random.randint(math.ceil(low), math.floor(high)))
    return settle(parameter, random.uniform(low, high))


def toward_fitter(
    parameter: Parameter, child: Sample, elders: Sequence[Sample], neighbours: int
) -> float:
    """The mean of the nearest elders that are fitter. With none, a value yet to be tried."""
    fitter = [elder for elder in elders if elder.fitness > child.fitness]
    if not fitter:
        return _beyond(parameter, [elder.value for elder in elders])
    fitter.sort(key=lambda elder: math.dist(elder, child))
    return settle(parameter, fmean(elder.value for elder in fitter[:neighbours]))


def _beyond(parameter: Parameter, values: Sequence[float]) -> float:
    """Outside the range of the values, unless they leave no room there."""
    (low, high), least, most = bounds_of(parameter), min(values), max(values)
    if parameter.whole:
        wholes = range(math.ceil(low), math.floor(high) + 1)
        outside = [value for value in wholes if not least <= value <= most]
        return float(random.choice(outside or wholes))
    below, above = max(least - low, 0.0), max(high - most, 0.0)
    if not below + above:
        return drawn(parameter)
    offset = random.uniform(0.0, below + above)
    return settle(parameter, low + offset if offset < below else most + offset - below)
