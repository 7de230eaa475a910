"""A series of games between two bots. Each game depends on its index alone, never on a worker."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import NamedTuple

from game.modes.bot import Bot
from game.modes.mode import Options
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.sim.snapshots import checksum

_FEWEST_JOBS = 32  # so that a short series is still shared out
_MOST_GAMES_A_JOB = 50
_REVERSED = {Outcome.WIN: Outcome.LOSS, Outcome.DRAW: Outcome.DRAW, Outcome.LOSS: Outcome.WIN}


@dataclass(frozen=True)
class Series:
    mode: str
    first: Bot
    second: Bot
    levels: Sequence[Level]
    games: int
    seed: int = 0
    options: Options = Options()


class Game(NamedTuple):
    """A finished game, as the series' first bot saw it."""

    outcome: Outcome
    score: float
    ticks: int
    unit_ticks: int
    checksum: str


class Results(NamedTuple):
    games: int
    wins: int
    draws: int
    losses: int
    mean_score: float
    ticks: int
    unit_ticks: int
    digest: str


def play_game(series: Series, index: int) -> Game:
    """Levels take turns. In a symmetric mode each is played twice running, from either side."""
    mode = MODES[series.mode]
    turn, swapped = divmod(index, 2) if mode.symmetric else (index, 0)
    bots = (series.second, series.first) if swapped else (series.first, series.second)
    level = series.levels[turn % len(series.levels)]
    match = mode.start(level, *bots, derive_seed(series.seed, index), series.options)
    match.advance(sys.maxsize)
    outcome = _REVERSED[match.outcome] if swapped else match.outcome
    score = -match.score if swapped else match.score
    return Game(outcome, score, match.ticks, match.unit_ticks, match.checksum())


def play_series(
    series: Series, workers: Executor, on_game: Callable[[], object] = lambda: None
) -> Results:
    indices = range(series.games)
    size = min(-(-series.games // _FEWEST_JOBS), _MOST_GAMES_A_JOB)
    batches = [indices[start : start + size] for start in indices[::size]]
    games: list[Game] = []
    for batch in workers.map(_play_batch, [series] * len(batches), batches):
        for game in batch:
            games.append(game)
            on_game()
    outcomes = [game.outcome for game in games]
    return Results(
        games=len(games),
        wins=outcomes.count(Outcome.WIN),
        draws=outcomes.count(Outcome.DRAW),
        losses=outcomes.count(Outcome.LOSS),
        mean_score=sum(game.score for game in games) / len(games),
        ticks=sum(game.ticks for game in games),
        unit_ticks=sum(game.unit_ticks for game in games),
        digest=checksum(game.checksum.encode() for game in games),
    )


def _play_batch(series: Series, indices: range) -> list[Game]:
    return [play_game(series, index) for index in indices]
