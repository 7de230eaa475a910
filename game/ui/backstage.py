"""The window's worker process, which compiles while the menu shows and then runs evolution."""

import gc
from collections.abc import Hashable
from concurrent.futures import Future
from contextlib import ExitStack

from game.lab.preparing import is_compiled, load_evolution_code, load_match_code
from game.lab.workers import Workers
from game.modes.mode import Options
from game.modes.registry import MODES


class Backstage:
    def __init__(self, mode_name: str) -> None:
        """Start on the mode that is likeliest to be played first."""
        self.workers = Workers(1)
        self.lab = ExitStack()  # ends a training run, when the lab or the window is left
        self._loaded: set[Hashable] = set()  # the code that is in this process
        self._compiling: dict[Hashable, Future[None]] = {}
        self._extra: tuple[Workers, Future[None]] | None = None
        if self.can_load(mode_name):
            self.workers.submit(load_match_code, mode_name)
            self.workers.submit(load_evolution_code)
        else:
            # In a process of its own, so that it does not add to the wait for the first round.
            extra = Workers(1)
            self._extra = extra, extra.submit(load_evolution_code)

    @property
    def is_warm(self) -> bool:
        """Whether this process has imported numba, which is most of the time that loading takes."""
        return bool(self._loaded)

    def can_load(self, mode_name: str, options: Options = Options()) -> bool:
        """Whether `load` will take only a moment. If not, the worker sets about compiling."""
        if (code := MODES[mode_name].entries(options)) not in self._compiling:
            if is_compiled(mode_name, options):
                return True
            self._compiling[code] = self.workers.submit(load_match_code, mode_name, options)
        return self._compiling[code].done()

    def load(self, mode_name: str, options: Options = Options()) -> None:
        if (code := (mode_name, MODES[mode_name].entries(options))) not in self._loaded:
            load_match_code(mode_name, options)
            self._loaded.add(code)
            gc.freeze()  # or a full collection would walk all of numba in mid-play

    def update(self) -> None:
        if self._extra and self._extra[1].done():
            self._dismiss_extra()
            self.workers.submit(load_evolution_code)

    def close(self) -> None:
        self.lab.close()
        self._dismiss_extra()
        self.workers.shutdown()

    def _dismiss_extra(self) -> None:
        if self._extra:
            self._extra[0].shutdown()
            self._extra = None
