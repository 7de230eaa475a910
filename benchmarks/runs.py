"""How training runs scale: with workers, with the population, and over a million births.

python -m benchmarks.runs workers|population|endurance
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.lab.run import Run
from game.lab.workers import InlineWorker, workers_for
from game.store.recipes import Choices, recipe_of
from game.store.run_folder import CHECKPOINT

GENERATIONAL: dict[str, Choices] = {
    "duel gp": {"mode": "duel", "method": "gp"},
    "duel coevolve": {"mode": "duel", "method": "coevolve"},
    "arena neat": {"mode": "arena", "method": "neat", "from": ["fresh"]},
    "skirmish gp": {"mode": "skirmish", "population": 20, "levels": ["random:1:32x32"]},
}
COURSES = GENERATIONAL | {"arena rtneat": {"mode": "arena"}, "duel rtneat": {"mode": "duel"}}
_GENERATIONS = {"duel gp": 16, "duel coevolve": 12, "arena neat": 4, "skirmish gp": 1}
_POPULATIONS = {"arena rtneat": (50, 4000), "duel rtneat": (50, 1000), "duel gp": (50, 1500)}


def seconds_a_generation(choices: Choices, generations: int, worker_count: int = 1) -> float:
    """After a first one, which starts the workers."""
    with (
        tempfile.TemporaryDirectory() as folder,
        workers_for(worker_count) as workers,
        Run.start(recipe_of(choices), Path(folder)) as run,
    ):
        run.prepare(workers)
        run.step()
        start = time.perf_counter()
        for _ in range(generations):
            run.step()
        return (time.perf_counter() - start) / generations


def report_workers() -> None:
    for name, choices in GENERATIONAL.items():
        command = [sys.executable, "-m", "benchmarks.runs", "alone", name]
        pair = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
        apart = sum(1 / float(each.communicate()[0]) for each in pair)
        together = 1 / seconds_a_generation(choices, _GENERATIONS[name], 2)
        print(f"{name:15} two workers give {together / apart:.0%} of two runs", flush=True)


def report_population() -> None:
    for name, (small, births) in _POPULATIONS.items():
        few, many = (
            seconds_a_generation(COURSES[name] | {"population": size}, births // size)
            for size in (small, 10 * small)
        )
        print(f"{name:15} {10 * small} take {many / few:.1f} times as long as {small}", flush=True)


def report_endurance() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Run.start(recipe_of(COURSES["arena rtneat"]), Path(folder)) as run,
    ):
        run.prepare(InlineWorker())
        for births in range(100_000, 1_000_001, 100_000):
            while run.training.evaluations < births:
                run.step()
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
            size = (run.path / CHECKPOINT).stat().st_size >> 10
            print(f"{births:9,} births: {peak} MB at most, a checkpoint of {size} kB", flush=True)


if __name__ == "__main__":
    if sys.argv[1] == "alone":
        print(seconds_a_generation(COURSES[sys.argv[2]], _GENERATIONS[sys.argv[2]]))
    else:
        reports = report_workers, report_population, report_endurance
        {each.__name__.removeprefix("report_"): each for each in reports}[sys.argv[1]]()
