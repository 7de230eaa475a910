"""Getting a mode's compiled code ready."""

from dataclasses import replace

from game.modes.bot import Bot
from game.modes.mode import Options
from game.modes.registry import MODES


def code_options(options: Options, *bots: Bot | None) -> Options:
    """Options that call for all the code that these bots need, since one may bring a pilot."""
    pilots = (bot.pilot for bot in bots if bot and bot.pilot)
    return replace(options, pilot=options.pilot or next(pilots, None))


def is_compiled(mode_name: str, options: Options = Options()) -> bool:
    """Whether `load_match_code` will take a moment instead of many seconds."""
    return all(entry.is_cached() for entry in MODES[mode_name].entries(options))


def load_match_code(mode_name: str, options: Options = Options()) -> None:
    """Load what a match needs into this process, compiling it first if need be."""
    MODES[mode_name].warm_up(options)


def load_evolution_code() -> None:
    """Likewise for rtNEAT."""
    from ai.nets.rtneat import NeatSettings, RtNeat

    search = RtNeat(["input"], ["output"], NeatSettings(population=2, maturity=1), seed=0)
    search.tell([1, 1], [[0], [1]])
    search.ask()
