"""`redqueen match`"""

import time
from functools import partial
from operator import call
from typing import Annotated

from typer import Option

from game.cli.options import (
    Boss,
    ClusterAddress,
    FirstBot,
    Json,
    Levels,
    ModeName,
    Pilot,
    Players,
    SecondBot,
    Seed,
    Squad,
    Teams,
    WorkerCount,
)
from game.cli.output import progress, report, warn


def match(
    mode_name: ModeName,
    first: FirstBot,
    second: SecondBot = None,
    levels: Levels = None,
    games: Annotated[int, Option(min=1, max=1_000_000, help="How many to play.")] = 10,
    squad: Squad = 1,
    boss: Boss = None,
    players: Players = None,
    teams: Teams = 2,
    pilot: Pilot = None,
    seed: Seed = 0,
    worker_count: WorkerCount = None,
    cluster: ClusterAddress = None,
    as_json: Json = False,
) -> None:
    """Play bots against each other without a window."""
    from game.lab.fixture import find_options
    from game.lab.matches import Series, play_series
    from game.lab.on_demand import OnDemand
    from game.lab.preparing import code_options, load_match_code
    from game.lab.workers import workers_for
    from game.modes.registry import find_mode
    from game.modes.solo import NOBODY, refuse_if_solo
    from game.store.bot_files import rules_notices
    from game.store.bots import find_bot
    from game.store.levels import find_levels

    mode = find_mode(mode_name)
    if second is not None:
        refuse_if_solo(mode, f"opponent. Leave out {second}, or compare the two in a ladder.")
    second = mode.default_opponent if second is None else second
    bots = find_bot(mode, first), NOBODY if mode.solo else find_bot(mode, second)
    options = find_options(mode, squad, boss, players, teams, pilot)
    series = Series(mode.name, *bots, find_levels(mode, levels, options), games, seed, options)
    warn(rules_notices(mode, *bots))
    load = partial(load_match_code, mode.name, code_options(options, *bots))
    on_demand, is_chosen = OnDemand(load), worker_count or cluster is not None
    with workers_for(worker_count, cluster) if is_chosen else on_demand as workers:
        with progress("Loading the simulation"):
            if cluster is None:
                load()  # here first, so that it is compiled only once
            list(workers.map(call, [load] * getattr(workers, "count", 0)))
        start = time.perf_counter()
        with progress("Playing", games) as on_game:
            results = play_series(series, workers, on_game)
        seconds = time.perf_counter() - start - on_demand.start_up_seconds
    who = first if mode.solo else f"{first} against {second}"
    report(
        results._asdict() | {"seconds": seconds},
        as_json,
        f"{who}: won {results.wins}, drew {results.draws} and lost "
        f"{results.losses} of {games}, with a mean score of {results.mean_score:,.1f}.\n"
        f"{results.ticks:,} ticks in {seconds:.2f} s. Digest {results.digest}.",
    )
