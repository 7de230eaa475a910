"""A run in a process of its own, which a window paces and watches. Neither changes its result."""

import math
import multiprocessing
import threading
import time
from contextlib import suppress
from enum import Enum, auto
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from game.errors import UserError
from game.lab.bulletin import Bulletin, Reporter
from game.lab.order import Order
from game.lab.run import Crowned, Run
from game.lab.workers import settle_in
from game.store.history import Generation, Sample, read_history
from game.store.recipes import Recipe
from game.store.run_folder import HISTORY

_NEWS_SECONDS = 0.5  # between two bulletins, when it runs flat out
_PARTING_SECONDS = 3.0  # to write a last checkpoint. It has an earlier one, if that is too few


class Stage(Enum):
    LOADING = auto()
    WAITING = auto()  # to be allowed another generation
    TRAINING = auto()
    CHOOSING = auto()  # the champion
    ENDED = auto()  # with a champion, or with a fault


class Opening(NamedTuple):
    recipe: Recipe  # with every default filled in
    title: str
    folder: Path


class _News(NamedTuple):
    rows: list[Generation]
    bulletin: Bulletin
    speed: float


class _Word(Enum):
    FINISH = auto()
    STOP = auto()


class Trainer:
    """Its attributes follow the run by themselves. It trains nothing until it is `allow`ed to."""

    def __init__(self, order: Order) -> None:
        self.stage, self.history = Stage.LOADING, Sample()
        self.opening: Opening | None = None
        self.bulletin: Bulletin | None = None  # of the latest generation that it has heard of
        self.speed = 0.0  # seconds of play for each one that it lately spent training
        self.crowned: Crowned | None = None
        self.fault: str | None = None
        context = multiprocessing.get_context("spawn")
        self._line, far_end = context.Pipe()
        watched, self._lifeline = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(order, far_end, watched))
        self._process.start()
        far_end.close()
        watched.close()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def allow(self, generations: float = math.inf) -> None:
        """Train until so many are done in all. Allowed more than its recipe asks, it finishes."""
        self._send(generations)

    def finish(self) -> None:
        """Choose and save the champion, once the present generation is over."""
        self._send(_Word.FINISH)

    def close(self) -> None:
        """It leaves a run that can be resumed."""
        self._send(_Word.STOP)
        self._process.join(0 if self.stage == Stage.LOADING else _PARTING_SECONDS)
        self._lifeline.close()
        self._process.kill()
        self._process.join()
        self._listener.join()
        self._line.close()

    def _send(self, word: float | _Word) -> None:
        with suppress(OSError):  # it has ended
            self._line.send(word)

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                match self._line.recv():
                    case Stage() as stage:
                        self.stage = stage
                    case Opening() as opening:
                        self.opening = opening
                    case _News(rows, bulletin, speed):
                        self.history.extend(rows)
                        self.bulletin, self.speed = bulletin, speed
                    case Crowned() as crowned:
                        self.crowned = crowned
                    case str(fault):
                        self.fault = fault
        if not (self.crowned or self.fault):
            self.fault = "The training has stopped. Resume it, to go on from its last checkpoint."
        self.stage = Stage.ENDED


class _StopError(Exception):
    pass


def _serve(order: Order, line: Connection, lifeline: Connection) -> None:
    settle_in(lifeline)
    with suppress(_StopError, EOFError, ConnectionError):
        try:
            with order.open() as run:
                line.send(Opening(run.course.recipe, run.title, run.path))
                run.load_code()
                with order.workers() as workers:
                    run.prepare(workers)
                    _Service(run, line).serve()
        except UserError as error:
            line.send(str(error))


class _Service:
    def __init__(self, run: Run, line: Connection) -> None:
        self._run, self._line, self._reporter = run, line, Reporter(run.training)
        self._allowed, self._is_finishing = 0.0, False
        self._rows = Sample(read_history(run.path / HISTORY)).rows  # that are yet to be told
        self._seconds = self._played = 0.0  # of training, and of play, since the last news
        run.on_pause = self._heed

    def serve(self) -> None:
        run, training = self._run, self._run.training
        self._tell()
        while self._may_train():
            start, played = time.monotonic(), run.seconds_played
            self._rows.append(run.step())
            self._seconds += time.monotonic() - start
            self._played += run.seconds_played - played
            if self._seconds >= _NEWS_SECONDS or training.generations >= self._allowed:
                self._tell()
        self._tell()
        self._line.send(Stage.CHOOSING)
        crowned = run.crown()
        run.write_report(crowned.bot)
        self._line.send(crowned)

    def _may_train(self) -> bool:
        """It waits until it may, or must finish."""
        run, is_held = self._run, False
        self._heed()
        while run.training.generations >= self._allowed and not self._is_finishing:
            if not is_held:
                self._tell()
                if run.seconds_played:  # since no checkpoint falls due while it waits
                    run.save()
                self._line.send(Stage.WAITING)
                is_held = True
            self._line.poll(None)
            self._heed()
        if is_held or not run.seconds_played:
            self._line.send(Stage.TRAINING)
        return not (run.is_done or (self._is_finishing and run.training.generations))

    def _heed(self) -> None:
        while self._line.poll():
            match self._line.recv():
                case _Word.STOP:
                    self._run.save()
                    raise _StopError
                case _Word.FINISH:
                    self._is_finishing = True
                case generations:
                    self._allowed = generations

    def _tell(self) -> None:
        if self._rows:
            speed = self._played / self._seconds if self._seconds else 0.0
            self._line.send(_News(self._rows, self._reporter.bulletin(), speed))
            self._rows, self._seconds, self._played = [], 0.0, 0.0
