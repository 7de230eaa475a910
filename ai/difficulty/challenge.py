"""Challenge ratings, after Olesen, Yannakakis and Hallam: weighted sums of what a side has done."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

MOST_CLOSENESS = 10.0  # any higher, and one lucky game outweighs all the others in a mean
_NEWTON_STEPS = 50


def closeness(gap: float) -> float:
    """The paper's equation 2, 1 / |gap|, with a cap."""
    return 1.0 / max(abs(gap), 1.0 / MOST_CLOSENESS)


def fit_odds(
    leads: ArrayLike, results: ArrayLike, ridge: float = 1e-3, known: ArrayLike = 0.0
) -> Floats:
    """Logistic regression: weights that turn a row of `leads` into the log of the odds of a win.

    A result is 1 for a win, 0.5 for a draw and 0 for a loss. There is no intercept, so that no
    lead means even odds, unless some are `known` for each row beforehand.
    """
    rows, wins = np.asarray(leads, np.float64), np.asarray(results, np.float64)
    weights, stiffness = np.zeros(rows.shape[1]), ridge * np.eye(rows.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = 0.5 + 0.5 * np.tanh(np.add(known, rows @ weights) / 2)
        curvature = (rows.T * (chances * (1 - chances))) @ rows + stiffness
        step = np.linalg.solve(curvature, rows.T @ (wins - chances) - ridge * weights)
        weights += step
        if abs(step).max() < 1e-9:
            break
    return weights


def fit_weights(leads: ArrayLike, results: ArrayLike) -> Floats:
    """As `fit_odds`, but a term that would count against its owner is left out."""
    rows = np.array(leads, np.float64)
    while (weights := fit_odds(rows, results)).min() < 0:
        rows[:, np.argmin(weights * rows.std(axis=0))] = 0.0
    return weights
