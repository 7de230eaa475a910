"""The ways of training. The command line imports this as it starts, so it stays light."""

from enum import StrEnum


class Method(StrEnum):
    RTNEAT = "rtneat"
    NEAT = "neat"
    GP = "gp"
    COEVOLVE = "coevolve"
    BLOCKS = "blocks"
    PARAMS = "params"

    @property
    def breeds_trees(self) -> bool:
        return self not in (Method.RTNEAT, Method.NEAT)
