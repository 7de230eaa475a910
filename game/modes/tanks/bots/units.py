"""The ranges that the parameters of tanks' leaves share."""

from typing import Annotated

from ai.trees.node_types import Span

Share = Annotated[float, Span(0, 1)]
Tiles = Annotated[float, Span(0, 100, usual=13)]
Seconds = Annotated[float, Span(0, 60, usual=2)]
