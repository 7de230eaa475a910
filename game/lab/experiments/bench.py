"""Where an experiment does its work. Whatever is finished is kept, and never done twice."""

from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from operator import call
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_type_hints

import msgspec

from game.errors import UserError
from game.lab.course import Course, course_for
from game.lab.experiments.breeding import Bred, Brood, Plan, read_bred, train_a_spell
from game.lab.experiments.design import RUNS, Protocol
from game.lab.experiments.findings import Plot, mean_line
from game.modes.bot import Bot
from game.modes.registry import find_mode
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.sim.level_text import format_level
from game.sim.snapshots import checksum
from game.store.bots import find_bot
from game.store.files import read_document, write_atomically
from game.store.names import key_of
from game.store.recipes import Choices, choices_in, read_preset, recipe_of

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")
RunKey = tuple[str, int]  # a plan's name and a run's number, which together give it its usual seed

FORMAT = 1


class Stage(NamedTuple):
    title: str
    share: float  # of the whole experiment's time, roughly


class Progress(NamedTuple):
    stage: str
    share: float  # of the whole that is done
    sketch: Plot | None = None  # of the runs that are going on


class _Kept(msgspec.Struct):
    format: int
    result: Any


class Bench:
    """Work is filed under a checksum of all that decides it, so any folder can be used again."""

    def __init__(
        self,
        protocol: Protocol,
        seed: int,
        folder: Path,
        workers: Executor,
        on_progress: Callable[[Progress], object],
    ) -> None:
        self.mode, self.sizes = find_mode(protocol.experiment.mode), protocol.sizes
        self.runs = range(1, protocol.sizes[RUNS] + 1)
        self.pieces = self.reused = 0  # runs and jobs: all, and those that were found finished
        self._changes, self.own_seed, self._folder = protocol.changes, seed, folder
        self._workers, self._on_progress, self._behind = workers, on_progress, 0.0

    def bot(self, reference: str) -> Bot:
        return find_bot(self.mode, reference)

    def seed(self, *purpose: int | str) -> int:
        """Short enough to type."""
        return derive_seed(self.own_seed, *purpose) % 10**9

    @property
    def preset(self) -> Choices:
        """The mode's settings for its paper."""
        return read_preset(self.mode.name, "paper")

    def breed(self, stage: Stage, plans: Mapping[str, Plan]) -> dict[str, list[Bred]]:
        """Each plan, as many times as there are runs."""
        repeats = {(name, run): plan for name, plan in plans.items() for run in self.runs}
        bred = self.breed_each(stage, repeats)
        return {name: [bred[name, run] for run in self.runs] for name in plans}

    def breed_each(self, stage: Stage, plans: Mapping[RunKey, Plan]) -> dict[RunKey, Bred]:
        placed = {key: self._place(*key, plan) for key, plan in plans.items()}
        due = {key: brood for key, (brood, _) in placed.items() if not brood.is_done}
        courses = {key: placed[key][1] for key in due}
        bests: dict[RunKey, list[float]] = {key: [] for key in due}
        total = sum(_evaluations_left(course, 0) for course in courses.values())
        self._begin(stage, len(placed), len(due))
        while due:
            # A worker for each run is quickest, for as long as there are enough runs to go round.
            if len(due) >= getattr(self._workers, "count", 1):
                spells = self._workers.map(train_a_spell, list(due.values()))
            else:
                spells = map(partial(train_a_spell, workers=self._workers), list(due.values()))
            for key, spell in zip(list(due), spells, strict=True):
                bests[key] = spell
                if due[key].is_done:
                    del due[key]
                left = sum(_evaluations_left(courses[key], len(bests[key])) for key in due)
                self._tell(stage, 1 - left / total, _sketch(bests))
        self._end(stage)
        return {key: read_bred(*each) for key, each in placed.items()}

    def work(self, stage: Stage, jobs: Mapping[K, partial[T]]) -> dict[K, T]:
        """Each job is a pure function, whose result JSON can hold."""
        paths = {key: self._file_for(job) for key, job in jobs.items()}
        results: dict[K, T] = {}
        for key, job in jobs.items():
            with suppress(UserError, msgspec.ValidationError):  # it is missing or damaged
                kept = read_document(paths[key], _Kept, FORMAT, "")
                results[key] = msgspec.convert(kept.result, get_type_hints(job.func)["return"])
        due = [key for key in jobs if key not in results]
        self._begin(stage, len(jobs), len(due))
        finished = zip(due, self._workers.map(call, [jobs[key] for key in due]), strict=True)
        for count, (key, result) in enumerate(finished, start=1):
            results[key] = result
            write_atomically(paths[key], msgspec.json.encode(_Kept(FORMAT, result)))
            self._tell(stage, count / len(due))
        self._end(stage)
        return {key: results[key] for key in jobs}

    def _place(self, name: str, run: int, plan: Plan) -> tuple[Brood, Course]:
        own = {"mode": self.mode.name, "name": f"{name} run {run}", "seed": self.seed(name, run)}
        recipe = recipe_of(own, *plan.layers, *self._changes)
        course = course_for(recipe)
        # Founders count by what they are, and not by where their files lie.
        given = {key: value for key, value in choices_in(recipe).items() if value and key != "from"}
        cast = course.teachers, course.founders, course.host, course.levels
        mark = self._mark(given, cast, plan.pick.name, plan.keeps_every)
        folder = self._folder / "runs" / f"{key_of(name)}-{run}-{mark[:8]}"
        return Brood(plan, course.recipe, folder), course

    def _file_for(self, job: partial[Any]) -> Path:
        mark = self._mark(job.args, job.keywords)
        return self._folder / "games" / f"{key_of(job.func.__name__)}-{mark[:16]}.json"

    def _mark(self, *parts: object) -> str:
        whole = _plain((self.mode.name, self.mode.rules, parts))
        return checksum([msgspec.json.encode(whole, order="sorted")])

    def _begin(self, stage: Stage, pieces: int, due: int) -> None:
        self.pieces, self.reused = self.pieces + pieces, self.reused + pieces - due
        self._tell(stage, 0.0)

    def _tell(self, stage: Stage, done: float, sketch: Plot | None = None) -> None:
        self._on_progress(Progress(stage.title, self._behind + done * stage.share, sketch))

    def _end(self, stage: Stage) -> None:
        self._tell(stage, 1.0)
        self._behind += stage.share


def _evaluations_left(course: Course, generations: int) -> int:
    return course.population * (course.generations - generations)


def _sketch(bests: Mapping[RunKey, list[float]]) -> Plot:
    runs: dict[str, list[list[tuple[int, float]]]] = {}
    for (name, _), fitnesses in bests.items():
        runs.setdefault(name, []).append(list(enumerate(fitnesses, start=1)))
    lines = {name: mean_line(each) for name, each in runs.items()}
    return Plot("sketch", "Breeding: the best of each generation", "generation", "fitness", lines)


def _plain(value: object) -> object:
    match value:
        case Bot():
            return value.fingerprint
        case Level():
            return format_level(value)
        case list() | tuple():
            return list(map(_plain, value))
    return value
