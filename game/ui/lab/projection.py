"""Keeping a run in step with the wall that shows it. Only its pace depends on this."""

from game.lab.bulletin import Bulletin, Relative
from game.lab.trainer import Stage, Trainer
from game.sim.ticks import TICKS_PER_SECOND
from game.store.history import Generation
from game.ui.lab.dial import FLAT_OUT, PACED, Dial
from game.ui.lab.wall import Exhibit, Wall

_FLAT_OUT_SHOWING = 4.0  # the speed of the one game that is shown, while the run goes flat out
_LINGER_SECONDS = 1.5  # of play, for the results to be read
_SOLO_TICKS = 40 * TICKS_PER_SECOND  # after which that game gives way to a later generation's
_METER_SECONDS = 1.0


class Projection:
    """At a paced speed the next generation is trained while this one plays, and no further."""

    def __init__(self, trainer: Trainer, total: int, wall: Wall) -> None:
        self.trainer, self.total, self.wall = trainer, total, wall
        self.dial = Dial((*PACED, FLAT_OUT))
        self.shown: Bulletin | None = None
        self.rows: list[Generation] = []  # up to the generation that is shown
        self.speed = 0.0  # that was lately reached, waits included
        self._allowed, self._is_skipping, self._is_solo = 0.0, False, False
        self._lingered = self._played = self._seconds = 0.0

    @property
    def generation(self) -> int:
        return self.shown.generations if self.shown else 0

    @property
    def is_waiting(self) -> bool:
        """For the next generation to be trained."""
        is_due = self._is_skipping or (self.wall.is_over and self._lingered >= _LINGER_SECONDS)
        return (is_due or not self.shown) and self.trainer.stage != Stage.ENDED

    def skip(self) -> None:
        self._is_skipping = True

    def let_run(self) -> None:
        """Train on unwatched until the next `update`, short of choosing the champion."""
        self._allow(max(self._allowed, self.total))
        self._is_skipping = True

    def update(self, seconds: float) -> None:
        trainer, latest = self.trainer, self.trainer.bulletin
        has_ended = trainer.stage == Stage.ENDED
        if has_ended and self.dial.speed == FLAT_OUT:
            self.dial.speed = PACED[0]
        is_solo = self.dial.is_flat_out
        is_new = latest is not self.shown and (self.is_waiting or is_solo or has_ended)
        if latest and (is_new or is_solo != self._is_solo):
            self._take(latest, is_solo)
        self._pace_trainer()
        ticks = self.dial.ticks_in(seconds, _FLAT_OUT_SHOWING)
        if self.wall.is_over:
            self._lingered += ticks / TICKS_PER_SECOND
        self._measure(self.wall.advance(ticks) / TICKS_PER_SECOND, seconds)
        if self._lingered >= _LINGER_SECONDS and self.shown and (is_solo or has_ended):
            self._hang(self.shown)

    def _take(self, bulletin: Bulletin, is_solo: bool) -> None:
        self.shown, self._is_skipping = bulletin, False
        rows = self.trainer.history.rows
        self.rows = [row for row in rows if row.generation <= bulletin.generations]
        if not (is_solo and self._is_solo) or self.wall.ticks >= _SOLO_TICKS:
            self._is_solo = is_solo
            self._hang(bulletin)

    def _hang(self, bulletin: Bulletin) -> None:
        captions = [
            f"Rank {rank} · {fitness_of(bulletin.family[key])}"
            for rank, key in enumerate(bulletin.leaders, start=1)
        ]
        if self._is_solo:
            captions = [f"Rank 1 · generation {bulletin.generations:,} · flat out shows one game"]
        games = zip(bulletin.games, captions, strict=False)
        self.wall.show([Exhibit(bulletin.venue, game, caption) for game, caption in games])
        self._lingered = 0.0

    def _pace_trainer(self) -> None:
        if self.dial.is_flat_out:
            self._allow(FLAT_OUT)
        else:  # one more than the total chooses the champion, once the last has been seen
            self._allow(min(self.generation + 1, self.total + self.is_waiting))

    def _allow(self, generations: float) -> None:
        if generations != self._allowed:
            self._allowed = generations
            self.trainer.allow(generations)

    def _measure(self, played: float, seconds: float) -> None:
        self._played, self._seconds = self._played + played, self._seconds + seconds
        if self._seconds >= _METER_SECONDS:
            self.speed = self.trainer.speed if self._is_solo else self._played / self._seconds
            self._played = self._seconds = 0.0


def fitness_of(relative: Relative) -> str:
    return "not yet tried" if relative.fitness is None else f"fitness {relative.fitness:z.3g}"
