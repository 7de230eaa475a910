"""The ranges of the blocks' parameters."""

from typing import Annotated

from ai.trees.node_types import Span
from game.modes.ctf.atlas import RINGS

Share = Annotated[float, Span(0, 1)]
Tiles = Annotated[float, Span(0, 400, usual=40)]
Offset = Annotated[float, Span(-40, 40)]  # to the right, in tiles
Moments = Annotated[float, Span(0, 300, usual=20)]  # seconds
Seconds = Annotated[float, Span(0, 300)]
Lead = Annotated[int, Span(0, 100, usual=5)]
Switch = Annotated[int, Span(0, 1)]
RingNumber = Annotated[int, Span(0, RINGS - 1)]
Facing = Annotated[int, Span(0, 4)]
