"""Where each unit of a group goes, so that they do not all make for one point."""

import math

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]  # a row of x and y for each

_SPACING = 1.05
_NUDGE = np.array([1e-9, 0.0])  # so that going nowhere still has a direction


def block(places: Points, goal: tuple[float, float]) -> Points:
    """Ranks centred on the goal and facing the way that they came. Neighbours stay neighbours."""
    count = len(places)
    heading = np.subtract(goal, places.mean(axis=0)) + _NUDGE
    ahead = heading / np.hypot(*heading)
    right = np.array([-ahead[1], ahead[0]])
    files = math.ceil(math.sqrt(1.5 * count)) if count > 1 else 1
    ranks = np.array_split(np.argsort(-places @ ahead, kind="stable"), math.ceil(count / files))
    goals = np.empty_like(places)
    for number, rank in enumerate(ranks):
        across = np.argsort(np.argsort(places[rank] @ right, kind="stable")) - (len(rank) - 1) / 2
        depth = (len(ranks) - 1) / 2 - number
        goals[rank] = goal + _SPACING * (across[:, None] * right + depth * ahead)
    return goals


def along(places: Points, line: Points) -> Points:
    """Evenly along a drawn line, and in further ranks behind it if it is too short for all."""
    count = len(places)
    walked = np.concatenate([[0.0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))])
    files = min(count, int(walked[-1] / _SPACING) + 1)
    chord = line[-1] - line[0] + _NUDGE
    back = np.array([-chord[1], chord[0]]) / np.hypot(*chord)
    back *= math.copysign(_SPACING, (places.mean(axis=0) - line.mean(axis=0)) @ back)
    goals = np.empty_like(places)
    ranks = np.array_split(np.argsort(places @ back, kind="stable"), math.ceil(count / files))
    for number, rank in enumerate(ranks):
        shares = np.linspace(0, 1, len(rank)) if len(rank) > 1 else np.array([0.5])
        spots = [np.interp(shares * walked[-1], walked, line[:, axis]) for axis in range(2)]
        in_order = rank[np.argsort(places[rank] @ chord, kind="stable")]
        goals[in_order] = np.column_stack(spots) + number * back
    return goals
