"""Red Queen: a game whose opponents evolve while you play."""
