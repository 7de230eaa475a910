"""How large an experiment is. The command line imports this as it starts, so it stays light."""

from enum import StrEnum


class Scale(StrEnum):
    QUICK = "quick"
    PAPER = "paper"
