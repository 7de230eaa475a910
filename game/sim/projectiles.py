"""Things that fly in straight lines. Each tick sweeps the whole path, so nothing tunnels."""

import math

from ai.compiled import kernel
from ai.records import Byte, Float, Slots
from game.sim.body import AnyBody
from game.sim.neighbours import PAGE_SIZE, Page, box_round, first, inside, rest

MISSED = -1


class Projectile:
    """A mode's shell record inherits from this."""

    x: Float
    y: Float
    vx: Float
    vy: Float
    radius: Float
    team: Byte


@kernel
def first_struck(
    pages: Slots[Page], bodies: Slots[AnyBody], shot: Projectile, share: float, spared: int
) -> tuple[int, float]:
    """The first body of another team, `spared` aside, in this `share` of the shot's next move.

    Returns its index, or `MISSED`, and the share of the move that takes the shot to it.
    """
    struck = MISSED
    reach = 0.5 * max(abs(shot.vx), abs(shot.vy)) + shot.radius
    box = box_round(pages[0], shot.x + 0.5 * shot.vx, shot.y + 0.5 * shot.vy, reach)
    for number in range(len(pages)):
        members = inside(pages[number], box) & ~pages[number].teams[shot.team]
        while members:
            index = number * PAGE_SIZE + first(members)
            members = rest(members)
            body = bodies[index]
            contact = _contact(shot, body.x - shot.x, body.y - shot.y, body.radius + shot.radius)
            if contact < share and body.alive and index != spared:
                struck, share = index, contact
    return struck, share


@kernel
def _contact(shot: Projectile, dx: float, dy: float, radius: float) -> float:
    """After how many ticks a shot touches a circle centred (dx, dy) from it; infinite if never."""
    clearance = dx * dx + dy * dy - radius * radius
    if clearance <= 0.0:
        return 0.0
    closing = dx * shot.vx + dy * shot.vy
    discriminant = closing * closing - (shot.vx * shot.vx + shot.vy * shot.vy) * clearance
    if closing <= 0.0 or discriminant < 0.0:
        return math.inf
    return clearance / (closing + math.sqrt(discriminant))
