"""All cores, but only for work that is long enough to repay starting them."""

import time
from collections.abc import Callable, Iterable, Iterator
from operator import call
from typing import Any, TypeVar

from game.lab.workers import InlineWorker, Workers, all_cores

R = TypeVar("R")

_START_UP_SECONDS = 3.0  # about twice what a worker takes to import the game and load its code
_SAMPLE_SECONDS = 0.2  # the first jobs fill caches, and so overstate the rest


class OnDemand(InlineWorker):
    """`map` begins in this process, and hands the rest to workers if that will save time."""

    def __init__(
        self, warm_up: Callable[[], object], clock: Callable[[], float] = time.perf_counter
    ) -> None:
        """`warm_up` is what a new worker must do first. Its time adds to `start_up_seconds`."""
        self._warm_up, self._clock = warm_up, clock
        self.start_up_seconds = 0.0

    def map(self, fn: Callable[..., R], *iterables: Iterable[Any], **_: Any) -> Iterator[R]:
        jobs, cores, start = list(zip(*iterables, strict=False)), all_cores(), self._clock()
        for done, job in enumerate(jobs):
            spent, left = self._clock() - start, len(jobs) - done
            turns_saved = left - -(-left // cores)
            if done and spent > _SAMPLE_SECONDS and turns_saved * spent / done > _START_UP_SECONDS:
                yield from self._share_out(fn, jobs[done:], min(cores, left))
                return
            yield fn(*job)

    def _share_out(
        self, fn: Callable[..., R], jobs: list[tuple[Any, ...]], count: int
    ) -> Iterator[R]:
        start = self._clock()
        with Workers(count, niceness=0) as workers:  # or a busy machine would make them the slower
            list(workers.map(call, [self._warm_up] * count))
            self.start_up_seconds += self._clock() - start
            yield from workers.map(fn, *zip(*jobs, strict=True))
