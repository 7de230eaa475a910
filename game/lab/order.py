"""A run that is yet to be opened, in a form that can be sent to the process that will train it."""

from concurrent.futures import Executor
from pathlib import Path
from typing import NamedTuple

from game.lab.run import Run
from game.lab.workers import workers_for
from game.store.recipes import Choices, recipe_of


class Order(NamedTuple):
    choices: tuple[Choices, ...]  # later ones take the place of earlier ones
    folder: Path | None = None  # with None, a new one among the player's
    resumes: bool = False
    worker_count: int | None = None  # with None, one a core
    cluster: str | None = None

    def open(self) -> Run:
        if self.resumes and self.folder:
            return Run.resume(self.folder, *self.choices)
        return Run.start(recipe_of(*self.choices), self.folder)

    def workers(self) -> Executor:
        return workers_for(self.worker_count, self.cluster)
