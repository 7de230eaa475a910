"""The ways of training. The command line imports this as it starts, so it stays light."""

from enum import StrEnum


class Method(StrEnum):
    RTNEAT = "rtneat"
    NEAT = "neat"
    GP = "gp"
    COEVOLVE = "coevolve"

    @property
    def breeds_trees(self) -> bool:
        return self in (Method.GP, Method.COEVOLVE)
