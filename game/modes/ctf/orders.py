"""The four orders. People and bots give them alike."""

from ai.compiled import kernel
from ai.records import Grid
from game.modes.ctf.world import MAX_WATCHES, Member, Order, Stance, Team
from game.sim.landmarks import Signpost
from game.sim.vectors import length, unit

_NEW_PLACE = 2.5  # tiles
_NEW_ANGLE = 0.9  # as a cosine
_EDGE = 0.5


@kernel
def copy_order(order: Order, to: Order) -> None:
    to.stance, to.x, to.y, to.settles = order.stance, order.x, order.y, order.settles
    to.task, to.block, to.post, to.raids = order.task, order.block, order.post, order.raids
    to.watch_count = order.watch_count
    for at in range(order.watch_count):
        to.watches[at].x, to.watches[at].y = order.watches[at].x, order.watches[at].y


@kernel
def watch(order: Order, x: float, y: float) -> None:
    """Add a point to look at, if there is room."""
    if order.watch_count < MAX_WATCHES:
        order.watches[order.watch_count].x, order.watches[order.watch_count].y = x, y
        order.watch_count += 1


@kernel
def bring_onto_ground(signs: Grid[Signpost], order: Order) -> None:
    """A goal off the map, or in a wall, becomes the nearest that is open."""
    height, width = signs.shape
    order.x = min(max(order.x, _EDGE), width - _EDGE)
    order.y = min(max(order.y, _EDGE), height - _EDGE)
    opening = signs[int(order.y), int(order.x)].opening
    if opening != int(order.y) * width + int(order.x):
        order.x, order.y = opening % width + 0.5, opening // width + 0.5


@kernel
def is_new(member: Member, order: Order) -> bool:
    """Whether it differs enough from the standing order for a person to have to give it."""
    old = member.order
    if order.stance != old.stance or order.watch_count != old.watch_count:
        return True
    if order.stance != Stance.DEFEND and length(order.x - old.x, order.y - old.y) > _NEW_PLACE:
        return True
    if order.watch_count == 0:
        return False
    new_x, new_y = unit(order.watches[0].x - member.x, order.watches[0].y - member.y)
    old_x, old_y = unit(old.watches[0].x - member.x, old.watches[0].y - member.y)
    return new_x * old_x + new_y * old_y < _NEW_ANGLE


@kernel
def give_order(team: Team, member: Member, order: Order, counts: bool) -> None:
    """Its goal must be on open ground. One that only adjusts the last does not count."""
    if counts:
        team.orders_given, team.last_order_at = team.orders_given + 1, team.tick
    if order.x != member.order.x or order.y != member.order.y:
        member.arrived = False
    copy_order(order, member.order)
