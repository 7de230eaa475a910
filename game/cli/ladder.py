"""`redqueen ladder`"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from game.cli.options import BOT_HELP, Json, Levels, ModeName, Seed
from game.cli.output import columns, progress, report

if TYPE_CHECKING:
    from game.lab.ladder.table import Ratings, Table

_MOST_COLUMNS = 12  # of a cross-table that a terminal can show


def ladder(
    mode_name: ModeName,
    references: Annotated[
        list[str], Argument(metavar="BOT...", help=f"{BOT_HELP} Or a folder of such files.")
    ],
    levels: Levels = None,
    games: Annotated[
        int | None, Option(min=1, max=100_000, help="For each pair. 12, if left out.")
    ] = None,
    seed: Seed = 0,
    worker_count: Annotated[
        int | None, Option("--workers", min=1, max=256, help="One a core, if left out.")
    ] = None,
    csv: Annotated[
        Path | None, Option(metavar="FILE", help="Also write the table to this new file.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Play every bot against every other, and rate them."""
    from game.lab.ladder.entries import entries_for
    from game.lab.ladder.plan import USUAL_GAMES, anchor_of, plan_ladder, play_bout
    from game.lab.ladder.table import Table
    from game.lab.workers import workers_for
    from game.modes.registry import find_mode
    from game.store.files import check_absent, check_writable, write_new

    mode = find_mode(mode_name)
    if csv:
        check_absent(csv)
        check_writable(csv.parent)
    with progress("Loading the bots and the simulation"):
        entries = entries_for(references)
        plan = plan_ladder(mode.name, entries, levels or (), games or USUAL_GAMES, seed)
    table, bouts = Table(plan), plan.bouts()
    with (
        workers_for(min(worker_count or os.cpu_count() or 1, len(bouts))) as workers,
        progress("Playing", len(bouts)) as on_bout,
    ):
        for bout, record in zip(bouts, workers.map(play_bout, bouts), strict=True):
            table.add(bout, record)
            on_bout()
    ratings = table.ratings()
    if csv:
        write_new(csv, table.as_csv(ratings))
    result = {
        "ratings": {each.label: rating for each, rating in ratings.items()},
        "table": {
            one.label: {other.label: table.between(one, other) for other in ratings if other != one}
            for one in ratings
        },
        "broken": plan.broken,
        "notices": plan.notices,
    }
    report(result, as_json, _describe(table, ratings, anchor_of(mode)))


def _describe(table: "Table", ratings: "Ratings", anchor: str) -> str:
    plan = table.plan
    rivals = list(ratings) if len(ratings) <= _MOST_COLUMNS else []
    rows = [("", "Bot", "Rating", "W–D–L", *(f"v {at + 1}" for at in range(len(rivals))))]
    for place, (one, rating) in enumerate(ratings.items(), start=1):
        cells = ("·" if other == one else str(table.between(one, other)) for other in rivals)
        rows.append((str(place), one.label, f"{rating:.1f}", str(table.total(one)), *cells))
    notes = [
        f"Places go by {plan.games} games a pair. Ratings are anchored on {anchor}, at 50.",
        *plan.notices,
    ]
    notes += [] if rivals else ["--csv and --json give the whole cross-table."]
    notes += [f"Left out: {fault}" for fault in plan.broken.values()]
    return "\n".join([columns(rows), "", *notes])
