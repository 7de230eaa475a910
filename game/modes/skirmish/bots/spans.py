"""The ranges of the leaves' parameters, and the forms of their readings."""

from typing import Annotated

from ai.trees.node_types import Span

Share = Annotated[float, Span(0, 1)]
Ratio = Annotated[float, Span(0, 100, usual=3)]
Tiles = Annotated[float, Span(0, 400, usual=50)]
Minutes = Annotated[float, Span(0, 15, usual=10)]
Seconds = Annotated[float, Span(0, 900, usual=120)]
Income = Annotated[float, Span(0, 1000, usual=30)]  # metal a second
Metal = Annotated[float, Span(0, 100_000, usual=2000)]
Heads = Annotated[int, Span(1, 1000, usual=12)]

PERCENT, TIMES, WHOLE = "{:.0%}", "{:.2f} ×", "{:.0f}"
