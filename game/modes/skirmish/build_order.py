"""What a player builds first."""

from game.modes.skirmish.clock import DECISION_TICKS
from game.modes.skirmish.match import SkirmishMatch


def first_buildings(match: SkirmishMatch, seat: int, count: int) -> list[int]:
    """Play on until it has begun so many after its free factory, and give their kinds."""
    roll, units = match.world.players[seat].buildings, match.world.units
    kinds: dict[int, int] = {}  # by serial, in order of birth
    while len(kinds) <= count and not match.outcome:
        match.advance(DECISION_TICKS)
        standing = (units[slot] for slot in roll.slots[: roll.length])
        kinds |= {int(unit.serial): int(unit.kind) for unit in standing}
    return list(kinds.values())[1 : 1 + count]
