"""A Dask cluster as an `Executor`."""

import pickle
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from game.errors import UserError
from game.lab.cluster.link import Link
from game.lab.cluster.outpost import serve
from game.lab.cluster.roll import CALL_SECONDS, Roll

P = ParamSpec("P")
R = TypeVar("R")

_MOST_JOBS_OUT = 256  # the rest wait here, for workers that have yet to join
_MOST_TRIES = 5
_OPENING_SECONDS = 4.0  # to wait for a first worker
_REPLACEMENT_SECONDS = 60.0  # and for another, once the last has gone


class Cluster(Executor):
    """A job whose worker dies is played again on another. Leaving abandons unfinished jobs."""

    def __init__(self, address: str) -> None:
        self._link = Link(address)
        self._closed = threading.Event()
        self._escorts = ThreadPoolExecutor(_MOST_JOBS_OUT, "cluster")  # each sees one job through
        try:
            self._roll = Roll(self._link)
            self._roll.wait(_OPENING_SECONDS, self._closed)
            self._roll.hear_all()
        except BaseException:
            self.shutdown()
            raise

    @property
    def count(self) -> int:
        """How many jobs it can play at once, as of now."""
        return sum(self._roll.accepted().values())

    def submit(self, function: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        return self._escorts.submit(self._escort, partial(function, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._closed.set()
        self._escorts.shutdown(wait, cancel_futures=True)
        self._link.close()

    def _escort(self, call: Callable[[], R]) -> R:
        job = pickle.dumps(call)  # whole, so that what is one object here is one object there
        for _ in range(_MOST_TRIES):
            try:
                reply = self._try(job)
            except UserError:
                raise
            except Exception as error:
                fault = error
                self._roll.doubt()
                continue
            result: R
            result, raised = pickle.loads(reply)
            if raised:
                raise raised
            return result
        raise UserError(
            f"A job failed on the cluster {_MOST_TRIES} times ({fault}). See the workers' logs."
        )

    def _try(self, job: bytes) -> bytes:
        """Dask itself moves a job among the workers that it was sent to, while any is left."""
        workers = self._roll.wait(_REPLACEMENT_SECONDS, self._closed).keys()
        future = self._link.send(workers, serve, self._roll.edition, job)
        while not self._closed.is_set():
            try:
                return bytes(future.result(CALL_SECONDS))
            except TimeoutError:
                if future.status == "error":
                    raise
                if not workers & self._roll.present():
                    future.release()
                    raise ConnectionError("its workers have gone") from None
        raise UserError("The cluster was closed before this job was done.")
