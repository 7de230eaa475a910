"""Sets and lists of units."""

from ai.compiled import kernel
from ai.records import Bits, Slots
from game.modes.skirmish.world import NONE, Roll, World
from game.sim.neighbours import PAGE_SIZE, first, only, rest


@kernel
def has(members: Slots[Bits], slot: int) -> bool:
    return bool(members[slot // PAGE_SIZE] & only(slot % PAGE_SIZE))


@kernel
def enrol(roll: Roll, slot: int) -> None:
    roll.slots[roll.length] = slot
    roll.length += 1


@kernel
def nearest(world: World, members: Slots[Bits], x: float, y: float, within: float) -> int:
    """The slot of the member that is nearest to a point, or `NONE` if none is `within` of it."""
    found, least = NONE, within * within
    for page in range(world.low_page, world.high_page):
        left = members[page]
        while left:
            slot = page * PAGE_SIZE + first(left)
            left = rest(left)
            squared = (world.units[slot].x - x) ** 2 + (world.units[slot].y - y) ** 2
            if squared < least:
                found, least = slot, squared
    return found
