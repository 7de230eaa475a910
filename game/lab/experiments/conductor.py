"""An experiment in a process of its own, which a window watches."""

import multiprocessing
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from game.errors import UserError
from game.lab.experiments.bench import Progress
from game.lab.experiments.conducting import conduct, prepare
from game.lab.experiments.design import Request
from game.lab.experiments.findings import Plot, Row, Table
from game.lab.workers import settle_in

_PARTING_SECONDS = 1.0  # to dismiss its own workers


class _Ending(NamedTuple):
    fault: str | None


class Conductor:
    """Its attributes follow the experiment by themselves."""

    def __init__(self, request: Request) -> None:
        self.results = prepare(request)
        self.progress = Progress("Starting", 0.0)
        self.sketch: Plot | None = None
        self.has_ended = False
        self.fault: str | None = "The experiment has stopped. Start it again, to go on from there."
        context = multiprocessing.get_context("spawn")
        self._line, far_end = context.Pipe(duplex=False)
        watched, self._lifeline = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(request, far_end, watched))
        self._process.start()
        far_end.close()
        watched.close()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def close(self) -> None:
        """The same request goes on from where this one stops."""
        self._lifeline.close()
        self._process.join(_PARTING_SECONDS)
        self._process.kill()
        self._process.join()
        self._listener.join()
        self._line.close()

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                match self._line.recv():
                    case Progress() as progress:
                        self.progress, self.sketch = progress, progress.sketch or self.sketch
                    case Row() | Table() | Plot() as finding:
                        self.results.add(finding)
                    case _Ending(fault):
                        self.fault = fault
                        break
        self.has_ended = True


def _serve(request: Request, line: Connection, lifeline: Connection) -> None:
    settle_in(lifeline)
    with suppress(ConnectionError):
        try:
            conduct(prepare(request), line.send, line.send)
        except UserError as error:
            line.send(_Ending(str(error)))
        else:
            line.send(_Ending(None))
