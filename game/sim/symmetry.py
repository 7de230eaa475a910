"""Keeping a symmetric map fair, though rounding down leans toward its top left."""

from ai.compiled import kernel


@kernel
def inward(at: float, side: int) -> float:
    """A hair nearer the middle, so that a point between two tiles falls alike from both ends."""
    return at + (side / 2 - at) * 1e-5
