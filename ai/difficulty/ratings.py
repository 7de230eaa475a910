"""How strong a player is: openskill's Bradley-Terry model, on a scale where 50 is middling."""

import math
from typing import Annotated

import msgspec
from msgspec import Meta
from openskill.models import BradleyTerryFull

POINTS = 4.0  # a lead of so many multiplies the odds of a win by e
MIDDLING = 50.0
UNKNOWN_SIGMA = 20.0

Points = Annotated[float, Meta(ge=-1000, le=1000)]

_DRIFT = 0.7  # added to the uncertainty before each match, since people learn
_MODEL = BradleyTerryFull(beta=POINTS / math.sqrt(2), tau=_DRIFT)
_SETTLED_SIGMA = 3.5  # about where the drift and the results balance
_FORM_SIGMA = 7.0  # of what one match's course says about a player


class Rating(msgspec.Struct, frozen=True):
    mu: Points
    sigma: Annotated[float, Meta(ge=0, le=100)] = UNKNOWN_SIGMA


def level_for(player: Rating, share: float) -> float:
    """The rating of an opponent against whom the player wins this share of matches."""
    spread = math.hypot(POINTS, min(player.sigma, _SETTLED_SIGMA))
    return player.mu - spread * log_odds(share)


def log_odds(share: float) -> float:
    return math.log(share / (1 - share))


def after_result(player: Rating, opponent: Rating, result: float) -> Rating:
    """`result` is 1 for the player's win, 0 for a loss and 0.5 for a draw."""
    # openskill gives both sides of a tie the same change, so a draw is half of each other result.
    won, lost = (
        _MODEL.rate(
            [[_MODEL.rating(side.mu, side.sigma)] for side in (player, opponent)], ranks=ranks
        )[0][0]
        for ranks in ([0.0, 1.0], [1.0, 0.0])
    )
    return Rating(lost.mu + result * (won.mu - lost.mu), won.sigma)


def after_form(player: Rating, form: float, doubt: float = 0.0) -> Rating:
    """Move toward the level at which a match would have been even, as far as there is doubt.

    A settled rating does not move, unless `doubt` unsettles it by so many points. So in the long
    run results alone decide, and a style that looks better than it is gains nothing.
    """
    settled = min(player.sigma, _SETTLED_SIGMA) ** 2
    unsettled = max(player.sigma**2 - settled, doubt**2)
    trust = unsettled / (unsettled + _FORM_SIGMA**2)
    return Rating(
        player.mu + trust * (form - player.mu), math.sqrt(settled + (1 - trust) * unsettled)
    )
