"""Running averages of scores, and the one fitness that several objectives make."""

import math

import numpy as np
from numpy.typing import NDArray

from ai.compiled import entry, kernel

Floats = NDArray[np.float64]

_LARGEST = 1e100  # scores and rates are clipped to this, so that their squares stay finite
_ROUNDING = 1e-12  # a spread this small beside the mean is rounding error


@entry
def record_scores(
    ages: Floats, totals: Floats, spans: Floats, new_ages: Floats, scores: Floats, memory: float
) -> None:
    """Fade each slot's `totals` and the `spans` of age that they cover, and add the new ones.

    A score that is not finite is no evidence, but its age counts, so its owner can be replaced.
    """
    for slot in range(len(ages)):
        age = new_ages[slot]
        if not 0.0 <= age < _LARGEST:
            continue
        ages[slot] += age
        # The new scores fade within their own age too, so it does not matter how it is split up.
        fading = age / memory
        lost = -math.expm1(-fading)
        weight = lost / fading if fading > 0.0 else 1.0
        for objective in range(scores.shape[1]):
            score = scores[slot, objective]
            if math.isfinite(score):
                kept = totals[slot, objective] * (1.0 - lost)
                totals[slot, objective] = kept + weight * _clipped(score)
                spans[slot, objective] = spans[slot, objective] * (1.0 - lost) + weight * age


@entry
def combine_objectives(
    totals: Floats, spans: Floats, weights: Floats, judged: NDArray[np.bool_], fitness: Floats
) -> None:
    """Standardise each objective over the judged, weight, sum, and shift their worst to zero.

    A slot without evidence on an objective counts as the worst of the judged on it.
    """
    for slot in range(len(fitness)):
        fitness[slot] = 0.0
    for objective in range(len(weights)):
        count, mean, squares, worst = 0, 0.0, 0.0, math.inf
        for slot in range(len(fitness)):
            if judged[slot] and spans[slot, objective] > 0.0:
                value = weights[objective] * _rate(totals, spans, slot, objective)
                count += 1
                step = value - mean
                mean += step / count
                squares += step * (value - mean)
                worst = value if value < worst else worst
        spread = math.sqrt(squares / count) if count else 0.0
        scale = abs(weights[objective]) / spread if spread > _ROUNDING * abs(mean) else 0.0
        for slot in range(len(fitness)):
            if scale > 0.0 and spans[slot, objective] > 0.0:
                value = weights[objective] * _rate(totals, spans, slot, objective)
                fitness[slot] += _clipped(scale * (value - worst))
    lowest = math.inf
    for slot in range(len(fitness)):
        if judged[slot] and fitness[slot] < lowest:
            lowest = fitness[slot]
    for slot in range(len(fitness)):
        fitness[slot] = fitness[slot] - lowest if fitness[slot] > lowest else 0.0


@kernel
def _rate(totals: Floats, spans: Floats, slot: int, objective: int) -> float:
    return _clipped(totals[slot, objective] / spans[slot, objective])


@kernel
def _clipped(number: float) -> float:
    return number if abs(number) < _LARGEST else math.copysign(_LARGEST, number)
