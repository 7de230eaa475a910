"""`redqueen train`"""

import shlex
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated

from typer import Option

from game.cli.options import BOT_HELP, ClusterAddress, Json, Levels, ModeName
from game.cli.output import progress, report
from game.errors import UserError
from game.lab.methods import Method
from game.words import counted

if TYPE_CHECKING:
    from game.lab.run import Run


class Keep(StrEnum):
    BEST = "best"
    SWARM = "swarm"


def train(
    mode_name: ModeName,
    name: Annotated[str | None, Option(help="What to call the champion.")] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Keep the run here, and not among your bots.")
    ] = None,
    resume: Annotated[
        bool, Option("--resume", help="Go on with the run in --out, or with your latest.")
    ] = False,
    watch: Annotated[bool, Option("--watch", help="Train in the lab's window.")] = False,
    preset: Annotated[
        str | None, Option(metavar="NAME", help="Settings that ship with the game, such as paper.")
    ] = None,
    config: Annotated[Path | None, Option(metavar="FILE", help="Settings, in TOML.")] = None,
    assignments: Annotated[
        list[str] | None,
        Option("--set", metavar="KEY=VALUE", help="One setting, as in search.tournament=3."),
    ] = None,
    show_config: Annotated[
        bool, Option("--show-config", help="Print every setting, and do not train.")
    ] = False,
    keep: Annotated[Keep | None, Option(help="The best tank, or the whole swarm.")] = None,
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
        list[str] | None,
        Option("--from", metavar="BOT", help="Start from this bot's brain. May be repeated."),
    ] = None,
    population: Annotated[int | None, Option(min=4, max=1000)] = None,
    field: Annotated[int | None, Option(help="Pupils on the field at once.")] = None,
    generations: Annotated[int | None, Option(min=1, help="The total to reach.")] = None,
    seed: Annotated[int | None, Option(help="The same seed gives the same result.")] = None,
    worker_count: Annotated[
        int | None, Option("--workers", min=1, max=256, help="Processes. One a core if left out.")
    ] = None,
    cluster: ClusterAddress = None,
    as_json: Json = False,
) -> None:
    """Breed a champion. Ctrl-C ends it early and keeps the best so far."""
    from game.lab.course import course_for
    from game.lab.order import Order
    from game.lab.run import latest_run
    from game.modes.registry import find_mode
    from game.store.recipes import (
        choices_in,
        format_recipe,
        parse_choice,
        read_choices,
        read_preset,
        recipe_of,
    )

    mode = find_mode(mode_name)
    written = read_choices(config) if config else {}
    if find_mode(written.get("mode", mode.name)) is not mode:
        raise UserError(f"{config} is for {written['mode']}, not {mode.name}. Change one of them.")
    flags = {"name": name, "keep": keep, "method": method, "role": role, "fitness": fitness}
    given = flags | {"levels": levels, "against": against, "from": founders, "mode": mode.name}
    numbers = {"population": population, "field": field, "generations": generations, "seed": seed}
    typed = {key: value for key, value in (given | numbers).items() if value is not None}
    usual = read_preset(mode.name, preset) if preset else {}
    layers = usual, written, *map(parse_choice, assignments or ()), typed
    if show_config and resume:
        raise UserError("A run's own settings are in its settings.toml. Leave out --resume.")
    if show_config:
        course = course_for(recipe_of(*layers))
        report(choices_in(course.recipe), as_json, format_recipe(course.recipe, course.usual))
        return
    if resume:
        out = out or latest_run(mode.name, recipe_of(*layers).name)
    order = Order(layers, out, resume, worker_count, cluster)
    if watch and as_json:
        raise UserError("--watch opens a window, and prints no JSON. Leave out one of them.")
    if watch:
        from game.ui.launch import open_lab_window

        open_lab_window(order)
        return
    # The workers first, so that a cluster that does not answer leaves no empty run behind.
    with order.workers() as workers, order.open() as run:
        with progress("Loading the simulation"):
            run.load_code()
        start = time.perf_counter()
        with _interruption() as interrupted:
            run.prepare(workers)
            _train(run, interrupted)
            _conclude(run, start, as_json)


def _train(run: "Run", interrupted: Event) -> None:
    with progress("Generations", run.course.generations - run.training.generations) as on_step:
        while not run.is_done:
            run.step()
            on_step()
            if interrupted.is_set():
                break


def _conclude(run: "Run", start: float, as_json: bool) -> None:
    import msgspec

    from game.cli.history import describe_history, describe_tuning
    from game.sim.ticks import TICKS_PER_SECOND
    from game.store.history import Sample, read_history
    from game.store.run_folder import HISTORY

    with progress("Choosing the champion"):
        champion, path, reference = run.crown()
    training, course, seconds = run.training, run.course, time.perf_counter() - start
    result = {
        "generations": training.generations,
        "evaluations": training.evaluations,
        "best_fitness": training.best_fitness(),
        "champion": str(path),
        "game_seconds": training.ticks / TICKS_PER_SECOND,
        "seconds": seconds,
        "digest": training.digest(),
        "folder": str(run.path),
        "report": str(run.write_report(champion)),
    }
    story = ""
    if champion.tree and course.method.breeds_trees:
        rows = read_history(run.path / HISTORY)
        history = list(rows) if as_json else Sample(rows).rows
        result |= {"nodes": champion.tree.size, "history": msgspec.to_builtins(history)}
        describe = describe_tuning if course.method == Method.PARAMS else describe_history
        story = describe(history, champion.tree) + "\n" if history else ""
    flag, speed = "--boss" if course.role == "boss" else "--opponent", run.seconds_played / seconds
    verb, flag = ("Race", "--ghost") if course.mode.solo else ("Fight", flag)
    command = ["redqueen", "play", course.mode.name, flag, reference]
    if course.mode.solo and course.recipe.levels:  # it may be lost on any other
        command += "--level", course.recipe.levels[0]
    length = counted(training.generations, "generation")
    if training.has_settled:
        length += ", and no more: its search.patience ran out without a new best"
    report(
        result,
        as_json,
        f"{story}{length}. It took {seconds:.1f} s, at {speed:,.0f} × real time. Saved {path}.\n"
        f"Its report is {result['report']}.\n{verb} it: {shlex.join(command)}",
    )


@contextmanager
def _interruption() -> Iterator[Event]:
    """Turn Ctrl-C into an event, so that it cuts short neither a birth nor the save."""
    interrupted = Event()
    usual = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, usual)
