"""An experiment's training runs. Each is an ordinary `Run`, taken on a few seconds at a time."""

import math
import time
from concurrent.futures import Executor
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.errors import UserError
from game.lab.course import Course
from game.lab.origin import origin_of
from game.lab.run import Run
from game.lab.workers import InlineWorker
from game.modes.bot import Bot
from game.store.bot_files import encode_bot, read_bot
from game.store.files import exists, write_atomically
from game.store.history import Generation, read_history
from game.store.recipes import Choices, Recipe
from game.store.run_folder import CHAMPION, CHECKPOINT, HISTORY

_SPELL_SECONDS = 3.0
_FITTEST = "fittest.json"  # so far


class Pick(Enum):
    """Which bot a run gives."""

    FITTEST = auto()  # of all its generations
    LAST = auto()  # the fittest of the last
    CROWNED = auto()  # the champion that `redqueen train` would choose


class Plan(NamedTuple):
    layers: tuple[Choices, ...]  # later ones take the place of earlier ones
    pick: Pick = Pick.FITTEST
    keeps_every: int = 0  # also keeps the fittest of every so many generations


class Brood(NamedTuple):
    """A plan, with its place on disk."""

    plan: Plan
    recipe: Recipe
    folder: Path

    @property
    def is_done(self) -> bool:
        return exists(self.folder / CHAMPION)


class Bred(NamedTuple):
    course: Course
    history: list[Generation]
    path: Path  # the bot's
    bot: Bot
    milestones: dict[int, Bot]  # by generation

    def line(self, field: str, across: str = "generation") -> list[tuple[float, float]]:
        return [(getattr(row, across), getattr(row, field)) for row in self.history]

    @property
    def best_fitness(self) -> float:
        return max(row.best_fitness for row in self.history)


def train_a_spell(brood: Brood, workers: Executor | None = None) -> list[float]:
    """Returns each generation's best fitness so far. A killed run goes on from its checkpoint."""
    folder, plan, end = brood.folder, brood.plan, time.monotonic() + _SPELL_SECONDS
    is_begun = exists(folder / CHECKPOINT)
    with Run.resume(folder) if is_begun else Run.start(brood.recipe, folder) as run:
        run.prepare(workers or InlineWorker())
        bests = [row.best_fitness for row in read_history(folder / HISTORY)]
        while not run.is_done:
            row = run.step()
            if plan.keeps_every and row.generation % plan.keeps_every == 0:
                _keep_leader(run, _milestone(row.generation))
            if plan.pick == Pick.FITTEST and row.best_fitness > max(bests, default=-math.inf):
                _keep_leader(run, _FITTEST)
            bests.append(row.best_fitness)
            if time.monotonic() > end:
                break
        run.save()
        if run.is_done and not brood.is_done:
            _conclude(run, plan.pick)
        return bests


def read_bred(brood: Brood, course: Course) -> Bred:
    history, every = list(read_history(brood.folder / HISTORY)), brood.plan.keeps_every
    if not history:
        raise UserError(f"{brood.folder} has lost its {HISTORY}. Delete it, to breed it again.")
    kept = range(every, len(history) + 1, every) if every else ()
    milestones = {at: read_bot(brood.folder / _milestone(at), course.mode) for at in kept}
    path = brood.folder / CHAMPION
    return Bred(course, history, path, read_bot(path, course.mode), milestones)


def _milestone(generation: int) -> str:
    return f"generation-{generation}.json"


def _conclude(run: Run, pick: Pick) -> None:
    if pick == Pick.CROWNED:
        run.crown()
    elif pick == Pick.LAST:
        _keep_leader(run, CHAMPION)
    else:
        (run.path / _FITTEST).replace(run.path / CHAMPION)


def _keep_leader(run: Run, file_name: str) -> None:
    training, course = run.training, run.course
    bot = training.embody(training.family.ancestors[training.leaders[0]].genome)
    origin = origin_of(course, training.generations, None)
    bot = replace(bot, name=run.title, about=origin)
    write_atomically(run.path / file_name, encode_bot(bot, course.mode))
