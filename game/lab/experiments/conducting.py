"""Carrying out a request, for the command line and the window alike."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from game.lab.experiments.bench import Bench, Progress
from game.lab.experiments.catalogue import find_experiment
from game.lab.experiments.design import Protocol, Request, protocol_for
from game.lab.experiments.drawing import png_of
from game.lab.experiments.findings import Finding, Plot, Row, Table
from game.lab.preparing import load_match_code
from game.lab.workers import workers_for
from game.store.files import write_atomically
from game.store.run_folder import RunFolder

FORMAT = 1


@dataclass
class Results:
    request: Request
    protocol: Protocol
    rows: list[Row] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    plots: list[Plot] = field(default_factory=list)
    pieces: int = 0  # runs and batches of games
    reused: int = 0  # of those, found finished in the folder
    seconds: float = 0.0

    def add(self, finding: Finding) -> None:
        match finding:
            case Row():
                self.rows.append(finding)
            case Table():
                self.tables.append(finding)
            case Plot():
                self.plots.append(finding)

    def path_of(self, plot: Plot) -> Path:
        return self.request.folder / f"{self.protocol.experiment.name}-{plot.name}.png"

    def as_document(self) -> dict[str, object]:
        experiment, request = self.protocol.experiment, self.request
        return {
            "format": FORMAT,
            "experiment": experiment.name,
            "source": experiment.source,
            "scale": request.scale.value,
            "seed": request.seed,
            "sizes": self.protocol.sizes,
            "shrunk": self.protocol.departures,
            "rows": [row._asdict() for row in self.rows],
            "tables": [table._asdict() for table in self.tables],
            "plots": [str(self.path_of(plot)) for plot in self.plots],
            "folder": str(request.folder),
            "reused": self.reused,
            "seconds": self.seconds,
        }


def prepare(request: Request) -> Results:
    """With nothing in them yet. It raises a `UserError` at a name or a setting that is wrong."""
    experiment = find_experiment(request.name)
    request = request._replace(name=experiment.name)
    return Results(request, protocol_for(experiment, request))


def conduct(
    results: Results,
    on_progress: Callable[[Progress], object] = lambda _: None,
    on_finding: Callable[[Finding], object] = lambda _: None,
) -> None:
    """Fill in the results, and write them to the request's folder."""
    request, experiment, start = results.request, results.protocol.experiment, time.perf_counter()
    with ExitStack() as stack:
        stack.callback(RunFolder(request.folder).release)
        on_progress(Progress("Loading the simulation", 0.0))
        load_match_code(experiment.mode)  # here first, so that it is compiled only once
        workers = stack.enter_context(workers_for(request.worker_count))
        bench = Bench(results.protocol, request.seed, request.folder, workers, on_progress)
        for finding in experiment.conduct(bench):
            results.add(finding)
            if isinstance(finding, Plot):
                write_atomically(results.path_of(finding), png_of(finding))
            on_finding(finding)
        results.pieces, results.reused = bench.pieces, bench.reused
        results.seconds = time.perf_counter() - start
        curves = {plot.name: plot.lines for plot in results.plots}
        document = msgspec.json.encode(results.as_document() | {"curves": curves})
        write_atomically(request.folder / f"{experiment.name}.json", document + b"\n")
