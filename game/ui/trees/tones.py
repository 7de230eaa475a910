"""How each state of a node looks. Every one has a mark as well as a colour."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.trees.status import FAILURE, HALTED, RUNNING, SUCCESS
from game.ui import style
from game.ui.style import Colour, mix


class State(NamedTuple):
    name: str
    mark: str
    colour: Colour


class Tone(NamedTuple):
    """A state at some strength, as it is painted."""

    state: State
    fill: Colour
    edge: Colour
    strength: float


STATES = {
    RUNNING: State("running", "trees/running", style.GOLD),
    SUCCESS: State("succeeded", "trees/success", style.GREEN),
    FAILURE: State("failed", "trees/failure", style.RED),
    HALTED: State("halted", "trees/halted", (186, 146, 255)),
}
UNREACHED = State("not reached", "trees/unreached", (104, 116, 140))
RAN = State("share of decisions", "flame", style.ORANGE)
DEAD = State("never ran", "trees/dead", (112, 150, 204))

_STRENGTHS = (1.0, 0.5, 0.33, 0.18)
_FADE = np.array([0, 1, 1, 2, 2, 2, 3, 3, 3])  # which strength, by age
_HEAT_LEVELS = 6
# Of the fill and the edge. Most nodes fail most of the time, and must not drown the one that runs.
_EMPHASIS = {STATES[RUNNING]: (0.45, 1.0), STATES[FAILURE]: (0.1, 0.42), RAN: (0.5, 1.0)}


def _tone(state: State, strength: float) -> Tone:
    glow, rim = _EMPHASIS.get(state, (0.2, 0.85))
    fill = mix(style.PANEL, state.colour, glow * strength)
    return Tone(state, fill, mix(style.LINE, state.colour, rim * strength**1.5), strength)


TONES = (
    Tone(UNREACHED, style.PANEL, mix(style.RAISED, style.LINE, 0.6), 0.0),
    *(_tone(STATES[status], strength) for status in sorted(STATES) for strength in _STRENGTHS),
    Tone(DEAD, style.BACKGROUND, mix(style.BACKGROUND, DEAD.colour, 0.45), 0.0),
    *(_tone(RAN, ((level + 1) / _HEAT_LEVELS) ** 1.5) for level in range(_HEAT_LEVELS)),
)
_DEAD_TONE = len(TONES) - _HEAT_LEVELS - 1


def live_tones(statuses: NDArray[np.int8], ages: NDArray[np.int32]) -> NDArray[np.intp]:
    """Indices into `TONES`. An answer fades over a few decisions, so that a brief one is seen."""
    fading = 1 + statuses * len(_STRENGTHS) + _FADE.take(ages, mode="clip")
    return np.where(ages < len(_FADE), fading, 0)


def heat_tones(shares: NDArray[np.float64]) -> NDArray[np.intp]:
    levels = np.ceil(np.sqrt(np.minimum(shares, 1.0)) * _HEAT_LEVELS)
    return np.asarray(_DEAD_TONE + levels, np.intp)
