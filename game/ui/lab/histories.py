"""Runs' histories, which a worker reads so that no frame waits for a long one."""

from concurrent.futures import Executor, Future
from pathlib import Path

from game.lab.spread import history_in
from game.store.history import Generation


class Histories:
    def __init__(self, workers: Executor) -> None:
        self._workers, self._jobs = workers, dict[Path, Future[list[Generation]]]()

    def of(self, folder: Path) -> list[Generation] | None:
        """None until it has been read."""
        if folder not in self._jobs:
            self._jobs[folder] = self._workers.submit(history_in, folder)
        if (job := self._jobs[folder]).done() and job.exception():  # the worker died
            del self._jobs[folder]
        return job.result() if job.done() and folder in self._jobs else None
