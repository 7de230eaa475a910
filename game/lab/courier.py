"""One job at a time goes to a worker, and its result takes effect at a tick that is logged."""

from collections.abc import Callable, Collection
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import Generic, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


class Courier(Generic[Result]):
    def __init__(self, worker: Executor, follow: Collection[int] | None = None) -> None:
        """`follow` is an earlier courier's `arrivals`, to deliver at the same ticks."""
        self.arrivals: list[int] = []
        self.pending: Future[Result] | None = None
        self._worker, self._follow = worker, follow

    def post(self, work: Callable[[Job], Result], job: Job) -> None:
        self._submit: Callable[[], Future[Result]] = lambda: self._worker.submit(work, job)
        self.pending = self._submit()

    def collect(self, clock: int) -> Result | None:
        """It never waits. A job whose process has died is posted again."""
        future = self.pending
        if not future or not (future.done() if self._follow is None else clock in self._follow):
            return None
        if isinstance(future.exception(), BrokenExecutor):
            self.pending = self._submit()
            return None
        self.pending = None
        self.arrivals.append(clock)
        return future.result()

    def forget(self) -> None:
        self.pending = None
