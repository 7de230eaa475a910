"""How Skirmish's bots fare against each other, on generated maps that no training has used.

python -m benchmarks.skirmish_bots [results | winfast | units | mirror]...
"""

import sys
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace
from functools import cache, partial
from statistics import fmean

from ai.trees.parsing import parse_tree
from ai.trees.parts import with_part
from game.lab.matches import Game, Series, play_game
from game.lab.workers import Workers
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.modes.skirmish.clock import TIME_LIMIT
from game.modes.skirmish.kinds import NAMES, SOLDIERS
from game.modes.skirmish.seats import SCRIPTED
from game.sim.level import Level
from game.sim.ticks import seconds
from game.store.bots import find_bot
from game.store.levels import find_level

MODE = MODES["skirmish"]
FIRST_MAP = 101
OTHERS = ("idle", *(name for name in SCRIPTED if name != "veteran"))
PAIRS = (
    *(("champion", rival) for rival in ("veteran", "steward", "foreman")),
    *(("quartermaster", rival) for rival in ("steward", "foreman")),
    *(("veteran", rival) for rival in OTHERS),
)


@cache
def _level(name: str) -> Level:
    return find_level(MODE, name)


def _both_ends(first: Bot, second: Bot, seed: int) -> list[Game]:
    series = Series(MODE.name, first, second, [_level(f"random:{seed}")], 2, seed)
    return [play_game(series, index) for index in range(2)]


def play(workers: Executor, first: Bot | str, second: Bot | str, games: int) -> list[Game]:
    one, other = (find_bot(MODE, bot) if isinstance(bot, str) else bot for bot in (first, second))
    pairs = workers.map(partial(_both_ends, one, other), range(FIRST_MAP, FIRST_MAP + games // 2))
    return [game for pair in pairs for game in pair]


def summary(games: list[Game]) -> str:
    wins = [game.ticks / seconds(60) for game in games if game.outcome == Outcome.WIN]
    at_limit = fmean(game.ticks == TIME_LIMIT for game in games)
    pace = f"in {fmean(wins):4.1f} minutes" if wins else ""
    return f"{len(wins) / len(games):6.1%} {pace:15} {at_limit:5.1%} at the limit"


def results(workers: Executor) -> None:
    for first, second in PAIRS:
        print(f"{first:>13} v {second:8} {summary(play(workers, first, second, 200))}")


def winfast(workers: Executor) -> None:
    for rival in OTHERS:
        for name in ("winfast", "champion"):
            print(f"{name:>13} v {rival:8} {summary(play(workers, name, rival, 100))}")


def units(workers: Executor) -> None:
    """Veterans that recruit one kind of soldier alone."""
    veteran, bots = MODE.bots["veteran"], {}
    assert veteran.tree
    for name in (NAMES[kind] for kind in SOLDIERS):
        text = f"selector[sequence[needsWorker(income=23), recruitWorker], recruit{name}]"
        tree = with_part(veteran.tree, "recruitment", parse_tree(text, MODE.leaves))
        bots[name] = replace(veteran, tree=tree)
    for name, bot in bots.items():
        for other in (*(each for each in bots if each > name), "veteran", "rusher", "marshal"):
            games = play(workers, bot, bots.get(other, other), 100)
            print(f"{name:>13} v {other:9} {summary(games)}")


def _first_seat_wins(level: str, seed: int) -> bool:
    veteran = MODE.bots["veteran"]
    match = MODE.start(_level(level.format(FIRST_MAP + seed // 10)), veteran, veteran, seed)
    match.advance(sys.maxsize)
    return match.outcome == Outcome.WIN


def mirror(workers: Executor) -> None:
    """The sides never swap here, as they do in `redqueen match`."""
    for level in ("random:{}", "highlands", "brook"):
        wins = workers.map(partial(_first_seat_wins, level), range(1000), chunksize=10)
        print(f"On {level.format('N')}, the first seat wins {fmean(wins):.1%} of 1,000")


def main() -> None:
    parts: list[Callable[[Executor], None]] = [results, winfast, units, mirror]
    MODE.warm_up()
    with Workers(2) as workers:
        for part in parts:
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(workers)


if __name__ == "__main__":
    main()
