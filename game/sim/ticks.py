"""The simulation's unit of time. Distances are in tiles, and speeds in tiles a tick."""

TICKS_PER_SECOND = 30


def seconds(duration: float) -> int:
    """A duration in whole ticks."""
    return round(duration * TICKS_PER_SECOND)


def per_second(rate: float) -> float:
    """A rate as an amount a tick."""
    return rate / TICKS_PER_SECOND
