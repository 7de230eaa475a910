"""`redqueen roster`"""

import shlex
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.cli.options import Json, ModeName, Seed, WorkerCount
from game.cli.output import columns, printable, progress, report


def roster(
    mode_name: ModeName,
    references: Annotated[
        list[str] | None,
        Argument(metavar="[BOT]...", help="Bots that can evolve in play, to rate."),
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Write the rated roster here.")] = None,
    games: Annotated[int, Option(min=1, max=10_000, help="For each pairing.")] = 28,
    afresh: Annotated[
        bool, Option("--afresh", help="Rate the simulated players too, for a whole new roster.")
    ] = False,
    seed: Seed = 0,
    worker_count: WorkerCount = None,
    as_json: Json = False,
) -> None:
    """Show the opponents that the director draws from, or rate some bots on their scale."""
    import msgspec

    from game.lab.on_demand import OnDemand
    from game.lab.preparing import load_match_code
    from game.lab.rating import pairings_for, rate_roster
    from game.lab.workers import workers_for
    from game.modes.registry import find_mode
    from game.modes.solo import refuse_if_solo
    from game.store.bots import find_bot
    from game.store.files import check_absent, check_writable, write_new
    from game.store.rosters import load_roster

    mode = find_mode(mode_name)
    refuse_if_solo(mode, "roster of opponents. To rate bots, use 'redqueen ladder'.")
    if out:
        check_absent(out)
        check_writable(out.parent)
    if references:
        bots = [find_bot(mode, reference) for reference in references]
        names = (printable(Path(reference).name) for reference in references)
        words = ("redqueen", "roster", mode.name, *names, "--games", games, "--seed", seed)
        load = partial(load_match_code, mode.name)
        with progress("Loading the simulation"):
            load()
        with (
            workers_for(worker_count) if worker_count else OnDemand(load) as workers,
            progress("Rating", pairings_for(mode, len(bots))) as on_pairing,
        ):
            origin = shlex.join(map(str, words)) + afresh * " --afresh"
            known = None if afresh else load_roster(mode).players
            rated = rate_roster(mode, bots, games, seed, origin, workers, on_pairing, known)
    else:
        rated = load_roster(mode)
    if out:
        write_new(out, msgspec.json.encode(rated) + b"\n")
    rivals = [
        {"name": each.name, "style": each.style, "origin": each.brain.origin}
        | msgspec.to_builtins(each.curve)
        for each in rated.rivals
    ]
    skills = [f"@{skill:g}" for skill in rated.rivals[0].curve.skills]
    rows = [
        [each.name, each.style, *(f"{rating:.0f}" for rating in each.curve.ratings)]
        for each in rated.rivals
    ]
    players = ", ".join(f"{name} {rating:.0f}" for name, rating in rated.players.items())
    report(
        {"origin": rated.origin, "players": rated.players, "rivals": rivals},
        as_json,
        f"{columns([['Opponent', 'Style', *skills], *rows])}\nSimulated players: {players}.",
    )
