"""How the player moves and shoots: running measurements, and the style fitted to them."""

from typing import Annotated

import numpy as np

from ai.records import Float, Grid, Slots, as_array

# The directions that a move is explained by. `game.modes.tanks.bots.mimic` works them out.
TO_ENEMY, ROUND_ENEMY, TO_HIVE, TO_HOME, HOME_SPRING, ROUND_HOME, FROM_FIRE = range(7)
PULLS = 7
MEMORY = 200  # decisions, so about twenty seconds

_PRIOR_DECISIONS = 5.0
_PRIOR_PULLS = np.array([-0.1, 0.0, 0.5, 0.0, 0.0, 0.0, 0.5])


class Habits:
    """Sums over the player's decisions, in which the older ones count for less and less."""

    decisions: Float
    x: Float  # home is the mean position
    y: Float
    reach: Float  # the distance from home
    moves: Float
    dashes: Float
    mines: Float
    distance: Float  # to the nearest enemy
    pull_products: Annotated[Grid[Float], (PULLS, PULLS)]
    pull_moves: Annotated[Slots[Float], PULLS]
    chances: Float  # decisions with something in sight and a gun that is not too hot
    triggers: Float  # those of them with the trigger held
    shots: Float  # those of them just after a shot at the nearest tank or hive
    hive_shots: Float
    error_squares: Float  # errors are sines of the angle from the target to the aim
    lead_squares: Float  # leads are the errors that a perfect shot would have
    error_leads: Float


class Style:
    """The numbers that drive the simulated player."""

    home_x: Float
    home_y: Float
    reach: Float
    pulls: Annotated[Slots[Float], PULLS]
    whimsy: Float  # the size of what the pulls leave unexplained
    moving: Float  # this and the next four are shares of decisions
    dashing: Float
    mining: Float
    firing: Float
    at_hives: Float
    lead: Float  # 1 leads a moving target fully
    aim_error: Float


def fit_style(habits: Habits, style: Style) -> None:
    """Least squares on the habits. Until there are some, it describes a middling player."""

    def share(part: float, whole: float, prior: float) -> float:
        return float((part + prior * _PRIOR_DECISIONS) / (whole + _PRIOR_DECISIONS))

    products, moves = as_array(habits.pull_products), as_array(habits.pull_moves)
    ridge = _PRIOR_DECISIONS * np.eye(PULLS)
    pulls = np.linalg.solve(products + ridge, moves + ridge @ _PRIOR_PULLS)
    unexplained = habits.moves - 2 * pulls @ moves + pulls @ products @ pulls
    as_array(style.pulls)[:] = pulls
    style.whimsy = share(max(unexplained, 0.0), habits.moves, 0.5) ** 0.5
    style.home_x = habits.x / max(habits.decisions, 1.0)
    style.home_y = habits.y / max(habits.decisions, 1.0)
    style.reach = share(habits.reach, habits.decisions, 6.0)
    style.moving = share(habits.moves, habits.decisions, 0.8)
    style.dashing = share(habits.dashes, habits.decisions, 0.0)
    style.mining = share(habits.mines, habits.decisions, 0.0)
    style.firing = share(habits.triggers, habits.chances, 0.6)
    style.at_hives = share(habits.hive_shots, habits.shots, 0.3)
    style.lead = lead = min(max(habits.error_leads / (habits.lead_squares + 0.05), 0.0), 1.5)
    errors = habits.error_squares - 2 * lead * habits.error_leads + lead**2 * habits.lead_squares
    style.aim_error = share(max(errors, 0.0), habits.shots, 0.01) ** 0.5
