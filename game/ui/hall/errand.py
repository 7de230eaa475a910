"""Work for other processes, which a screen looks in on once a frame."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from typing import Any, TypeVar

from game.errors import UserError
from game.lab.workers import Workers
from game.ui.scene import Scene
from game.ui.widgets.buttons import Action

T = TypeVar("T")

_Job = tuple[Callable[[], Any], Callable[[Any], object]]
_JOBS_A_WORKER = 4  # in hand, so that none idles between frames


class Errand:
    def __init__(self, workers: int = 1) -> None:
        self._workers, self._most = Workers(workers), workers * _JOBS_A_WORKER
        self._waiting: deque[_Job] = deque()
        self._running: dict[Future[Any], Callable[[Any], object]] = {}

    def post(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        self._waiting.append((job, then))

    def update(self) -> None:
        """Hand on what is finished. A `UserError` from a job ends the errand, and is raised."""
        try:
            for future in [each for each in self._running if each.done()]:
                self._running.pop(future)(future.result())
            while self._waiting and len(self._running) < self._most:
                job, then = self._waiting.popleft()
                self._running[self._workers.submit(job)] = then
        except (UserError, BrokenExecutor) as error:
            self.stop()
            if isinstance(error, UserError):
                raise
            raise UserError("A worker process was stopped from outside. Try again.") from None

    def stop(self) -> None:
        self._waiting.clear()
        self._running.clear()
        self._workers.shutdown(wait=False)


class Awaiting(Scene):
    """A screen whose errand ends with it, and which ends if its errand fails."""

    _errand: Errand

    def back(self) -> None:
        self._errand.stop()
        super().back()

    def lets_go(self, leave: Action) -> bool:
        self._errand.stop()
        return True

    def update(self, seconds: float) -> None:
        try:
            self._errand.update()
        except UserError:
            self.app.pop()
            raise
