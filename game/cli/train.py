"""`redqueen train`"""

import os
import shlex
import signal
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated

from typer import Option

from game.cli.options import BOT_HELP, Json, Levels, ModeName, Seed
from game.cli.output import printable, progress, report
from game.errors import UserError
from game.lab.methods import Method

if TYPE_CHECKING:
    from game.lab.training import Training


_MOST_USUAL_WORKERS = 8  # a generation has no more jobs than that to share out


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
    method: Annotated[
        Method | None,
        Option(case_sensitive=False, help="rtneat and neat breed networks; the others, trees."),
    ] = None,
    role: Annotated[
        str | None,
        Option(help="Arena: opponent or boss. Skirmish: worker, recruitment, squad or all."),
    ] = None,
    fitness: Annotated[
        str | None, Option(help="What to reward, such as victory or match. See the manual.")
    ] = None,
    levels: Levels = None,
    against: Annotated[
        list[str] | None, Option(metavar="BOT", help=f"{BOT_HELP} May be repeated.")
    ] = None,
    founders: Annotated[
        list[str] | None, Option("--from", metavar="BOT", help="Start from this bot's brain.")
    ] = None,
    population: Annotated[int | None, Option(min=4, max=1000)] = None,
    field: Annotated[int | None, Option(help="Pupils on the field at once.")] = None,
    generations: Annotated[int | None, Option(min=1)] = None,
    seed: Seed = 0,
    worker_count: Annotated[
        int | None,
        Option(
            "--workers", min=1, max=256, help="Processes. One a core if left out, but for rtneat."
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Breed a champion without a window. Ctrl-C ends it early and keeps the best so far."""
    import msgspec

    from game.cli.history import describe_history
    from game.lab.course import plan_course
    from game.lab.network_training import NetworkTraining
    from game.lab.preparing import load_evolution_code, load_match_code
    from game.lab.training import start_training
    from game.lab.workers import workers_for
    from game.sim.ticks import TICKS_PER_SECOND
    from game.store.destination import Destination

    course = plan_course(
        mode_name,
        method,
        role=role,
        against=against,
        levels=levels,
        founders=founders,
        population=population,
        crowd=field,
        fitness=fitness,
        seed=seed,
    )
    mode, method = course.mode, course.method
    if keep == Keep.SWARM and method != Method.RTNEAT:
        raise UserError(f"--keep swarm is for rtneat. With {method}, the best bot is kept.")
    destination = Destination(mode, name, out)
    with progress("Loading the simulation"):
        load_match_code(mode.name)
        if not method.breeds_trees:
            load_evolution_code()

    start = time.perf_counter()
    generations = generations or course.school.generations
    usual_count = 1 if method == Method.RTNEAT else min(os.cpu_count() or 1, _MOST_USUAL_WORKERS)
    with workers_for(worker_count or usual_count) as workers, _interruption() as interrupted:
        training = start_training(course, workers)
        with progress("Generations", generations) as on_generation:
            for _ in range(generations):
                training.run_generation()
                on_generation()
                if interrupted.is_set():
                    break
        references = {"--against": against, "--level": levels, "--from": founders}
        references["--name"] = [destination.name] if name and not out else None
        origin = _origin(training, references, keep)
        if keep == Keep.SWARM and isinstance(training, NetworkTraining):
            champion = training.whole_population(destination.name, origin)
        else:
            with progress("Choosing the champion"):
                champion = training.champion(destination.name, origin)
        path = destination.save(champion)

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
    story = ""
    if champion.tree and training.history:
        result |= {"nodes": champion.tree.size, "history": msgspec.to_builtins(training.history)}
        story = describe_history(training.history, champion.tree) + "\n"
    flag = "--boss" if course.role == "boss" else "--opponent"
    reference = shlex.quote(str(path) if out else destination.name)
    report(
        result,
        as_json,
        f"{story}{training.generations} generations in {seconds:.1f} s, at "
        f"{game_seconds / seconds:,.0f} × real time. Saved {path}.\n"
        f"Fight it: redqueen play {mode.name} {flag} {reference}",
    )


def _origin(training: "Training", references: Mapping[str, list[str] | None], keep: Keep) -> str:
    """The commands that repeat a run. Bots are traded, so files are named without their folders."""
    from game.lab.course import academy_for

    course = training.course
    words = ["redqueen", "train", course.mode.name]
    for flag, names in references.items():
        for name in names or ():
            words += flag, printable(Path(name).name)
    words += "--population", str(course.population)
    if course.method == Method.RTNEAT:
        words += "--field", str(course.crowd), "--keep", keep
    else:
        words += "--method", course.method, "--role", course.role
        if len(academy_for(course.mode, course.role).fitnesses) > 1:
            words += "--fitness", course.fitness
    words += "--generations", str(training.generations), "--seed", str(course.seed)
    ancestry = [bot.about for bot in course.founders if bot.about.startswith("redqueen train")]
    return "; ".join([*ancestry, shlex.join(words)])


@contextmanager
def _interruption() -> Iterator[Event]:
    """Turn Ctrl-C into an event, so that it cuts short neither a birth nor the save."""
    interrupted = Event()
    usual = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, usual)
