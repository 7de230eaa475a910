"""`redqueen experiment`"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from game.cli.options import Json, Seed
from game.cli.output import columns, report, warn
from game.lab.experiments.scale import Scale

if TYPE_CHECKING:
    from game.lab.experiments.bench import Progress
    from game.lab.experiments.conducting import Results

_INTERRUPTED = 130


def experiment(
    name: Annotated[
        str | None, Argument(metavar="[NAME]", help="Lists them all, if left out.")
    ] = None,
    scale: Annotated[
        Scale, Option(case_sensitive=False, help="A few minutes' worth, or the paper's sizes.")
    ] = Scale.QUICK,
    runs: Annotated[int | None, Option(help="How many times to repeat each run.")] = None,
    assignments: Annotated[
        list[str] | None,
        Option("--set", metavar="KEY=VALUE", help="A size, or a setting of every training run."),
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="For its plots and runs. It resumes from there.")
    ] = None,
    seed: Seed = 0,
    worker_count: Annotated[
        int | None, Option("--workers", min=1, max=256, help="Processes. One a core if left out.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Repeat a paper's experiments, and show our figures beside its own."""
    from game.lab.experiments.conducting import conduct, prepare
    from game.lab.experiments.design import RUNS, Request

    if name is None:
        _list(as_json)
        return
    typed = *(assignments or ()), *([] if runs is None else [f"{RUNS}={runs}"])
    results = prepare(Request(name, scale, typed, seed, out, worker_count))
    try:
        with _bar() as on_progress:
            conduct(results, on_progress)
    except KeyboardInterrupt:
        warn([f"Stopped. The same command goes on from what is in {results.request.folder}."])
        raise Exit(_INTERRUPTED) from None
    report(results.as_document(), as_json, _describe(results))


def _list(as_json: bool) -> None:
    from game.lab.experiments.catalogue import EXPERIMENTS

    listing, paragraphs = [], []
    for each in EXPERIMENTS.values():
        sizes = {
            key: {"meaning": size.meaning, "quick": size.quick, "paper": size.paper}
            for key, size in each.sizes.items()
        }
        facts = {"name": each.name, "mode": each.mode, "about": each.about, "source": each.source}
        listing.append(facts | {"sizes": sizes, "settings": each.settings})
        cells = [
            ["", key, f"{it.quick:,}", f"{it.paper:,}", it.meaning]
            for key, it in each.sizes.items()
        ]
        table = columns([["", "--set", "quick", "paper", ""], *cells])
        settings = f"  and for every run: {', '.join(each.settings)}"
        paragraphs.append(f"{each.name}: {each.about}\n  {each.source}\n{table}\n{settings}")
    report({"experiments": listing}, as_json, "\n\n".join(paragraphs))


def _describe(results: "Results") -> str:
    from game.lab.experiments.findings import table_of

    request, protocol = results.request, results.protocol
    paragraphs = [f"{request.name}, after {protocol.experiment.source}"]
    paragraphs += [
        f"{title}\n{columns(cells)}" for title, cells in (*results.tables, table_of(results.rows))
    ]
    if protocol.departures:
        heading = "Changed" if request.assignments else "Shrunk"
        paragraphs.append("\n  ".join([f"{heading} from the paper's scale:", *protocol.departures]))
    else:
        paragraphs.append("These are the paper's sizes.")
    reuse = f", with {results.reused} of its {results.pieces} parts done before" * (
        results.reused > 0
    )
    paragraphs.append(
        f"It took {results.seconds:,.0f} s{reuse}. Its plots are in {request.folder}."
    )
    return "\n\n".join(paragraphs)


@contextmanager
def _bar() -> Iterator[Callable[["Progress"], object]]:
    from rich import progress
    from rich.console import Console

    words, bar = progress.TextColumn("{task.description}"), progress.BarColumn()
    figures = progress.TaskProgressColumn(), progress.TimeElapsedColumn()
    console, is_hidden = Console(stderr=True), not sys.stderr.isatty()
    with progress.Progress(
        words, bar, *figures, console=console, transient=True, disable=is_hidden
    ) as shown:
        task = shown.add_task("", total=1.0)
        yield lambda news: shown.update(task, description=news.stage, completed=news.share)
