"""The tank modes, `arena` and `duel`, which share one world and one compiled step."""
