"""`redqueen train`"""

import shlex
import sys
import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from game.cli.options import BOT_HELP, Json, Levels, ModeName, Seed, WorkerCount
from game.cli.output import progress, report
from game.errors import UserError


class Method(StrEnum):
    RTNEAT = "rtneat"


class Keep(StrEnum):
    BEST = "best"
    SWARM = "swarm"


def train(
    mode_name: ModeName,
    name: Annotated[str | None, Option(help="What to call the champion.")] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Write champion.json here, not among your bots.")
    ] = None,
    keep: Annotated[Keep, Option(help="The best tank, or the whole swarm.")] = Keep.BEST,
    method: Annotated[Method, Option(case_sensitive=False)] = Method.RTNEAT,
    levels: Levels = None,
    against: Annotated[
        list[str] | None, Option(metavar="BOT", help=f"{BOT_HELP} May be repeated.")
    ] = None,
    founders: Annotated[
        list[str] | None, Option("--from", metavar="BOT", help="Start from this bot's networks.")
    ] = None,
    population: Annotated[int, Option(min=4, max=1000)] = 50,
    field: Annotated[int | None, Option(help="Pupils on the field at once.")] = None,
    generations: Annotated[int | None, Option(min=1)] = None,
    seed: Seed = 0,
    worker_count: WorkerCount = 1,
    as_json: Json = False,
) -> None:
    """Breed a champion without a window. Ctrl-C ends it early and keeps the best so far."""
    from game.lab.preparing import load_evolution_code, load_match_code
    from game.lab.training import Training, plan_course
    from game.lab.workers import workers_for
    from game.sim.ticks import TICKS_PER_SECOND
    from game.store.bot_files import encode_bot
    from game.store.bots import path_for_new_bot, tidy_name, unused_name
    from game.store.files import write_atomically

    course = plan_course(mode_name, against, levels, founders, population, field, seed)
    mode = course.mode
    name = tidy_name(name) if name else unused_name(f"{mode.name} trainee")
    path = out / "champion.json" if out else path_for_new_bot(name)
    if path.exists():
        raise UserError(f"{out} already holds a champion. Choose another folder for --out.")
    with progress("Loading the simulation"):
        load_match_code(mode.name)
        load_evolution_code()

    start = time.perf_counter()
    training = Training(course)
    generations = generations or mode.school.generations
    origin = shlex.join(["redqueen", *sys.argv[1:]])
    with progress("Generations", generations) as on_generation:
        for _ in range(generations):
            training.run_generation()
            on_generation()
    if keep == Keep.SWARM:
        champion = training.whole_population(name, origin)
    else:
        with workers_for(worker_count) as workers, progress("Choosing the champion"):
            champion = training.champion(name, origin, workers)
    write_atomically(path, encode_bot(champion, mode))

    seconds, game_seconds = time.perf_counter() - start, training.ticks / TICKS_PER_SECOND
    result = {
        "generations": training.generations,
        "evaluations": training.evaluations,
        "best_fitness": training.best_fitness(),
        "champion": str(path),
        "game_seconds": game_seconds,
        "seconds": seconds,
        "digest": training.digest(),
    }
    reference = shlex.quote(str(path) if out else name)
    report(
        result,
        as_json,
        f"{training.generations} generations in {seconds:.1f} s, at "
        f"{game_seconds / seconds:,.0f} × real time. Saved {path}.\n"
        f"Fight it: redqueen play {mode.name} --opponent {reference}",
    )
