"""`redqueen balance`"""

import time
from itertools import islice
from statistics import fmean
from typing import Annotated

from typer import Argument, Option

from game.cli.options import (
    BOT_HELP,
    DifficultyName,
    Json,
    Levels,
    ModeName,
    NoEvolution,
    Opponent,
    Seed,
)
from game.cli.output import progress, report
from game.lab.difficulty import Difficulty


def balance(
    mode_name: ModeName,
    player: Annotated[str, Argument(metavar="BOT", help=f"The simulated player. {BOT_HELP}")],
    levels: Levels = None,
    difficulty: DifficultyName = None,
    no_evolution: NoEvolution = False,
    opponent: Opponent = None,
    share: Annotated[
        float, Option(min=0.2, max=0.8, help="The player's share of wins to aim for.")
    ] = 0.5,
    budget: Annotated[
        int | None, Option(min=0, max=1000, help="Ticks of rehearsal for each one played.")
    ] = None,
    games: Annotated[int, Option(min=1, max=100_000, help="How many to play.")] = 30,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Play a bot against the director, as a new player. No profile is read or changed."""
    from game.errors import UserError
    from game.lab.balance import play_career
    from game.lab.preparing import load_match_code
    from game.lab.session import Session
    from game.lab.workers import InlineWorker
    from game.modes.outcome import RESULTS
    from game.modes.registry import find_mode
    from game.modes.solo import refuse_if_solo
    from game.store.bots import find_bot
    from game.store.levels import find_levels
    from game.store.settings import Settings

    if share != share:  # which no range check catches
        raise UserError("--share must be a number from 0.2 to 0.8.")
    mode = find_mode(mode_name)
    refuse_if_solo(mode, "opponent to balance. To see how a bot does, use 'redqueen match'.")
    first, named = find_bot(mode, player), None if opponent is None else find_bot(mode, opponent)
    venues, settings = find_levels(mode, levels), Settings(win_share=share)
    if budget is not None:
        settings = Settings(win_share=share, rehearsal_budget=budget, matching_budget=budget)
    difficulty = difficulty or Difficulty.DYNAMIC
    session = Session(mode, first, named, seed, InlineWorker(), settings, difficulty)
    session.evolving &= not no_evolution
    with progress("Loading the simulation"):
        load_match_code(mode.name)
    start, played = time.perf_counter(), []
    with progress("Playing", games) as on_game:
        for each in islice(play_career(session, venues), games):
            played.append(each)
            on_game()
    results = [each.outcome.name.lower() for each in played]
    gap, won = fmean(each.gap for each in played), fmean(RESULTS[each.outcome] for each in played)
    result = {
        "results": results,
        "mean_gap": gap,
        "gaps": [each.gap for each in played],
        "levels": [each.level for each in played],
        "ratings": [each.rating for each in played],
        "attacking": fmean(each.attacking for each in played),
        "replacements": sum(each.replacements for each in played),
        "ticks": sum(each.ticks for each in played),
        "seconds": time.perf_counter() - start,
    }
    is_rated = bool(session.direction.verdict)
    report(
        result,
        as_json,
        f"{''.join(word[0].upper() for word in results)}\n"
        f"{player}, a simulated player, won {won:.0%} of {games}, counting a draw as half. "
        f"The challenge ratings were {gap:.2f} apart on average."
        + is_rated
        * f"\nIts rating ended at {played[-1].rating:.0f}.",
    )
