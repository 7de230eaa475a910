"""A population that the window's worker breeds, a spell at a time, while a view shows it."""

from concurrent.futures import BrokenExecutor, Future
from typing import Generic

from game.lab.spells import Harvest, Sight, Spell, Watcher, train_for
from game.modes.mode import Mode
from game.sim.level import Level
from game.store.recipes import read_preset, recipe_of
from game.ui.app import App

__all__ = ["Harvest", "Hatchery"]


class Hatchery(Generic[Sight]):
    """A harvest that is never taken leaves no trace, so a level can be changed under a job."""

    def __init__(
        self, app: App, mode: Mode, preset: str | None, seed: int, watch: Watcher[Sight]
    ) -> None:
        self._workers, self._watch = app.backstage.workers, watch
        choices = read_preset(mode.name, preset) if preset else {}
        self._recipe = recipe_of(choices, {"mode": mode.name, "seed": seed})
        self._progress: bytes | None = None
        self._wanted: Spell | None = None
        self._job: tuple[Spell, Future[Harvest[Sight]]] | None = None

    def order(self, level: Level, generations: int) -> None:
        """In place of whatever was ordered before."""
        self._wanted = Spell(self._recipe, level, generations, self._progress)
        # A job is left to end: Python 3.11 prints a traceback if a pool stops with one cancelled.
        if not self._job or self._job[1].done():
            self._post(self._wanted)

    def take(self) -> Harvest[Sight] | None:
        """What was ordered, if it is ready. A job whose process died is posted again."""
        if not (self._wanted and self._job and self._job[1].done()):
            return None
        (spell, future), self._job = self._job, None
        if spell is not self._wanted or isinstance(future.exception(), BrokenExecutor):
            self._post(self._wanted)
            return None
        harvest = future.result()
        self._progress = harvest.progress
        return harvest

    def _post(self, spell: Spell) -> None:
        self._job = spell, self._workers.submit(train_for, spell, self._watch)
