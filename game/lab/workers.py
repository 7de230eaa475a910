"""Child processes for work that must not hold up the caller, and that never outlive it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any, ParamSpec, TypeVar
from weakref import WeakSet

from game.errors import UserError

P = ParamSpec("P")
R = TypeVar("R")

_MOST_TRIES = 3  # of a job on its own
_pools: "WeakSet[Workers]" = WeakSet()  # this process's


class Workers(Executor):
    """A process pool that starts afresh if a process dies, and that stops without waiting."""

    def __init__(self, count: int = 1, niceness: int = 10) -> None:
        """By default they give way to other work, so that a frame never waits for a core."""
        self.count, self._niceness = count, niceness
        self._context = multiprocessing.get_context("spawn")
        # Closed by `shutdown`, or by the system when this process ends in any way.
        self._watched, self._lifeline = self._context.Pipe(duplex=False)
        self._pool = self._new_pool()
        self._is_shut = False
        _pools.add(self)

    def submit(self, function: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        """If a process dies, every unfinished future raises `BrokenExecutor`."""
        try:
            return self._pool.submit(function, *args, **kwargs)
        except BrokenExecutor:
            if self._is_shut:
                raise
            _unclog(self._pool)
            self._pool = self._new_pool()
            return self._pool.submit(function, *args, **kwargs)

    def map(self, fn: Callable[..., R], *iterables: Iterable[Any], **_: Any) -> Iterator[R]:
        """Jobs that are lost when a process dies are run again, so `fn` must be pure."""
        jobs = (partial(fn, *args) for args in zip(*iterables, strict=False))
        return self._collect(deque((job, self.submit(job)) for job in jobs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Unfinished jobs are abandoned."""
        self._is_shut = True  # first, or the deaths that follow could be taken for accidents
        self._lifeline.close()
        _unclog(self._pool)
        self._pool.shutdown(wait)
        self._watched.close()

    def _collect(self, posted: deque[tuple[Callable[[], R], Future[R]]]) -> Iterator[R]:
        while posted:
            job, future = posted.popleft()
            if not _is_lost(future):
                yield future.result()
                continue
            result = self._run_alone(job)
            posted = deque(
                (job, self.submit(job) if _is_lost(future) else future) for job, future in posted
            )
            yield result

    def _run_alone(self, job: Callable[[], R]) -> R:
        """A death breaks the whole pool, so only on its own can a job be blamed for one."""
        for _ in range(_MOST_TRIES):
            if not _is_lost(future := self.submit(job)):
                return future.result()
        raise UserError(
            f"A worker process died {_MOST_TRIES} times running on the same job. "
            "If memory is short, use fewer --workers. With --workers 1, any fault shows itself."
        )

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            self.count, self._context, settle_in, (self._watched, self._niceness)
        )


def _unclog(pool: Any) -> None:
    """Before Python 3.11.5, a pool whose processes die waits for ever to send them a large job."""
    if sys.version_info < (3, 11, 5) and pool._call_queue:
        pool._call_queue._reader.close()


class InlineWorker(Executor):
    """Runs each job at once, in this process."""

    def submit(self, function: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        future: Future[R] = Future()
        future.set_result(function(*args, **kwargs))
        return future

    def map(self, fn: Callable[..., R], *iterables: Iterable[Any], **_: Any) -> Iterator[R]:
        # Lazily, so that a caller can show progress.
        return map(fn, *iterables)


def workers_for(count: int | None, cluster: str | None = None) -> Executor:
    """So many local workers, by default one a core, or those of the Dask scheduler at `cluster`."""
    if cluster is not None:
        if count:
            raise UserError("With --cluster, its own workers play. Leave out --workers.")
        from game.lab.cluster.executor import Cluster

        return Cluster(cluster)
    count = count or all_cores()
    return InlineWorker() if count == 1 else Workers(count)


def all_cores() -> int:
    """Those that this process is allowed to run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _is_lost(future: Future[R]) -> bool:
    """It waits until that is known."""
    return isinstance(future.exception(), BrokenExecutor)


def settle_in(lifeline: Connection, niceness: int = 10) -> None:
    def exit_with_parent() -> None:
        wait([lifeline])
        for pool in list(_pools):  # or their semaphores would be reported as leaked
            with suppress(Exception):
                pool.shutdown()
        os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if hasattr(os, "nice"):
        os.nice(niceness)
