"""A look for each species, which no other living species has."""

from ai.nets.rtneat import RtNeat
from game.modes.tanks.view.looks import PALETTE
from game.ui.badges import Look


class Uniforms:
    def __init__(self, search: RtNeat) -> None:
        self._search = search
        self._worn: dict[int, Look] = {}

    def of(self, species: int) -> Look:
        """Only with more species than there are looks do two have to share."""
        if species not in self._worn:
            living = self._search.species
            self._worn = {each: look for each, look in self._worn.items() if each in living}
            start = species % len(PALETTE)
            in_turn = PALETTE[start:] + PALETTE[:start]
            self._worn[species] = min(in_turn, key=list(self._worn.values()).count)
        return self._worn[species]
