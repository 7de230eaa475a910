"""Child processes for work that must not hold up the caller, and that never outlive it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class Workers(Executor):
    """A process pool that starts afresh if a process dies, and that stops without waiting."""

    def __init__(self, count: int = 1) -> None:
        self._count = count
        self._context = multiprocessing.get_context("spawn")
        # Closed by `shutdown`, or by the system when this process ends in any way.
        self._watched, self._lifeline = self._context.Pipe(duplex=False)
        self._pool = self._new_pool()

    def submit(self, function: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        try:
            return self._pool.submit(function, *args, **kwargs)
        except BrokenExecutor:
            self._pool = self._new_pool()
            return self._pool.submit(function, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Unfinished jobs are abandoned."""
        self._lifeline.close()
        self._pool.shutdown(wait)
        self._watched.close()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._count, self._context, settle_in, (self._watched,))


class InlineWorker(Executor):
    """Runs each job at once, in this process."""

    def submit(self, function: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        future: Future[R] = Future()
        future.set_result(function(*args, **kwargs))
        return future

    def map(self, fn: Callable[..., R], *iterables: Iterable[Any], **_: Any) -> Iterator[R]:
        # Lazily, so that a caller can show progress.
        return map(fn, *iterables)


def workers_for(count: int) -> Executor:
    return InlineWorker() if count == 1 else Workers(count)


def settle_in(lifeline: Connection) -> None:
    def exit_with_parent() -> None:
        wait([lifeline])
        os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if hasattr(os, "nice"):
        os.nice(10)  # so that a frame never waits for a core
