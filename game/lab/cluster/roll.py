"""Which of a cluster's workers have this very game. No other is ever sent a job."""

import logging
import math
import threading
import time
from typing import Any

from game.errors import UserError
from game.lab.cluster.edition import edition
from game.lab.cluster.link import Link

CALL_SECONDS = 0.25  # between two looks at who is there
_ANSWER_SECONDS = 30.0  # for a worker that is busy with somebody else's job
_STRAGGLER_SECONDS = 5.0  # once another has been accepted

_log = logging.getLogger(__name__)


class Roll:
    """Any thread may ask it."""

    def __init__(self, link: Link) -> None:
        self.edition = edition()
        self._link, self._lock = link, threading.Lock()
        self._threads: dict[str, int] = {}  # these three are by address
        self._questions: dict[str, Any] = {}
        self._faults: dict[str, str | None] = {}
        self._called_at = -math.inf

    def accepted(self) -> dict[str, int]:
        """The threads of each worker that is there now and has given the right answer."""
        with self._lock:
            if time.monotonic() - self._called_at >= CALL_SECONDS:
                self._call()
                self._called_at = time.monotonic()
            return {each: self._threads[each] for each, fault in self._faults.items() if not fault}

    def present(self) -> set[str]:
        """Every worker that is there now, accepted or not."""
        self.accepted()
        return set(self._threads)

    def wait(self, seconds: float, stop: threading.Event) -> dict[str, int]:
        """As `accepted`, but there is at least one, or else an error after so many seconds."""
        start = time.monotonic()
        while not (accepted := self.accepted()):
            patience = max(seconds, _ANSWER_SECONDS) if self._questions else seconds
            if time.monotonic() - start > patience or stop.wait(CALL_SECONDS / 5):
                raise UserError(self._complaint())
        return accepted

    def hear_all(self) -> None:
        """Wait for the answers of those who are there, or the quickest would get every job."""
        deadline = time.monotonic() + _STRAGGLER_SECONDS
        while self._questions and time.monotonic() < deadline:
            time.sleep(CALL_SECONDS / 5)
            self.accepted()

    def doubt(self) -> None:
        """Ask again, since another program may have come back at an accepted worker's address."""
        with self._lock:
            self._faults = {each: fault for each, fault in self._faults.items() if fault}

    def _call(self) -> None:
        self._threads = present = self._link.threads()
        self._faults = {each: fault for each, fault in self._faults.items() if each in present}
        questions, self._questions = self._questions, {}
        for worker in present.keys() - self._faults.keys():
            question = questions.get(worker) or self._link.send([worker], edition)
            if not question.done():
                self._questions[worker] = question
            elif question.status in ("finished", "error"):
                self._judge(worker, question)

    def _judge(self, worker: str, question: Any) -> None:
        try:
            theirs = question.result(CALL_SECONDS * 4)
        except TimeoutError:  # it has gone, and its answer with it
            return
        except Exception as error:
            theirs = f"no game that can serve a cluster ({error})"
        fault = f"{worker} has {theirs}, and this is Red Queen {self.edition}"
        self._faults[worker] = None if theirs == self.edition else fault
        if self._faults[worker]:
            _log.warning("redqueen: refused a worker: %s.", fault)

    def _complaint(self) -> str:
        address = self._link.address
        if any(self._faults.values()):
            return (
                f"Every worker at {address} was refused. "
                f"Install this same version of the game ({self.edition}) on them, and restart them."
            )
        return f"The cluster at {address} has no workers. Start one with 'dask worker {address}'."
