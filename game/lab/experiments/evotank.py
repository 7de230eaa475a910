"""Section 3 of Bishay: a tank's four numbers converge on one sequence of enemies."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

from game.lab.experiments.bench import Bench, Stage
from game.lab.experiments.breeding import Bred, Plan
from game.lab.experiments.design import RUNS, Experiment, Size
from game.lab.experiments.findings import Finding, Plot, Points, claim, figure, mean_line
from game.lab.experiments.jobs import Judging, merit
from game.store.history import Generation

_BREEDING = Stage("Tuning tanks", 0.7)
_TRYING = Stage("Trying each on other sequences", 0.3)

_NEAR = 0.1  # of a parameter's range


class _Parameter(NamedTuple):
    meaning: str
    low: float
    high: float
    paper: float  # that it converged on,
    settled: int  # and in which generation


_PARAMETERS = {
    "movement": _Parameter("0 at random, 1 when needed", 0, 1, 1, 11),
    "radius": _Parameter("how near a danger must be, in tiles", 1, 4, 2.18, 4),
    "choice": _Parameter("0 a random target, 1 closest, 2 furthest", 0, 2, 1, 4),
    "lead": _Parameter("how far ahead of a target it aims", 0.25, 3, 1.11, 11),
}


def _conduct(bench: Bench) -> Iterator[Finding]:
    """Where there are several runs, a figure is their median and a curve is their mean."""
    (runs,) = bench.breed(_BREEDING, {"EvoTank": Plan((bench.preset,))}).values()
    yield figure("Generations", 13, median(len(run.history) for run in runs))
    yield figure("Best score", 195, median(run.best_fitness for run in runs), 0)
    yield figure("Generation that first reached it", 3, median(map(_first_at_best, runs)))
    lines = {
        "best": _curve(runs, lambda row: row.best_fitness),
        "mean": _curve(runs, lambda row: row.mean_fitness),
    }
    yield claim("The mean score rises", lines["mean"][-1][1] > lines["mean"][0][1])
    yield Plot("fitness", "Fitness: the score", "generation", "points", lines)
    for name, parameter in _PARAMETERS.items():
        yield from _convergence(runs, name, parameter)
    jobs = {
        at: partial(merit, Judging.of(run.course), run.bot, bench.sizes["games"], bench.seed("new"))
        for at, run in enumerate(runs)
    }
    scores = bench.work(_TRYING, jobs)
    kept = [100 * scores[at] / run.best_fitness for at, run in enumerate(runs) if run.best_fitness]
    yield figure("Its score on other sequences", "untested", median(scores.values()), 0)
    yield figure("That as a share of its best, %", "untested", median(kept) if kept else None, 0)


def _convergence(runs: Sequence[Bred], name: str, parameter: _Parameter) -> Iterator[Finding]:
    means = [[row.parameters[name].mean for row in run.history] for run in runs]
    near = _NEAR * (parameter.high - parameter.low)
    yield figure(f"{name}: last mean", parameter.paper, median(each[-1] for each in means))
    settled = median(_settling(each, near) for each in means)
    yield figure(f"{name}: generation in which it settles", parameter.settled, settled)
    if len(runs) > 1:
        agreeing = fmean(abs(each[-1] - parameter.paper) <= near for each in means)
        yield figure(f"{name}: runs that end near the paper's, %", None, 100 * agreeing, 0)
    fields = {"mean": "mean", "the fittest": "best", "lowest": "low", "highest": "high"}
    lines = {label: _curve(runs, partial(_reading, name, field)) for label, field in fields.items()}
    lines["the paper's last"] = [(generation, parameter.paper) for generation, _ in lines["mean"]]
    yield Plot(name, f"{name.capitalize()}: {parameter.meaning}", "generation", name, lines)


def _reading(name: str, field: str, row: Generation) -> float:
    return float(getattr(row.parameters[name], field))


def _curve(runs: Sequence[Bred], reading: Callable[[Generation], float]) -> Points:
    """A run that has stopped stays as it ended."""
    generations = range(1, max(len(run.history) for run in runs) + 1)
    return mean_line([(at, reading(run.history[:at][-1])) for at in generations] for run in runs)


def _first_at_best(run: Bred) -> int:
    return max(run.history, key=lambda row: row.best_fitness).generation


def _settling(means: Sequence[float], near: float) -> int:
    """The generation from which they all stay near the last."""
    astray = (at for at, mean in enumerate(means, start=1) if abs(mean - means[-1]) > near)
    return max(astray, default=0) + 1


EVOTANK = Experiment(
    name="evotank",
    mode="barrage",
    about="A tank's score and its four numbers, as they converge on one sequence of enemies.",
    source="Bishay, EvoTank: Optimization of Video Game Artificial Intelligence Via Evolution",
    sizes={
        RUNS: Size("runs", 1, 1),
        "games": Size("other sequences to try its best on", 100, 100),
    },
    settings=("population", "generations", "levels", "weights", "search"),
    conduct=_conduct,
)
