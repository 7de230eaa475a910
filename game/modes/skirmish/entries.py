"""Compiled code that Python calls between ticks."""

from ai.compiled import entry
from ai.records import Slots
from game.modes.skirmish.births import bring_forth
from game.modes.skirmish.orders import give_order
from game.modes.skirmish.world import Order, World


@entry
def spawn(worlds: Slots[World], player: int, kind: int, x: float, y: float) -> int:
    """A unit that moves, from nowhere. Returns its slot, or `NONE` at the cap."""
    return bring_forth(worlds[0], worlds[0].players[player], kind, x, y)


@entry
def give_orders(
    worlds: Slots[World], player: int, slots: Slots[int], orders: Slots[Order], queued: bool
) -> int:
    """One for each slot. Returns how many were taken, which only the player's own units do."""
    world, taken = worlds[0], 0
    for at in range(len(slots)):
        unit = world.units[slots[at]]
        if unit.alive and unit.owner == player:
            taken += give_order(world, unit, orders[at], queued)
    return taken
