"""Getting a mode's compiled code ready."""

from game.modes.registry import MODES


def is_compiled(mode_name: str) -> bool:
    """Whether `load_match_code` will take a moment instead of many seconds."""
    return all(entry.is_cached() for entry in MODES[mode_name].entries)


def load_match_code(mode_name: str) -> None:
    """Load what a match needs into this process, compiling it first if need be."""
    mode = MODES[mode_name]
    idle = mode.bots["idle"]
    mode.start(mode.generate(0, *mode.default_size), idle, idle, seed=0).advance()


def load_evolution_code() -> None:
    """Likewise for rtNEAT."""
    from ai.nets.rtneat import NeatSettings, RtNeat

    search = RtNeat(["input"], ["output"], NeatSettings(population=2, maturity=1), seed=0)
    search.tell([1, 1], [[0], [1]])
    search.ask()
