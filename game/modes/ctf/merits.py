"""What a commander's fitness can weigh, at the end of a match."""

from collections.abc import Callable, Mapping

from game.modes.ctf.world import Team
from game.modes.weights import Weights
from game.sim.ticks import TICKS_PER_SECOND

_GOOD_LEAD = 3.0


def _lead(team: Team) -> float:
    return float(team.score - team.conceded)


TERMS: Mapping[str, Callable[[Team], float]] = {
    "victory": lambda team: float(_lead(team) > 0),
    "unbeaten": lambda team: float(_lead(team) >= 0),
    "margin": lambda team: 0.5 + 0.5 * _lead(team) / (abs(_lead(team)) + _GOOD_LEAD),
    "approach": lambda team: float(team.approach),
    "kills": lambda team: float(team.kills / (team.kills + 2 * team.heads)),
    # The two of the paper's equation 2, which are not held to 0 to 1.
    "lead": _lead,
    "rate": lambda team: float(team.score * TICKS_PER_SECOND / team.tick),
}

MERITS: Mapping[str, Weights] = {
    "victory": {"victory": 0.3, "unbeaten": 0.3, "margin": 0.3, "approach": 0.05, "kills": 0.05},
    "paper": {"lead": 1.0, "rate": 1.0},
}
